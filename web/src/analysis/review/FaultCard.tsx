import { useState } from 'preact/hooks';
import { fetchPosition } from '../../api/positions';
import { useTask } from '../../api/useTask';
import type { Setup } from '../../games/game';
import type { PositionState } from '../../games/view';
import { useText } from '../../i18n/language';
import { NewGameDialog } from '../../newgame/NewGameDialog';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { useRevealed } from '../../ui/useRevealed';
import { queryAt } from '../tree/document';
import { proseOf } from '../tree/marks';
import { nodeAt } from '../tree/tree';
import { CardHeading, type CardProps } from './CardHeading';
import { Reason } from './Reason';
import { rememberMistake } from './returning';
import { TurnChip } from './TurnChip';
import type { MistakeStudy } from './useMistake';
import { reviewWords } from './words';

interface Props extends CardProps {
  fault: MistakeStudy;
  /** The position after the fault, once it is known. */
  state: PositionState | undefined;
}

/** Seats the user on their own side: before their own mistake, or after the opponent's to make use of it. */
function PlayButton({ game, bench, own, fault: { mistake }, state }: Props) {
  const text = useText(reviewWords);
  const task = useTask();
  const [start, setStart] = useState<Setup | null>(null);
  const side = own ?? mistake.side;
  const again = side === mistake.side;
  if (!again && state?.outcome) return null;

  async function open() {
    const { ruleset, view } = await fetchPosition(again ? mistake.line : queryAt(bench.study, bench.node.id));
    rememberMistake(mistake.line.actions.length + 1);
    setStart({ ruleset, position: view.position });
  }

  return (
    <>
      <button
        type="button"
        class="button compact"
        title={again ? text.tryAgainHint : text.exploitHint}
        onClick={() => task.run(open)}
      >
        <Icon name={again ? 'again' : 'computer'} />
        {again ? text.tryAgain : text.exploit}
      </button>
      <ErrorNotice error={task.error} game={game} />
      {start && (
        <NewGameDialog
          game={game}
          start={start}
          preset={{ opponent: 'computer', side }}
          onClose={() => setStart(null)}
        />
      )}
    </>
  );
}

/** Whose fault the turn on the board is, why it is one, and the ways to look into it. */
export function FaultCard(props: Props) {
  const { game, bench, fault, state } = props;
  const { study, node } = bench;
  const { mistake, revealed } = fault;
  const { severity, side, played, punishment } = mistake;
  const [better] = mistake.better;
  const text = useText(reviewWords);
  const comment = proseOf(node);
  return (
    <div ref={useRevealed<HTMLDivElement>(node.id)} class="fault" data-severity={severity}>
      <CardHeading
        {...props}
        side={side}
        names={{ theirs: text.severities[severity], yours: text.yours[severity] }}
        from={nodeAt(study.tree, node.parent)}
        to={node}
      >
        <TurnChip game={game} turn={played} kind="mistake" />
      </CardHeading>
      <p role="status">
        <Reason game={game} mistake={mistake} board={state?.view.board} />{' '}
        {better && revealed && (
          <>
            {text.betterWas} <TurnChip game={game} turn={better} kind="best" />
          </>
        )}
      </p>
      {comment && <p class="current-comment">{comment}</p>}
      <div class="fault-actions">
        {punishment.length > 0 && (
          <button type="button" class="button compact" onClick={() => fault.playOut('punishment')}>
            <Icon name="play" />
            {text.punishment}
          </button>
        )}
        {better && (
          <button type="button" class="button compact" onClick={() => fault.playOut('better')}>
            <Icon name="play" />
            {text.betterLine}
          </button>
        )}
        {better && !revealed && (
          <button type="button" class="button compact primary" onClick={fault.search}>
            <Icon name="search" />
            {text.findBetter}
          </button>
        )}
        <PlayButton {...props} />
      </div>
    </div>
  );
}
