import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { games } from '../games';
import type { Language } from './messages';
import { commonReasons } from './outcomes';
import { commonRefusals } from './refusals';

const ROOT = join(import.meta.dirname, '../../..');

function javaSources(module: string): string {
  const folder = join(ROOT, module, 'src/main/java');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
  return files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
}

const captured = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, code = '']) => code);

/** A code is the first argument of a refusal, or a constant of an enum named `Refusal`, in kebab case. */
function refusalCodes(java: string): string[] {
  const literal = captured(java, /(?:InputException|RecordException|refusal)\(\s*"([a-z-]+)",/g);
  const constants = captured(java, /enum Refusal \{(.*?)^\}/gms).flatMap((body) =>
    captured(body, /^ {4}([A-Z][A-Z_]*)[,;(]/gm),
  );
  return [...literal, ...constants.map((name) => name.toLowerCase().replaceAll('_', '-'))];
}

const reasonCodes = (java: string) => captured(java, /new Reason\("([a-z-]+)"\)/g);

function expectWords(codes: string[], words: Record<string, string>, language: Language) {
  expect(codes, 'the codes found in the Java sources').not.toEqual([]);
  const alphabet = language === 'ru' ? /[а-я]/ : /[a-z]/;
  expect([...new Set(codes)].filter((code) => !alphabet.test(words[code] ?? ''))).toEqual([]);
}

describe.each(['en', 'ru'] as const)('in %s', (language) => {
  it('the common refusals and reasons have words', () => {
    expectWords(refusalCodes(javaSources('core')), commonRefusals[language], language);
    expectWords(refusalCodes(javaSources('server')), commonRefusals[language], language);
    expectWords(reasonCodes(javaSources('core')), commonReasons[language], language);
  });

  it.each(games)('the refusals and reasons of $id have words', ({ id, words }) => {
    const java = javaSources(`games/${id}`);
    expectWords(refusalCodes(java), { ...commonRefusals[language], ...words[language].refusals }, language);
    expectWords(reasonCodes(java), words[language].reasons, language);
  });
});
