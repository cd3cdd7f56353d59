import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { savedAddress } from '../../analysis/addresses';
import { Reason } from '../../analysis/review/Reason';
import { TurnChip } from '../../analysis/review/TurnChip';
import { BoardFrame } from '../../board/BoardFrame';
import { BoardLayout } from '../../board/BoardLayout';
import { DraftBar } from '../../board/draft/DraftBar';
import { marksOfMoves } from '../../board/marks';
import { Stepper } from '../../board/tools/Stepper';
import { Tool } from '../../board/tools/Tool';
import type { GameModule } from '../../games/game';
import type { Mark } from '../../games/view';
import { useText } from '../../i18n/language';
import { Coach, Nudge } from '../../lessons/Coach';
import { ErrorNotice } from '../../ui/ErrorNotice';
import type { PositionReply } from '../../wire';
import { mistakesAddress } from '../addresses';
import { puzzleWords } from '../words';
import { mendedIn } from './mended';
import type { OwnMistake } from './ownMistakes';
import { useMending } from './useMending';
import { mistakeWords } from './words';

interface Props {
  game: GameModule;
  mistake: OwnMistake;
  /** The boards on either side of the mistake. */
  before: PositionReply;
  after: PositionReply;
  /** The ids of all the player's mistakes in this game. */
  ids: string[];
}

export function MistakeTable({ game, mistake, before, after, ids }: Props) {
  const { id, side, played, source, line } = mistake;
  const text = useText(mistakeWords);
  const common = useText(puzzleWords);
  const gameWords = useText(game.words);
  const run = useMending(game.id, mistake);
  const { stage, draft, busy, refuted, hint } = run;
  const solving = stage === 'solving';
  const boards = [before, ...run.boards];
  const last = boards.length - 1;
  const [browsed, browse] = useState<number | null>(null);
  const shown = browsed ?? Math.min(1, last);
  const stepTo = { first: 0, previous: shown - 1, next: shown + 1, last };
  const mended = mendedIn(game.id).filter((other) => ids.includes(other)).length;
  const next = mistakesAddress(game.id, { after: id });
  const message = {
    solving: draft.stage === 'sending' && !refuted ? text.judging : text.task(gameWords.toAct[side]),
    solved: run.missed ? text.solvedLate : text.solved,
    shown: text.shown,
  }[stage];
  const hinted: Mark[] = hint && solving ? [{ kind: 'focus', cell: hint }] : [];
  const atStart = shown === 0 && draft.actions.length === 0;
  return (
    <BoardLayout
      above={
        <Coach
          title={text.title}
          aside={common.solvedOf(mended, ids.length)}
          message={message}
          succeeded={stage === 'solved'}
        />
      }
      board={
        <BoardFrame
          game={game}
          state={draft.state ?? boards[shown] ?? before}
          orientation={side}
          onAction={solving && !busy ? draft.play : undefined}
          marks={[...(atStart ? [...marksOfMoves(after.view.lastTurn, 'mistake'), ...hinted] : []), ...draft.marks]}
        />
      }
      status={
        <>
          <DraftBar game={game} draft={draft} />
          {refuted && (
            <Nudge>
              {text.wrong}{' '}
              {refuted.reply && (
                <>
                  {text.reply} <TurnChip game={game} turn={refuted.reply} kind="threat" />
                </>
              )}
            </Nudge>
          )}
          <ErrorNotice error={run.failure} />
          <p>
            {text.youPlayed} <TurnChip game={game} turn={played} kind="mistake" />
          </p>
          {!solving && (
            <p class="small">
              <Reason game={game} mistake={mistake} board={after.view.board} />
            </p>
          )}
        </>
      }
      controls={
        solving ? (
          <>
            <Tool icon="hint" label={common.hint} onClick={run.showHint} disabled={busy} />
            <Tool icon="eye" label={common.solution} onClick={run.showSolution} disabled={busy} />
            <Tool icon="last" label={common.skip} href={next} />
          </>
        ) : (
          <>
            <Stepper canGoBack={shown > 0} canGoOn={shown < last} onStep={(step) => browse(stepTo[step])} />
            <Link class="button primary coach-onward" href={next}>
              {common.next}
            </Link>
          </>
        )
      }
    >
      <p class="muted small">{text.comesBack}</p>
      <p class="small">
        <Link
          href={source.game === null ? savedAddress(source.id) : `/game/${source.game}/analysis`}
          state={{ mistake: line.actions.length + 1 }}
        >
          {text.openReview}
        </Link>
      </p>
    </BoardLayout>
  );
}
