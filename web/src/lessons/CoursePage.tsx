import { Link, useParams } from 'wouter-preact';
import { useTask } from '../api/useTask';
import type { GameModule } from '../games/game';
import { useRouteGame } from '../games/useRouteGame';
import { useLanguage, useText } from '../i18n/language';
import { ErrorNotice } from '../ui/ErrorNotice';
import { NotFound } from '../ui/Fallbacks';
import { Icon } from '../ui/Icon';
import { useTitle } from '../ui/useTitle';
import { loadCourse, type CourseEntry } from './course';
import { FirstGameButton } from './FirstGameButton';
import { GameChoice } from './GameChoice';
import { Unloaded } from './Unloaded';
import { useProgress } from './useProgress';
import { lessonWords } from './words';
import './course.css';

interface CourseProps {
  game: GameModule;
  course: CourseEntry[];
}

const useCourse = (game: GameModule) => useProgress(game.id, loadCourse);
const countFinished = (course: CourseEntry[]) => course.filter(({ finished }) => finished).length;

/** Leads to the first lesson that is not finished. */
function Resume({ game, course }: CourseProps) {
  const text = useText(lessonWords);
  const next = course.find(({ finished }) => !finished);
  if (!next) return null;
  return (
    <Link class="button primary" href={`/learn/${game.id}/${next.id}`}>
      {countFinished(course) === 0 ? text.start : text.resume}
    </Link>
  );
}

function Summary({ game }: { game: GameModule }) {
  const text = useText(lessonWords);
  const { data: course, error, reload } = useCourse(game);
  return (
    <>
      <p class="muted">{course && text.finishedOf(countFinished(course), course.length)}</p>
      <div class="row">
        <ErrorNotice error={error} onRetry={reload} />
        {course && <Resume game={game} course={course} />}
        <Link class="button" href={`/learn/${game.id}`}>
          {text.allLessons}
        </Link>
      </div>
    </>
  );
}

function Part({ game, course, basic }: CourseProps & { basic: boolean }) {
  const language = useLanguage();
  const text = lessonWords[language];
  return (
    <section class="stack">
      <h2>{basic ? text.basics : text.further}</h2>
      <ol class="plain-list course-lessons">
        {course.map(
          (lesson, index) =>
            lesson.basic === basic && (
              <li key={lesson.id}>
                <Link class="course-lesson" href={`/learn/${game.id}/${lesson.id}`}>
                  <span class={`course-number${lesson.finished ? ' finished' : ''}`} aria-hidden="true">
                    {lesson.finished ? <Icon name="check" /> : index + 1}
                  </span>
                  {lesson.title[language]}
                  {lesson.finished && <span class="visually-hidden">: {text.finished}</span>}
                </Link>
              </li>
            ),
        )}
      </ol>
    </section>
  );
}

function Course({ game }: { game: GameModule }) {
  const language = useLanguage();
  const text = lessonWords[language];
  const { name, summary } = game.words[language];
  const loaded = useCourse(game);
  const starting = useTask();
  const course = loaded.data;
  useTitle(text.courseOf(name));
  if (!course) return <Unloaded loaded={loaded} />;
  return (
    <div class="page narrow">
      <header class="stack">
        <h1>{text.courseOf(name)}</h1>
        <p class="muted">{summary}</p>
        <div class="row">
          <Resume game={game} course={course} />
          <span class="muted">{text.finishedOf(countFinished(course), course.length)}</span>
        </div>
      </header>
      <Part game={game} course={course} basic />
      <div class="row">
        <FirstGameButton game={game.id} task={starting} look="" />
        <ErrorNotice error={starting.error} />
      </div>
      <Part game={game} course={course} basic={false} />
    </div>
  );
}

export function CoursePage() {
  const text = useText(lessonWords);
  const game = useRouteGame();
  if (useParams().game) return game ? <Course game={game} /> : <NotFound />;
  return (
    <GameChoice title={text.lessons} lead={text.lead}>
      {(each) => <Summary game={each} />}
    </GameChoice>
  );
}
