import type { PositionState } from '../../../api/view';
import { useText } from '../../../i18n/language';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { ActionButton, Prompt } from '../../common/input/Prompt';
import { optionsOf } from '../../common/options/ruleset';
import type { BoardInput } from '../../common/input/useBoardInput';
import { Ant } from '../drawing/insects';
import { giantAt, giantsOf } from '../position/geometry';
import { throwOf } from './selector';
import { terms } from '../words/terms';
import type { DaoBoard } from '../position/view';

const MOVES_PER_TURN = 3;

function Ants({ count, spent = 0 }: { count: number; spent?: number }) {
  return (
    <span class="dao-ants">
      {Array.from({ length: count }, (_, index) => (
        <PieceIcon key={index} radius={46}>
          <g class={index < spent ? 'dao-moved' : undefined}>
            <Ant />
          </g>
        </PieceIcon>
      ))}
    </span>
  );
}

/** The strip under the board: which part of the turn this is, and the button that throws a rider. */
export function BoardPrompt({ state, input }: { state: PositionState<DaoBoard>; input: BoardInput }) {
  const text = useText(terms);
  const { ruleset, toAct, view } = state;
  const { board } = view;
  const { active, selected, moves } = input;
  if (toAct && board.airborne > 0) {
    return (
      <Prompt text={active ? text.land(board.airborne) : text.airborne} urgent={active}>
        <Ants count={board.airborne} />
      </Prompt>
    );
  }
  if (toAct === 'second' && active && view.turnStart && optionsOf(ruleset).includes('single-jump')) {
    return <Prompt text={text.jumpOrSteps} urgent />;
  }
  if (toAct === 'second' && (active || !view.turnStart)) {
    return (
      <Prompt text={text.riderOf(board.moved.length + 1, MOVES_PER_TURN)} urgent={active}>
        <Ants count={MOVES_PER_TURN} spent={board.moved.length} />
      </Prompt>
    );
  }
  if (!active) return <Prompt text={text.round(board.round)} />;

  const toss = selected && moves.find(({ action }) => action === throwOf(selected))?.action;
  if (toss) {
    return (
      <Prompt text={text.stepOr}>
        <ActionButton action={toss} input={input} label={text.throwRider} />
      </Prompt>
    );
  }
  const giant = board.giants.find(({ cell }) => cell === giantAt(giantsOf(board), selected));
  return (
    <Prompt
      text={!giant ? text.pickGiant : giant.held ? text.isHeld : giant.riders > 0 ? text.stepOrPick : text.step}
    />
  );
}
