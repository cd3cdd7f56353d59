import { setupIn } from '../analysis/addresses';
import { fetchPosition } from '../api/positions';
import type { GameModule, PositionEditor, Setup } from '../games/game';
import type { PositionState } from '../games/view';
import { savedDraft } from '../store/drafts';

export interface Opening {
  editor: PositionEditor;
  /** What the editor opens with. */
  opening: Setup;
  /** The game's own starting position. */
  start: Setup;
}

export const setupOf = ({ ruleset, view }: PositionState): Setup => ({ ruleset, position: view.position });

function isSetup(stored: unknown): boolean {
  const { ruleset, position } = stored as Partial<Setup>;
  return typeof ruleset === 'string' && typeof position === 'string';
}

/** The position last worked on in a game's editor, legal or not. */
export const lastEdited = (game: GameModule) => savedDraft<Setup>(`editor.${game.id}`, isSetup);

/** A position string from elsewhere, with the options that it calls for. */
export function pastedSetup(editor: PositionEditor, ruleset: string, text: string): Setup {
  const position = text.trim();
  return { ruleset: editor.rulesetFor?.({ ruleset, position }) ?? ruleset, position };
}

/** A position that is refused is opened all the same, to be mended, if the editor can show it. */
async function openable(editor: PositionEditor, setup: Setup): Promise<Setup> {
  try {
    return setupOf(await fetchPosition(setup));
  } catch (error) {
    if (editor.arrangementOf(setup)) return setup;
    throw error;
  }
}

/** Opens what the address names. An address that names nothing goes back to the work last done here. */
export async function loadOpening(game: GameModule, query: Record<string, string>): Promise<Opening> {
  const { ruleset, position } = setupIn(game.id, query);
  // The start of a linked position's own ruleset may not exist, as when its zones are not yet legal.
  const [editor, state] = await Promise.all([
    game.loadEditor(),
    fetchPosition({ ruleset: position ? game.id : ruleset }),
  ]);
  const start = setupOf(state);
  if (position) return { editor, start, opening: await openable(editor, pastedSetup(editor, ruleset, position)) };
  const last = query.ruleset ? undefined : lastEdited(game).read();
  return { editor, start, opening: last && editor.arrangementOf(last) ? last : start };
}
