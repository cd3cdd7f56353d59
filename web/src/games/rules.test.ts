import { describe, expect, it } from 'vitest';
import type { RulesText } from './common/rules/text';
import { rulesText as dao } from './dao/rules/text';
import { rulesText as hive } from './hive/rules/text';
import { rulesText as vasarely } from './vasarely/rules/text';

const rulesOf = ({ chapters }: RulesText<string>) => chapters.flatMap(({ rules }) => rules);
const partsOf = (text: RulesText<string>) => rulesOf(text).map((rule) => [rule.figure, Object.keys(rule).sort()]);

describe('the rules pages', () => {
  it.each([hive, dao, vasarely])('tag the same rules as ours in both languages', ({ en, ru }) => {
    expect(partsOf(ru)).toEqual(partsOf(en));
  });

  it.each(['cannot throw', 'block each other', 'Fewer than three', 'may leave the Country'])(
    'give Dao’s "%s" as our reading, not as the source’s',
    (reading) => {
      const said = (part: 'text' | 'added') => rulesOf(dao.en).some((rule) => rule[part]?.includes(reading));
      expect([said('text'), said('added')]).toEqual([false, true]);
    },
  );

  it.each([
    ['Янни', hive],
    ['Правило скольжения', hive],
    ['обездвижен', dao],
    ['Шестиугольник', vasarely],
    ['Цилиндр', vasarely],
  ])('use the source’s word «%s»', (word, { ru }) => {
    expect(JSON.stringify(ru)).toContain(word);
  });
});
