import { englishCounted, messages, russianCounted } from '../../i18n/messages';

export const organiserWords = messages(
  {
    name: 'Name',
    game: 'Game',
    rules: 'Rules',
    standard: 'standard',
    system: 'System',
    systemHints: {
      swiss: 'Players meet others with the same score, and never twice.',
      'round-robin': 'Everyone plays everyone. The number of rounds follows from the number of players.',
    },
    rounds: 'Rounds',
    twoGames: 'Two games a pairing',
    twoGamesHint: 'One with each side.',
    twoGamesAdvised: 'The sides differ in this game, so it is fairer to play one with each.',
    overTheBoard: 'On real boards',
    overTheBoardHint: 'The site pairs the rounds, and you enter all the results.',
    rated: 'Rated',
    ratedHint: 'Games that are played here change the players’ ratings.',
    listed: 'Show it to everyone',
    listedHint: 'Otherwise people find it by its link.',
    create: 'Create the tournament',
    panel: 'Run the tournament',
    pair: (round: number) => `Start round ${round}`,
    awaiting: (games: number) => `Waiting for the result of ${englishCounted('game', 'games')(games)}.`,
    tooManyRounds: (most: number) =>
      `These players are enough for only ${englishCounted('round', 'rounds')(most)}, since no pair meets twice.`,
    entriesOpen: 'Anyone with the link may join',
    addNames: 'Add players with no account',
    names: 'Names, one on each line',
    namesHint: 'They play on real boards, and you enter their results. People with an account join by the link.',
    lateEffects: {
      swiss: 'They start in the next round, with no points.',
      'round-robin': 'A latecomer still plays everyone, so the tournament gets more rounds.',
    },
    repeated: (name: string) => `Two players would be called “${name}”. Add something that tells them apart.`,
    add: 'Add',
    questions: {
      'no-shows': {
        question: 'Forfeit the games that have not begun?',
        verb: 'Forfeit no-shows',
        effect:
          'Where the two have not both moved, the player who is to move loses and is withdrawn. They can come back for a later round.',
      },
      end: {
        question: 'End the tournament now?',
        verb: 'End the tournament',
        effect: 'There will be no more rounds. You can still correct results.',
      },
      delete: {
        question: 'Delete the tournament?',
        verb: 'Delete',
        effect: 'Its link will stop working, and its list of players will be lost.',
      },
    },
    results: (first: string, second: string) => ({
      'first-wins': `${first} wins`,
      draw: 'Draw',
      'second-wins': `${second} wins`,
      'first-wins-by-forfeit': `${second} did not come`,
      'second-wins-by-forfeit': `${first} did not come`,
      'both-forfeit': 'Neither came',
    }),
    callsOff: 'This game is still open on the site. A result from you calls it off, unrated.',
    ratingsStay: 'A correction changes the standings. The ratings keep the result that was played.',
    absenceEffects: {
      swiss:
        'A player who is out is left out of the next rounds. A game that is already paired still needs its result.',
      'round-robin':
        'A player who is out forfeits the next rounds. A game that is already paired still needs its result.',
    },
    presences: { active: 'Bring back', withdrawn: 'Withdraw', removed: 'Remove, with no way back but through you' },
    strikeOff: 'Strike off the list',
  },
  {
    name: 'Название',
    game: 'Игра',
    rules: 'Правила',
    standard: 'обычные',
    system: 'Система',
    systemHints: {
      swiss: 'Встречаются игроки с равным числом очков, причём только один раз.',
      'round-robin': 'Каждый играет с каждым. Число туров зависит от числа участников.',
    },
    rounds: 'Число туров',
    twoGames: 'По две партии в туре',
    twoGamesHint: 'По одной за каждую сторону.',
    twoGamesAdvised: 'Стороны в этой игре разные, поэтому честнее сыграть за каждую.',
    overTheBoard: 'За настоящими досками',
    overTheBoardHint: 'Сайт проводит жеребьёвку, а результаты вносите вы.',
    rated: 'Рейтинговый',
    ratedHint: 'Партии, сыгранные на сайте, меняют рейтинг.',
    listed: 'Показывать всем',
    listedHint: 'Иначе турнир находят по ссылке.',
    create: 'Создать турнир',
    panel: 'Проведение турнира',
    pair: (round) => `Начать ${round}-й тур`,
    awaiting: (games) => `Без результата: ${russianCounted('партия', 'партии', 'партий')(games)}.`,
    tooManyRounds: (most) =>
      `Этих участников хватит только на ${russianCounted('тур', 'тура', 'туров')(most)}: дважды соперники не встречаются.`,
    entriesOpen: 'По ссылке может записаться любой',
    addNames: 'Добавить игроков без аккаунта',
    names: 'Имена, по одному в строке',
    namesHint: 'Они играют за настоящими досками, а результаты вносите вы. Игроки с аккаунтом записываются по ссылке.',
    lateEffects: {
      swiss: 'Они начнут со следующего тура, без очков.',
      'round-robin': 'Опоздавший тоже сыграет с каждым, поэтому туров станет больше.',
    },
    repeated: (name) => `Имя «${name}» повторяется. Допишите что-нибудь, чтобы различать игроков.`,
    add: 'Добавить',
    questions: {
      'no-shows': {
        question: 'Засчитать неявки в неначатых партиях?',
        verb: 'Засчитать неявки',
        effect:
          'Там, где ещё не оба сделали ход, проигрывает и снимается с турнира тот, чья очередь ходить. К следующему туру он может вернуться.',
      },
      end: {
        question: 'Завершить турнир досрочно?',
        verb: 'Завершить турнир',
        effect: 'Туров больше не будет. Исправлять результаты по-прежнему можно.',
      },
      delete: {
        question: 'Удалить турнир?',
        verb: 'Удалить',
        effect: 'Ссылка перестанет работать, а список участников пропадёт.',
      },
    },
    results: (first, second) => ({
      'first-wins': `Победа: ${first}`,
      draw: 'Ничья',
      'second-wins': `Победа: ${second}`,
      'first-wins-by-forfeit': `Неявка: ${second}`,
      'second-wins-by-forfeit': `Неявка: ${first}`,
      'both-forfeit': 'Неявка обоих',
    }),
    callsOff: 'Эта партия ещё идёт на сайте. Если внести результат, она будет отменена и не повлияет на рейтинг.',
    ratingsStay: 'Исправление изменит таблицу. В рейтинге останется сыгранный результат.',
    absenceEffects: {
      swiss: 'Снятый игрок не попадает в жеребьёвку. Уже назначенной партии всё равно нужен результат.',
      'round-robin':
        'Снятому игроку засчитываются неявки в следующих турах. Уже назначенной партии всё равно нужен результат.',
    },
    presences: {
      active: 'Вернуть в турнир',
      withdrawn: 'Снять с турнира',
      removed: 'Исключить: вернуть сможете только вы',
    },
    strikeOff: 'Убрать из списка',
  },
);
