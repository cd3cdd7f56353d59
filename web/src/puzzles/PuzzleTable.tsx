import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { analysisAddress } from '../analysis/addresses';
import type { PositionReply } from '../api/types';
import { BoardFrame } from '../board/BoardFrame';
import { BoardLayout } from '../board/BoardLayout';
import { DraftBar } from '../board/draft/DraftBar';
import { Stepper } from '../board/tools/Stepper';
import { Tool } from '../board/tools/Tool';
import type { GameModule } from '../games/game';
import { useText } from '../i18n/language';
import { Coach, Nudge } from '../lessons/Coach';
import { ErrorNotice } from '../ui/ErrorNotice';
import { useTitle } from '../ui/useTitle';
import type { Puzzle, Tally } from './api';
import { usePuzzle } from './usePuzzle';
import { puzzleWords } from './words';
import './puzzles.css';

/** The ratings at which the second and the third grade begin. */
const GRADES_FROM = [900, 1250];

interface Props {
  game: GameModule;
  puzzle: Puzzle;
  start: PositionReply;
  daily: boolean;
}

/** `fresh` says that the attempt was made just now, so that its change of rating is news. */
function Score({ tally: { rating, solved, total, attempt }, fresh }: { tally: Tally; fresh: boolean }) {
  const text = useText(puzzleWords);
  const change = fresh ? attempt?.ratingChange : undefined;
  return (
    <p class="row spread">
      <span>
        {text.yourRating}: <strong>{rating}</strong>{' '}
        {change !== undefined && (
          <span class={`badge${change < 0 ? ' puzzle-loss' : ''}`}>{change < 0 ? `−${-change}` : `+${change}`}</span>
        )}
      </span>
      <span class="muted small">{text.solvedOf(solved, total)}</span>
    </p>
  );
}

export function PuzzleTable({ game, puzzle, start, daily }: Props) {
  const text = useText(puzzleWords);
  const gameWords = useText(game.words);
  const run = usePuzzle(game.id, puzzle, start);
  const { stage, boards, draft, turnsLeft, busy } = run;
  const [browsed, browse] = useState<number | null>(null);
  const last = boards.length - 1;
  const shown = browsed ?? last;
  const stepTo = { first: 0, previous: shown - 1, next: shown + 1, last };
  const solving = stage === 'solving';
  const title = daily ? text.daily : text.puzzle;
  const grade = text.grades[GRADES_FROM.filter((least) => puzzle.rating >= least).length] ?? '';
  const nextPuzzle = `/puzzles/${game.id}?after=${puzzle.id}`;
  const message = {
    solving: last === 0 ? text.task(gameWords.toAct[puzzle.solver], turnsLeft) : text.goOn(turnsLeft),
    showing: text.showing,
    shown: text.shown,
    solved: run.missed ? text.solvedLate : text.solved,
  }[stage];
  useTitle(`${title}: ${gameWords.name}`);
  return (
    <BoardLayout
      above={
        <Coach
          title={title}
          aside={text.graded(grade, puzzle.rating)}
          message={message}
          succeeded={stage === 'solved'}
        />
      }
      board={
        <BoardFrame
          game={game}
          state={draft.state ?? boards[shown] ?? start}
          orientation={puzzle.solver}
          onAction={solving && !busy ? draft.play : undefined}
          marks={run.marks}
        />
      }
      status={
        <>
          <DraftBar game={game} draft={draft} />
          {run.wrong && <Nudge>{text.wrong(turnsLeft)}</Nudge>}
          <ErrorNotice error={run.failure} onRetry={run.retry} />
          <Score tally={run.tally} fresh={!puzzle.player.attempt} />
        </>
      }
      controls={
        solving || stage === 'showing' ? (
          <>
            <Tool icon="hint" label={text.hint} onClick={run.showHint} disabled={busy} />
            <Tool icon="eye" label={text.solution} onClick={run.showSolution} disabled={busy} />
            <Tool icon="last" label={text.skip} href={nextPuzzle} />
          </>
        ) : (
          <>
            <Stepper canGoBack={shown > 0} canGoOn={shown < last} onStep={(step) => browse(stepTo[step])} />
            <Link class="button primary coach-onward" href={nextPuzzle}>
              {text.next}
            </Link>
          </>
        )
      }
    >
      <p class="muted small">{text.firstTryCounts}</p>
      <p class="row spread small">
        {!daily && <Link href={`/puzzles/${game.id}/daily`}>{text.daily}</Link>}
        {!solving && (
          <Link href={analysisAddress({ ruleset: puzzle.ruleset, position: puzzle.position })}>{text.analyse}</Link>
        )}
      </p>
    </BoardLayout>
  );
}
