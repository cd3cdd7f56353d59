import { useLanguage } from '../../../i18n/language';
import type { HiveBoard } from '../../../wire';
import { ActionButton, Prompt } from '../../common/input/Prompt';
import type { BoardInput } from '../../common/input/useBoardInput';
import type { PositionState } from '../../view';
import { TileIcon } from '../drawing/Tile';
import type { CameraControl } from '../drawing/useCamera';
import { ViewButtons } from '../drawing/ViewButtons';
import { kindOf, PASS, pieceAt, pieceInHand, queensIn, sideOf, stackAt, SURROUNDED } from '../position/pieces';
import { nameOf } from '../words/names';
import { terms } from '../words/terms';

type Terms = typeof terms.en;

function withNoSelection(board: HiveBoard, text: Terms): string {
  if (board.mustPlaceQueen) return text.mustPlaceQueen;
  if (board.carries.length > 0) return text.canThrow;
  return board.stacks.length < 2 ? text.begin : '';
}

/** What the selected piece can do, or why it can do nothing. */
function aboutSelection({ toAct, view: { board } }: PositionState<HiveBoard>, input: BoardInput, text: Terms): string {
  const { selected, active } = input;
  const piece = selected && pieceAt(board.stacks, selected);
  if (!piece) return active ? withNoSelection(board, text) : '';
  const name = `${text.kinds[kindOf(piece)]} ${pieceInHand(selected) ? '' : piece.slice(2)}`.trim();
  const stuck = active ? board.stuck[selected] : undefined;
  const throws = active && board.carries.some(({ thrower }) => thrower === selected);
  if (stuck) return throws ? `${name}: ${text.stuck[stuck]} ${text.mayThrow}` : `${name}: ${text.stuck[stuck]}`;
  if (piece === board.frozen) return `${name}: ${sideOf(piece) === toAct ? text.stuck.frozen : text.justMoved}`;
  if (throws) return text.pickThrown;
  if (active && board.carries.some(({ from }) => from === selected)) return text.pickLanding;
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
  const { stacks, mustPlaceQueen, stuck } = state.view.board;
  const isStuck = input.active && input.selected !== null && input.selected in stuck;
  const stack = [input.hover, input.selected].map((cell) => stackAt(stacks, cell)).find(({ length }) => length > 1);
  const mustPass = input.moves.some(({ action }) => action === PASS);
  const general = stack ? text.stack : mustPass ? text.mustPass : '';
  const advice = (!isStuck && general) || aboutSelection(state, input, text);
  const queens = advice ? [] : queensIn(stacks);
  return (
    <Prompt
      text={advice || (queens.length > 0 ? text.siege : '')}
      urgent={mustPass || (input.active && mustPlaceQueen)}
    >
      {stack && !isStuck && (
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
