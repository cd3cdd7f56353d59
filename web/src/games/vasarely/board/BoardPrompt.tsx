import type { PositionState } from '../../../api/view';
import { useText } from '../../../i18n/language';
import { Prompt } from '../../common/input/Prompt';
import type { BoardInput } from '../../common/input/useBoardInput';
import { kindOf } from '../position/pieces';
import type { VasarelyBoard } from '../position/view';
import { terms } from '../words/terms';

/** The strip under the board, which names the selected piece. */
export function BoardPrompt({ state, input }: { state: PositionState<VasarelyBoard>; input: BoardInput }) {
  const text = useText(terms);
  const letter = input.selected && state.view.board.pieces[input.selected];
  return <Prompt text={letter ? `${text.kinds[kindOf(letter)]}: ${text.gaits[kindOf(letter)]}` : ''} />;
}
