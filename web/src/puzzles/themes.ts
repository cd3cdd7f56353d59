import type { ThemeWords } from '../games/common/themes';
import type { GameModule } from '../games/game';
import { messages, type Messages } from '../i18n/messages';

const aims = messages<ThemeWords>(
  {
    'win-in-1': ['Win in 1', 'End the game with one turn.'],
    'win-in-2': ['Win in 2', 'Make a threat that cannot be met.'],
    'long-win': ['Long win', 'Force a win in three turns or more.'],
    defence: ['Defence', 'Most turns lose. Find one that holds.'],
  },
  {
    'win-in-1': ['Выигрыш в 1 ход', 'Завершите партию одним ходом.'],
    'win-in-2': ['Выигрыш в 2 хода', 'Создайте угрозу, от которой нет защиты.'],
    'long-win': ['Многоходовка', 'Выиграйте в три хода или больше.'],
    defence: ['Защита', 'Большинство ходов проигрывает. Найдите спасение.'],
  },
);

/** The words of all a game's themes, in the order in which they are offered. */
export async function loadThemes(game: GameModule): Promise<Messages<ThemeWords>> {
  const own = await game.loadPuzzleThemes();
  return { en: { ...aims.en, ...own.en }, ru: { ...aims.ru, ...own.ru } };
}
