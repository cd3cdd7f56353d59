import { expect, test } from 'vitest';
import { describeStores } from '../testing';
import { MAX_ANALYSIS_BYTES, newAnalysisId, type AnalysisChange } from './analysisStore';

const heading = {
  ruleset: 'vasarely',
  first: 'Аня <b>',
  second: '',
  event: '',
  date: '',
  turns: 1,
  outcome: null,
  name: null,
};

const saying = (comment: string, version: number, game: string | null = null): AnalysisChange => ({
  pgn: `[White "Аня <b>"]\n[Variant "Vasarely"]\n\n1. e4 { ${comment} } *\n`,
  heading,
  game,
  version,
});

describeStores('analyses', (emptyStore) => {
  test('an analysis is saved, listed, changed and deleted', async () => {
    const { analyses } = emptyStore();
    const id = newAnalysisId();
    expect(await analyses.save(id, saying('one', 0))).toBe(1);
    expect(await analyses.list()).toEqual([{ id, heading, game: null, updatedAt: expect.any(Number) as number }]);
    expect(await analyses.save(id, saying('two', 1))).toBe(2);
    expect(await analyses.read(id)).toEqual({ pgn: saying('two', 1).pgn, game: null, version: 2, mine: true });
    await analyses.remove(id);
    expect(await analyses.list()).toEqual([]);
    await expect(analyses.read(id)).rejects.toMatchObject({ code: 'not-found' });
    await expect(analyses.remove(id)).rejects.toMatchObject({ code: 'not-found' });
    await expect(analyses.save(id, saying('three', 2))).rejects.toMatchObject({ code: 'not-found' });
  });

  test('of two changes to one version, one is saved and the other is stale', async () => {
    const { analyses } = emptyStore();
    const id = newAnalysisId();
    await analyses.save(id, saying('start', 0));
    const changes = [saying('left', 1), saying('right', 1)];
    const results = await Promise.allSettled(changes.map((change) => analyses.save(id, change)));
    expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: { code: 'stale' } }]);
    const winner = changes[results.findIndex(({ status }) => status === 'fulfilled')];
    expect(await analyses.read(id)).toMatchObject({ pgn: winner?.pgn, version: 2 });
  });

  test('a save whose answer was lost can be repeated', async () => {
    const { analyses } = emptyStore();
    const id = newAnalysisId();
    const versions = [];
    for (const change of [saying('one', 0), saying('one', 0), saying('two', 1), saying('two', 1)]) {
      versions.push(await analyses.save(id, change));
    }
    expect(versions).toEqual([1, 1, 2, 2]);
  });

  test('notes are found by their game', async () => {
    const { analyses } = emptyStore();
    const id = newAnalysisId();
    await analyses.save(newAnalysisId(), saying('other', 0));
    await analyses.save(id, saying('notes', 0, 'game-1'));
    await analyses.save(id, saying('more notes', 1));
    expect(await analyses.list('game-1')).toMatchObject([{ id, game: 'game-1' }]);
    expect(await analyses.list('game-2')).toEqual([]);
  });

  test('the limit counts bytes', async () => {
    const large = saying('я'.repeat(MAX_ANALYSIS_BYTES / 2), 0);
    await expect(emptyStore().analyses.save(newAnalysisId(), large)).rejects.toMatchObject({
      code: 'record-too-large',
    });
  });
});
