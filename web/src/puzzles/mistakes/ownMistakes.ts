// The player's own mistakes, as their saved reviews tell of them.
import { openStudy } from '../../analysis/records';
import { mistakesIn, type Mistake } from '../../analysis/review/mistakes';
import { sideByName } from '../../analysis/review/ownSide';
import { gameOf } from '../../games';
import { store } from '../../store';
import { checksumOf } from '../../store/checksum';
import type { ListedAnalysis, Side, Study } from '../../wire';
import { Refusal } from '../../wire/refusal';

/** Each one is read whole, so the older ones are left alone. */
export const MOST_ANALYSES = 30;

export interface OwnMistake extends Mistake {
  /** The same for every review of one game. */
  id: string;
  source: ListedAnalysis;
}

/** Another tab may delete a game or an analysis at any moment. */
function unlessGone(error: unknown): undefined {
  if (error instanceof Refusal && ['not-found', 'not-on-device'].includes(error.code)) return undefined;
  throw error;
}

async function ownSides({ game }: ListedAnalysis, study: Study): Promise<(Side | undefined)[]> {
  const played = game === null ? undefined : await store.games.read(game).catch(unlessGone);
  return played?.mine ?? [sideByName(study.tags)];
}

async function mistakesOf(source: ListedAnalysis): Promise<OwnMistake[]> {
  const stored = await store.analyses.read(source.id).catch(unlessGone);
  if (!stored) return [];
  const study = await openStudy(stored.pgn);
  const serious = mistakesIn(study).filter(({ severity }) => severity !== 'inaccuracy');
  const own = serious.length > 0 ? await ownSides(source, study) : [];
  return serious
    .filter(({ side }) => own.includes(side))
    .map((mistake) => {
      const { ruleset, position, actions } = mistake.line;
      return { ...mistake, source, id: checksumOf(JSON.stringify([ruleset, position, actions, mistake.played.turn])) };
    });
}

/** The latest game's first, and each game's in the order of play. */
export async function loadOwnMistakes(game: string): Promise<OwnMistake[]> {
  const analyses = (await store.analyses.list()).filter(({ heading }) => gameOf(heading.ruleset).id === game);
  const found = new Map<string, OwnMistake>();
  // One at a time, since each long record would otherwise start a Worker of its own.
  for (const source of analyses.slice(0, MOST_ANALYSES)) {
    for (const mistake of await mistakesOf(source)) if (!found.has(mistake.id)) found.set(mistake.id, mistake);
  }
  return [...found.values()];
}
