import { useText } from '../../../i18n/language';
import type { VasarelyBoard } from '../../../wire';
import { Prompt } from '../../common/input/Prompt';
import type { BoardInput } from '../../common/input/useBoardInput';
import type { PositionState } from '../../view';
import { pieceStyle } from '../drawing/appearance';
import { kindOf } from '../position/pieces';
import { terms } from '../words/terms';

const OPENING_MOVES = 5;

/** A newcomer wonders at this once, so it is explained only in the opening. */
function hasJustChangedShade({ position, lastTurn: [move] }: PositionState['view']): boolean {
  const moveNumber = Number(position.split(' ').at(-1));
  return pieceStyle.get() === 'shapes' && moveNumber <= OPENING_MOVES && move?.from?.[0] !== move?.to?.[0];
}

/** The strip under the board: the selected piece's name, with how it moves or why it cannot. */
export function BoardPrompt({ state: { view }, input }: { state: PositionState<VasarelyBoard>; input: BoardInput }) {
  const text = useText(terms);
  const { selected, active } = input;
  const letter = selected && view.board.pieces[selected];
  if (!letter) return <Prompt text={hasJustChangedShade(view) ? text.shades : ''} />;
  const kind = kindOf(letter);
  const stuck = active ? view.board.stuck[selected] : undefined;
  return <Prompt text={`${text.kinds[kind]}: ${stuck ? text.stuck[stuck] : text.gaits[kind]}`} />;
}
