import { useText } from '../i18n/language';
import { englishCounted, messages, russianCounted } from '../i18n/messages';

const KINDS = ['games', 'analyses', 'lessons', 'puzzles'] as const;

const words = messages(
  {
    nothing: 'nothing yet',
    games: englishCounted('game', 'games'),
    analyses: englishCounted('analysis', 'analyses'),
    lessons: englishCounted('lesson', 'lessons'),
    puzzles: englishCounted('puzzle', 'puzzles'),
  },
  {
    nothing: 'пока ничего',
    games: russianCounted('партия', 'партии', 'партий'),
    analyses: russianCounted('анализ', 'анализа', 'анализов'),
    lessons: russianCounted('урок', 'урока', 'уроков'),
    puzzles: russianCounted('задача', 'задачи', 'задач'),
  },
);

/** How much someone has, as in "3 games, 1 lesson". */
export function Counts({ of }: { of: Record<(typeof KINDS)[number], number> }) {
  const text = useText(words);
  const parts = KINDS.filter((kind) => of[kind] > 0).map((kind) => text[kind](of[kind]));
  return <strong>{parts.join(', ') || text.nothing}</strong>;
}
