import { describe, expect, it } from 'vitest';
import { commonReasons } from '../i18n/outcomes';
import { commonRefusals } from '../i18n/refusals';
import { ERROR_CODES, REASON_CODES } from '../wire';
import { PAGE_ERROR_CODES } from '../wire/refusal';
import { games } from '.';

type CodesByGame = Partial<Record<string, readonly string[]>>;

describe.each([
  { language: 'en', alphabet: /[a-z]/ },
  { language: 'ru', alphabet: /[а-я]/ },
] as const)('in $language', ({ language, alphabet }) => {
  /** Each code has its own words or shared ones, and no words are left over from a code that is gone. */
  function expectWords(
    codes: readonly string[] = [],
    own: Record<string, string>,
    shared: Record<string, string> = {},
  ) {
    expect(codes).not.toEqual([]);
    const missing = codes.filter((code) => !alphabet.test(own[code] ?? shared[code] ?? ''));
    const unused = Object.keys(own).filter((code) => !codes.includes(code) && !(code in shared));
    expect({ missing, unused }).toEqual({ missing: [], unused: [] });
  }

  it('the common refusals and reasons have words', () => {
    expectWords([...ERROR_CODES.common, ...PAGE_ERROR_CODES], commonRefusals[language]);
    expectWords(REASON_CODES.common, commonReasons[language]);
  });

  it.each(games)('the refusals and reasons of $id have words', ({ id, words }) => {
    expectWords((ERROR_CODES as CodesByGame)[id], words[language].refusals, commonRefusals[language]);
    expectWords((REASON_CODES as CodesByGame)[id], words[language].reasons);
  });
});
