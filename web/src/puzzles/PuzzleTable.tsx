import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { analysisAddress } from '../analysis/addresses';
import { BoardFrame } from '../board/BoardFrame';
import { BoardLayout } from '../board/BoardLayout';
import { DraftBar } from '../board/draft/DraftBar';
import { Stepper } from '../board/tools/Stepper';
import { Tool } from '../board/tools/Tool';
import type { GameModule } from '../games/game';
import { useLanguage, useText } from '../i18n/language';
import { Coach, Nudge } from '../lessons/Coach';
import { useAddress } from '../routing/navigation';
import { ErrorNotice } from '../ui/ErrorNotice';
import { useTitle } from '../ui/useTitle';
import type { PuzzleScore } from '../wire';
import { puzzleAddress, themesAddress } from './addresses';
import type { OpenedPuzzle } from './puzzleSet';
import { usePuzzle } from './usePuzzle';
import { puzzleWords } from './words';
import './puzzles.css';

/** The ratings at which the second and the third grade begin. */
const GRADES_FROM = [900, 1250];

interface Props {
  game: GameModule;
  opened: OpenedPuzzle;
  daily: boolean;
}

function Score({ score: { rating, solved, results }, opened }: { score: PuzzleScore; opened: OpenedPuzzle }) {
  const text = useText(puzzleWords);
  // Only an attempt that was made just now is news.
  const change = opened.score.results[opened.id] ? undefined : results[opened.id]?.ratingChange;
  return (
    <p class="row spread">
      <span>
        {text.yourRating}: <strong>{rating}</strong>{' '}
        {change !== undefined && (
          <span class={`badge${change < 0 ? ' puzzle-loss' : ''}`}>{change < 0 ? `−${-change}` : `+${change}`}</span>
        )}
      </span>
      <span class="muted small">{text.solvedOf(solved, opened.total)}</span>
    </p>
  );
}

function ThemeTags({ opened: { game, puzzle, themes }, only }: { opened: OpenedPuzzle; only?: string[] }) {
  const words = themes[useLanguage()];
  const shown = puzzle.themes.filter((theme) => only?.includes(theme) ?? true);
  if (shown.length === 0) return null;
  return (
    <p class="row">
      {shown.map((theme) => (
        <Link
          key={theme}
          class="badge puzzle-tag"
          href={puzzleAddress(game, null, { theme })}
          title={words[theme]?.[1]}
        >
          {words[theme]?.[0]}
        </Link>
      ))}
    </p>
  );
}

export function PuzzleTable({ game, opened, daily }: Props) {
  const { id, puzzle, start } = opened;
  const solver = start.toAct ?? 'first';
  const text = useText(puzzleWords);
  const gameWords = useText(game.words);
  const rules = game.describeRuleset(puzzle.ruleset, useLanguage());
  const { theme } = useAddress().query;
  const defends = puzzle.aim === 'defend';
  const run = usePuzzle(opened);
  const { stage, boards, draft, turnsLeft, busy } = run;
  const [browsed, browse] = useState<number | null>(null);
  const last = boards.length - 1;
  const shown = browsed ?? last;
  const stepTo = { first: 0, previous: shown - 1, next: shown + 1, last };
  const solving = stage === 'solving';
  const title = daily ? text.daily : text.puzzle;
  const grade = text.grades[GRADES_FROM.filter((least) => puzzle.rating >= least).length] ?? '';
  const nextPuzzle = puzzleAddress(game.id, null, { theme, after: id });
  const task = (defends ? text.defend : text.task)(gameWords.toAct[solver], turnsLeft);
  const solved = run.missed ? text.solvedLate : text.solved;
  const message = {
    solving: last === 0 ? task : text.goOn(turnsLeft),
    showing: text.showing,
    shown: text.shown,
    solved: opened.done ? text.solvedToday : solved,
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
          state={run.punished ?? draft.state ?? boards[shown] ?? start}
          orientation={solver}
          onAction={solving && !busy ? draft.play : undefined}
          marks={run.marks}
        />
      }
      status={
        <>
          <DraftBar game={game} draft={draft} />
          {run.wrong && <Nudge>{(defends ? text.loses : text.wrong)(turnsLeft)}</Nudge>}
          <ErrorNotice error={run.failure} onRetry={run.retry} />
          <Score score={run.score} opened={opened} />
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
      {/* A theme gives the idea away, so until the end only the one that was asked for is shown. */}
      <ThemeTags opened={opened} only={solving ? [theme ?? ''] : undefined} />
      {rules && <p class="small">{text.rules(rules)}</p>}
      {solving && <p class="muted small">{text.firstTryCounts}</p>}
      <p class="row spread small">
        {!daily && <Link href={`/puzzles/${game.id}/daily`}>{text.daily}</Link>}
        {opened.done && <Link href={puzzleAddress(game.id, id)}>{text.again}</Link>}
        <Link href={themesAddress(game.id)}>{text.themes}</Link>
        {!solving && (
          <Link href={analysisAddress({ ruleset: puzzle.ruleset, position: puzzle.position })}>{text.analyse}</Link>
        )}
      </p>
    </BoardLayout>
  );
}
