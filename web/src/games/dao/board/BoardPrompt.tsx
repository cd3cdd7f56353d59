import { useText } from '../../../i18n/language';
import type { DaoBoard } from '../../../wire';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { ActionButton, Prompt } from '../../common/input/Prompt';
import type { BoardInput } from '../../common/input/useBoardInput';
import { optionsOf } from '../../common/options/ruleset';
import type { PositionState } from '../../view';
import { RiderFigure } from '../drawing/figures';
import { footprint } from '../position/geometry';
import { isGiantStep } from '../position/pieces';
import { terms } from '../words/terms';
import { throwOf } from './selector';

const MOVES_PER_TURN = 3;

function Riders({ count, spent = 0 }: { count: number; spent?: number }) {
  return (
    <span class="dao-riders">
      {Array.from({ length: count }, (_, index) => (
        <PieceIcon key={index} radius={46}>
          <g class={index < spent ? 'dao-moved' : undefined}>
            <RiderFigure />
          </g>
        </PieceIcon>
      ))}
    </span>
  );
}

interface BoardPromptProps {
  state: PositionState<DaoBoard>;
  input: BoardInput;
}

function RidersPrompt({ state: { ruleset, view }, input: { active, selected, moves } }: BoardPromptProps) {
  const text = useText(terms);
  const { moved } = view.board;
  if (active && selected && !moves.some(({ from }) => from === selected)) {
    return <Prompt text={moved.includes(selected) ? text.hasMoved : text.blockedRider} urgent />;
  }
  if (view.turnStart && optionsOf(ruleset).includes('single-jump')) return <Prompt text={text.jumpOrSteps} urgent />;
  return (
    <Prompt text={text.riderOf(moved.length + 1, MOVES_PER_TURN)} urgent={active}>
      <Riders count={MOVES_PER_TURN} spent={moved.length} />
    </Prompt>
  );
}

function GiantsPrompt({ state: { view }, input }: BoardPromptProps) {
  const text = useText(terms);
  const { selected, moves } = input;
  const giant = view.board.giants.find(({ cell }) => selected && footprint(cell).includes(selected));
  if (!selected || !giant) return <Prompt text={text.pickGiant} />;
  const isLegal = (action: string) => moves.some((move) => move.action === action);
  const canStep = moves.some((move) => isGiantStep(move) && move.from === giant.cell);
  const canThrow = footprint(giant.cell).map(throwOf).some(isLegal);
  if (isLegal(throwOf(selected))) {
    return (
      <Prompt text={canStep ? text.stepOr : giant.held ? text.isHeld : text.blockedGiant}>
        <ActionButton action={throwOf(selected)} input={input} label={text.throwRider} />
      </Prompt>
    );
  }
  if (canStep) return <Prompt text={canThrow ? text.stepOrPick : text.step} />;
  return <Prompt text={giant.held ? text.isHeld : canThrow ? text.blockedOrPick : text.blockedGiant} urgent />;
}

/** The strip under the board: which part of the turn this is, why a piece cannot move, and the button that throws. */
export function BoardPrompt(props: BoardPromptProps) {
  const text = useText(terms);
  const { toAct, view } = props.state;
  const { airborne, round } = view.board;
  const { active } = props.input;
  if (toAct && airborne > 0) {
    return (
      <Prompt text={active ? text.land(airborne) : text.airborne} urgent={active}>
        <Riders count={airborne} />
      </Prompt>
    );
  }
  if (toAct === 'second' && (active || !view.turnStart)) return <RidersPrompt {...props} />;
  return active ? <GiantsPrompt {...props} /> : <Prompt text={text.round(round)} />;
}
