// The ways on to the analysis board: each gives the study to show, and what will save it.
import { Refusal } from '../wire/refusal';
import { fetchArchivedRecord } from '../api/archive';
import { fetchPosition } from '../api/positions';
import { navigate } from '../routing/navigation';
import { unpackLink } from '../sharing/linkCodec';
import { store } from '../store';
import type { Side, Study } from '../wire';
import { openStudy } from './records';
import type { Autosave } from './saving/autosave';
import { findUnsaved, newAutosave } from './saving/pending';
import { blankDocument, fromStudy, withGame, type StudyDocument } from './tree/document';

export interface Opening {
  study: StudyDocument;
  autosave: Autosave;
  /** The id of somebody else's analysis. A change to it is saved as the player's own copy. */
  borrowed?: string;
  /** After how many turns of the main line the board opens, if not at its end. */
  afterTurns?: number;
  /** Set for a played game, whose address opens its notes too. `own` is the user's side, if they had just one. */
  played?: { own: Side | undefined };
}

const unsavedOpening = (study: StudyDocument): Opening => ({ study, autosave: newAutosave(null, null) });

function resumed(autosave: Autosave | undefined): Opening | undefined {
  const study = autosave?.state.peek().unsaved;
  return autosave && study ? { study: fromStudy(study), autosave } : undefined;
}

export async function openSaved(id: string): Promise<Opening> {
  const unsaved = resumed(findUnsaved((other) => other.id === id));
  if (unsaved) return unsaved;
  const { pgn, game, version, mine } = await store.analyses.read(id);
  const study = fromStudy(await openStudy(pgn));
  return mine ? { study, autosave: newAutosave(game, { id, version }) } : { ...unsavedOpening(study), borrowed: id };
}

async function openNotes(game: string): Promise<Opening | undefined> {
  const unsaved = resumed(findUnsaved((other) => other.game === game));
  if (unsaved) return unsaved;
  const [latest] = await store.analyses.list(game);
  return latest && openSaved(latest.id);
}

export async function openGame(id: string): Promise<Opening> {
  const [page, pgn] = await Promise.all([store.games.read(id), store.games.record(id)]);
  if (page.opponent === 'friend' && page.status !== 'over') {
    throw new Refusal('no-help', 'there is no analysis of a live game between friends');
  }
  const played = { own: page.mine.length === 1 ? page.mine[0] : undefined };
  const [game, notes] = await Promise.all([openStudy(pgn), openNotes(id)]);
  if (notes) return { ...notes, study: withGame(notes.study, game), played };
  return { study: fromStudy(game), autosave: newAutosave(id, null), played };
}

export async function openPosition(setup: { ruleset: string; position?: string }): Promise<Opening> {
  const { ruleset } = await fetchPosition(setup);
  return unsavedOpening(blankDocument({ ...setup, ruleset }));
}

export const openArchived = async (id: string, afterTurns: number | undefined): Promise<Opening> => ({
  ...unsavedOpening(fromStudy(await openStudy(await fetchArchivedRecord(id)))),
  afterTurns,
});

export const openLink = async (packed: string): Promise<Opening> =>
  unsavedOpening(fromStudy(await openStudy(unpackLink(packed))));

/** Goes to a board with an imported study. Until it is changed it rides in the tab's history, and outlasts a reload. */
export const showImported = (imported: Study): void => navigate('/analysis/imported', { state: { imported } });

export function openImported(): Opening | undefined {
  const imported = (history.state as { imported?: Study } | null)?.imported;
  return imported && unsavedOpening(fromStudy(imported));
}
