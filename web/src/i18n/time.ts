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
const justNow = { en: 'just now', ru: 'только что' };

/** "5 min. ago", or the date when that was over a week ago. */
export function describeMoment(at: number, language: Language, now = Date.now()): string {
  const elapsed = now - at;
  if (elapsed > WEEK_MILLIS) return new Date(at).toLocaleDateString(language, { dateStyle: 'medium' });
  const format = new Intl.RelativeTimeFormat(language, { numeric: 'auto', style: 'short' });
  const found = UNITS.find(([, millis]) => elapsed >= millis);
  return found ? format.format(-Math.floor(elapsed / found[1]), found[0]) : justNow[language];
}

/** A record's "2023.01.16" as the language writes it. What is not a whole, real date stays as it is. */
export function describeRecordDate(date: string, language: Language): string {
  const iso = date.replaceAll('.', '-');
  const day = new Date(iso);
  if (Number.isNaN(day.getTime()) || day.toISOString().slice(0, 10) !== iso) return date;
  return day.toLocaleDateString(language, { dateStyle: language === 'ru' ? 'short' : 'medium', timeZone: 'UTC' });
}
