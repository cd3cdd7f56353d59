import { expect, it } from 'vitest';
import { games } from '../games';
import { loadThemes } from './themes';

const files = import.meta.glob<string>('../../../games/*/src/main/resources/**/puzzles.tsv', {
  query: '?raw',
  import: 'default',
  eager: true,
});

it.each(games)('every theme of a shipped puzzle of $id has words in both languages', async (game) => {
  const [, file = ''] = Object.entries(files).find(([path]) => path.includes(`/games/${game.id}/`)) ?? [];
  const used = new Set(
    file
      .trim()
      .split('\n')
      .flatMap((line) => line.split('\t')[5]?.split(' ') ?? ['none']),
  );
  const { en, ru } = await loadThemes(game);
  expect(used).toContain('defence');
  expect(Object.keys(ru)).toEqual(Object.keys(en));
  expect(
    [...used].filter((theme) => !/[a-z]/.test(en[theme]?.[0] ?? '') || !/[а-я]/.test(ru[theme]?.[0] ?? '')),
  ).toEqual([]);
});
