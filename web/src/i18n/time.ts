import type { TimeControl } from '../wire';
import { englishCounted, messages, russianCounted, type Language } from './messages';

const perTurn = messages(
  englishCounted('day a turn', 'days a turn'),
  russianCounted('день на ход', 'дня на ход', 'дней на ход'),
);

/** "10+5": minutes for the game, and seconds added for each turn. By correspondence, "3 days a turn". */
export function describeTimeControl(clock: TimeControl, language: Language): string {
  const { initialSeconds, incrementSeconds, daysPerTurn } = clock;
  if (daysPerTurn) return perTurn[language](daysPerTurn);
  return `${(initialSeconds / 60).toLocaleString(language, { maximumFractionDigits: 2 })}+${incrementSeconds}`;
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;
const WEEK_MILLIS = 7 * 86_400_000;

/** "5 min. ago", or the date when that was over a week ago. */
export function describeMoment(at: number, language: Language, now = Date.now()): string {
  const elapsed = now - at;
  if (elapsed > WEEK_MILLIS) return new Date(at).toLocaleDateString(language, { dateStyle: 'medium' });
  const format = new Intl.RelativeTimeFormat(language, { numeric: 'auto', style: 'short' });
  const found = UNITS.find(([, millis]) => elapsed >= millis);
  return found ? format.format(-Math.floor(elapsed / found[1]), found[0]) : format.format(0, 'second');
}
