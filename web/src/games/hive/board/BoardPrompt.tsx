import type { PositionState } from '../../../api/view';
import { useLanguage } from '../../../i18n/language';
import { ActionButton, Prompt } from '../../common/input/Prompt';
import type { BoardInput } from '../../common/input/useBoardInput';
import { kindOf, PASS, pieceAt, pieceInHand, queensIn, sideOf, stackAt, SURROUNDED } from '../position/pieces';
import { nameOf } from './cells';
import { terms } from '../words/terms';
import { TileIcon } from '../drawing/Tile';
import type { CameraControl } from '../drawing/useCamera';
import type { HiveBoard } from '../position/view';
import { ViewButtons } from '../drawing/ViewButtons';

function adviceOn(
  { toAct, view: { board } }: PositionState<HiveBoard>,
  input: BoardInput,
  text: typeof terms.en,
): string {
  const { selected, active, moves } = input;
  const piece = selected && pieceAt(board.stacks, selected);
  if (active && board.mustPlaceQueen) return text.mustPlaceQueen;
  if (!piece)
    return !active ? '' : board.carries.length > 0 ? text.canThrow : board.stacks.length < 2 ? text.begin : '';
  const name = text.kinds[kindOf(piece)];
  if (piece === board.frozen) return `${name}: ${sideOf(piece) === toAct ? text.justThrown : text.justMoved}`;
  if (active && board.carries.some(({ thrower }) => thrower === selected)) return text.pickThrown;
  if (active && board.carries.some(({ from }) => from === selected)) return text.pickLanding;
  if (active && sideOf(piece) === toAct && !moves.some(({ from }) => from === selected)) {
    return `${name}: ${pieceInHand(selected) ? text.cannotPlace : text.cannotMove}`;
  }
  return `${name}: ${text.gaits[kindOf(piece)]}`;
}

interface BoardPromptProps {
  state: PositionState<HiveBoard>;
  input: BoardInput;
  view: CameraControl;
}

/** The strip under the board: a forced pass, a look into a stack, a word on the selected piece, or the score. */
export function BoardPrompt({ state, input, view }: BoardPromptProps) {
  const language = useLanguage();
  const text = terms[language];
  const { stacks, mustPlaceQueen } = state.view.board;
  const stack = [input.hover, input.selected].map((cell) => stackAt(stacks, cell)).find(({ length }) => length > 1);
  const mustPass = input.moves.some(({ action }) => action === PASS);
  const advice = stack ? text.stack : mustPass ? text.mustPass : adviceOn(state, input, text);
  const queens = advice ? [] : queensIn(stacks);
  return (
    <Prompt
      text={advice || (queens.length > 0 ? text.siege : '')}
      urgent={mustPass || (input.active && mustPlaceQueen)}
    >
      {stack && (
        <span class="hive-stack">
          {[...stack].reverse().map((piece) => (
            <TileIcon key={piece} piece={piece} label={nameOf(piece, language)} />
          ))}
        </span>
      )}
      {queens.map(({ piece, filled }) => (
        <span key={piece} class="hive-siege">
          <TileIcon piece={piece} label={nameOf(piece, language)} />
          {filled}/{SURROUNDED}
        </span>
      ))}
      {mustPass && <ActionButton action={PASS} input={input} label={text.pass} />}
      <ViewButtons view={view} />
    </Prompt>
  );
}
