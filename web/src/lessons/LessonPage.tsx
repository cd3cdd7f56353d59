import { Link, useParams } from 'wouter-preact';
import { useLoaded } from '../api/useLoaded';
import { useTask, type Task } from '../api/useTask';
import { BoardFrame } from '../board/BoardFrame';
import { BoardLayout } from '../board/BoardLayout';
import { DraftBar } from '../board/draft/DraftBar';
import { Tool } from '../board/tools/Tool';
import type { GameModule } from '../games/game';
import { useRouteGame } from '../games/useRouteGame';
import { useLanguage, useText } from '../i18n/language';
import { describeRefusal } from '../i18n/refusals';
import { ErrorNotice } from '../ui/ErrorNotice';
import { NotFound } from '../ui/Fallbacks';
import { useRevealed } from '../ui/useRevealed';
import { useTitle } from '../ui/useTitle';
import type { Lesson } from '../wire';
import { Coach, Nudge } from './Coach';
import { loadLesson, type ReadyLesson } from './course';
import { FirstGameButton } from './FirstGameButton';
import { Unloaded } from './Unloaded';
import { useLesson } from './useLesson';
import { lessonWords } from './words';

const ONWARD = 'primary coach-onward';

interface OnwardProps {
  game: string;
  following: Lesson | undefined;
  /** Whether a game comes before any further lesson. */
  playsNow: boolean;
  starting: Task;
}

/** The ways on from a finished lesson. */
function Onward({ game, following, playsNow, starting }: OnwardProps) {
  const text = useText(lessonWords);
  const nextLesson = following && `/learn/${game}/${following.id}`;
  if (nextLesson && !playsNow) {
    return (
      <Link class={`button ${ONWARD}`} href={nextLesson}>
        {text.nextLesson}
      </Link>
    );
  }
  return (
    <>
      {nextLesson ? (
        <Tool icon="next" label={text.moreLessons} href={nextLesson} />
      ) : (
        <Tool icon="target" label={text.puzzles} href={`/puzzles/${game}`} />
      )}
      <FirstGameButton game={game} task={starting} look={ONWARD} />
    </>
  );
}

function Ready() {
  return (
    <p ref={useRevealed<HTMLParagraphElement>()} class="notice" role="status">
      {useText(lessonWords).ready}
    </p>
  );
}

function LessonTable({ game, ready }: { game: GameModule; ready: ReadyLesson }) {
  const language = useLanguage();
  const text = lessonWords[language];
  const { lesson, following } = ready;
  const run = useLesson(ready);
  const starting = useTask();
  const { step, passed, draft } = run;
  const playsNow = following?.basic !== lesson.basic;
  const nudge = step.nudge?.[language] ?? (step.goal?.refused ? text.nudgeToBreak : text.nudge);
  useTitle(lesson.title[language]);
  return (
    <div class="lesson">
      <BoardLayout
        above={
          <Coach
            title={lesson.title[language]}
            aside={lesson.steps.length > 1 && text.stepOf(run.index + 1, lesson.steps.length)}
            message={[
              ...(passed?.refusal ? [describeRefusal(passed.refusal, language, game)] : []),
              (passed ? step.done : step.task)[language],
            ].join(' ')}
            succeeded={passed !== undefined}
          />
        }
        board={
          <BoardFrame
            game={game}
            state={run.state}
            orientation={step.board.toAct ?? 'first'}
            onAction={passed ? undefined : draft.play}
            marks={run.marks}
          />
        }
        status={
          <>
            {!passed && <DraftBar game={game} draft={draft} />}
            {run.nudged && <Nudge>{nudge}</Nudge>}
            {run.finished && playsNow && <Ready />}
            <ErrorNotice error={run.failure ?? starting.error} onRetry={run.retry} />
          </>
        }
        controls={
          <>
            <Tool icon="learn" label={text.allLessons} href={`/learn/${game.id}`} />
            {run.finished ? (
              <Onward game={game.id} following={following} playsNow={playsNow} starting={starting} />
            ) : (
              <button
                type="button"
                class={`button ${passed ? ONWARD : 'coach-onward'}`}
                disabled={draft.stage === 'sending'}
                onClick={passed ? run.next : run.show}
              >
                {passed ? text.next : run.arrows ? text.playForMe : text.showMe}
              </button>
            )}
          </>
        }
      >
        {run.index > 0 && (
          <p>
            <button
              type="button"
              class="button compact quiet"
              disabled={draft.stage === 'sending'}
              onClick={run.restart}
            >
              {text.restart}
            </button>
          </p>
        )}
      </BoardLayout>
    </div>
  );
}

function LoadedLesson({ game, id }: { game: GameModule; id: string }) {
  const loaded = useLoaded(`${game.id} ${id}`, () => loadLesson(game.id, id));
  if (!loaded.data) return <Unloaded loaded={loaded} />;
  return <LessonTable game={game} ready={loaded.data} />;
}

export function LessonPage() {
  const game = useRouteGame();
  const { lesson } = useParams();
  return game && lesson ? <LoadedLesson key={`${game.id} ${lesson}`} game={game} id={lesson} /> : <NotFound />;
}
