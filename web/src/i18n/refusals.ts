import type { ApiError } from '../api/http';
import type { ServerCode } from '../api/types';
import type { GameModule } from '../games/game';
import { messages, type Language } from './messages';

type CommonCode = ServerCode | 'offline' | 'turn-over' | 'bad-notation' | 'bad-position';

/** The codes that belong to no one game. */
export const commonRefusals = messages<Record<CommonCode, string>>(
  {
    offline: 'The server cannot be reached. Check the connection and try again.',
    unavailable: 'The server is unavailable for the moment. Nothing is lost: try again shortly.',
    internal: 'Something went wrong on the server. Try again.',
    'rate-limited': 'Too many requests. Wait a few seconds.',
    'too-many-sockets': 'Too many games are open at once. Close a few tabs.',
    'engine-busy': 'The computer is busy with other games. Try again in a moment.',
    'bad-request': 'The server did not understand the request. Reload the page.',
    'method-not-allowed': 'The server does not take this request. Reload the page.',
    'not-json': 'The server could not read the request. Reload the page.',
    'too-large': 'This is too large for the server to take.',
    'foreign-host': 'The server does not answer at this address. Use the one that it printed on starting.',
    'foreign-origin': 'The server takes requests from its own pages only.',
    'not-found': 'There is no such game. The link may be wrong, or the game deleted.',
    'no-token': 'Only the players of this game can do that.',
    'wrong-token': 'You are not a player in this game.',
    'wrong-invite': 'This invitation is not valid. Ask for the whole link again.',
    'seat-taken': 'Someone else has already taken the seat.',
    'own-invite': 'This is your own invitation: send it to a friend.',
    'awaiting-player': 'The second player has not joined yet.',
    'not-your-turn': 'It is not your turn.',
    'no-help': 'There are no hints in a live game between people.',
    'game-over': 'The game is over.',
    'game-live': 'The game is still going on. Finish it or resign first.',
    stale: 'The game has changed in the meantime. Look at the board and try again.',
    'too-late-to-abort': 'A move has been made, so the game can no longer be aborted.',
    'nothing-to-take-back': 'There is no move to take back.',
    'no-offer': 'That offer no longer stands.',
    'offer-pending': 'Another offer is waiting for an answer.',
    'too-many-offers': 'You have made too many offers. Play on for now.',
    'computer-plays-on': 'The computer does not agree to draws.',
    'unknown-ruleset': 'This server does not know these rules.',
    'out-of-range': 'One of the numbers is out of range.',
    'bad-name': 'A name is one line of at most 40 characters.',
    'turn-over': 'The turn is already complete.',
    'bad-notation': 'That is not a move in this game’s notation.',
    'bad-position': 'That is not a valid position.',
  },
  {
    offline: 'Нет связи с сервером. Проверьте подключение и попробуйте ещё раз.',
    unavailable: 'Сервер временно недоступен. Ничего не пропало — попробуйте чуть позже.',
    internal: 'На сервере что-то пошло не так. Попробуйте ещё раз.',
    'rate-limited': 'Слишком много запросов. Подождите несколько секунд.',
    'too-many-sockets': 'Открыто слишком много партий сразу. Закройте лишние вкладки.',
    'engine-busy': 'Компьютер занят другими партиями. Попробуйте чуть позже.',
    'bad-request': 'Сервер не понял запрос. Обновите страницу.',
    'method-not-allowed': 'Сервер не принимает такой запрос. Обновите страницу.',
    'not-json': 'Сервер не смог прочитать запрос. Обновите страницу.',
    'too-large': 'Слишком много данных: сервер столько не примет.',
    'foreign-host': 'По этому адресу сервер не отвечает. Откройте адрес, который он показал при запуске.',
    'foreign-origin': 'Сервер принимает запросы только со своих страниц.',
    'not-found': 'Такой партии нет. Возможно, в ссылке ошибка или партию удалили.',
    'no-token': 'Это могут только участники партии.',
    'wrong-token': 'Вы не участвуете в этой партии.',
    'wrong-invite': 'Приглашение недействительно. Попросите прислать ссылку ещё раз, целиком.',
    'seat-taken': 'Место уже занял другой игрок.',
    'own-invite': 'Это ваше собственное приглашение — отправьте его другу.',
    'awaiting-player': 'Второй игрок ещё не присоединился.',
    'not-your-turn': 'Сейчас не ваш ход.',
    'no-help': 'Пока идёт партия между людьми, подсказки отключены.',
    'game-over': 'Партия окончена.',
    'game-live': 'Партия ещё идёт. Сначала доиграйте её или сдайтесь.',
    stale: 'Партия успела измениться. Посмотрите на доску и попробуйте снова.',
    'too-late-to-abort': 'Первый ход уже сделан, отменить партию нельзя.',
    'nothing-to-take-back': 'Возвращать пока нечего.',
    'no-offer': 'Это предложение уже не действует.',
    'offer-pending': 'Предыдущее предложение ещё ждёт ответа.',
    'too-many-offers': 'Слишком много предложений. Пока продолжайте игру.',
    'computer-plays-on': 'Компьютер не соглашается на ничью.',
    'unknown-ruleset': 'Сервер не знает таких правил.',
    'out-of-range': 'Одно из чисел выходит за допустимые пределы.',
    'bad-name': 'Имя — это одна строка не длиннее 40 символов.',
    'turn-over': 'Ход уже завершён.',
    'bad-notation': 'Не удалось разобрать запись хода.',
    'bad-position': 'Такая позиция невозможна или записана с ошибкой.',
  },
);

/** A refusal as a sentence: in the game's words, else in the common ones, else in the server's English. */
export function describeRefusal(error: ApiError, language: Language, game?: GameModule): string {
  const common: Record<string, string> = commonRefusals[language];
  return game?.words[language].refusals[error.code] ?? common[error.code] ?? error.message;
}
