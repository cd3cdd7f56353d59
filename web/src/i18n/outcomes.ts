import type { Result } from '../wire';
import type { WordedGame } from './gameWords';
import { messages, type Language } from './messages';

const results = messages({ draw: 'Draw', aborted: 'Game aborted' }, { draw: 'Ничья', aborted: 'Партия прервана' });

/** The reasons that belong to no one game. */
export const commonReasons = messages(
  {
    repetition: 'The same position for the third time',
    'action-limit': 'The game reached the limit of its length',
    resignation: 'By resignation',
    agreement: 'By agreement',
    time: 'Time ran out',
    aborted: 'Called off before both sides had moved',
    recorded: 'As the record says',
  },
  {
    repetition: 'Позиция повторилась трижды',
    'action-limit': 'Достигнут предел длины партии',
    resignation: 'Партия сдана',
    agreement: 'По соглашению сторон',
    time: 'Время истекло',
    aborted: 'Игра не успела начаться',
    recorded: 'Согласно записи партии',
  },
);

/** "White wins" and "Checkmate". */
export function describeOutcome(
  outcome: Result,
  language: Language,
  game: WordedGame,
): { result: string; reason: string } {
  const words = game.words[language];
  const common: Record<string, string> = commonReasons[language];
  const undecided = outcome.reason === 'aborted' ? results[language].aborted : results[language].draw;
  return {
    result: outcome.winner ? words.wins[outcome.winner] : undecided,
    reason: words.reasons[outcome.reason] ?? common[outcome.reason] ?? outcome.reason,
  };
}
