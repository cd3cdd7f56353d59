import { messages } from '../i18n/messages';

export const settingsWords = messages(
  {
    title: 'Settings',
    general: 'General',
    name: 'Your name',
    namePlaceholder: 'Anonymous',
    language: 'Language',
    theme: 'Theme',
    themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
    playing: 'While playing',
    sound: 'Sound',
    confirm: 'Confirm moves',
    confirmHint: 'On a touch screen, a move is sent only after a second tap',
    aids: 'Show threats',
    aidsHint: 'And pieces that cannot move, against the computer',
    otherDevice: 'Your games on another device',
    otherDeviceHelp:
      'There are no accounts here: your games belong to this browser. Open your private link on another device to play the same games there.',
    reveal: 'Show my private link',
    privateLink: 'Private link',
    keepSecret: 'Keep it to yourself: whoever has this link can play and delete your games.',
    former: 'This browser had other games before it opened a private link.',
    switchBack: 'Switch to those games',
  },
  {
    title: 'Настройки',
    general: 'Общие',
    name: 'Ваше имя',
    namePlaceholder: 'Аноним',
    language: 'Язык',
    theme: 'Тема',
    themes: { system: 'Как в системе', light: 'Светлая', dark: 'Тёмная' },
    playing: 'Во время игры',
    sound: 'Звук',
    confirm: 'Подтверждать ходы',
    confirmHint: 'На сенсорном экране ход отправляется только после подтверждения',
    aids: 'Показывать угрозы',
    aidsHint: 'И скованные фигуры — в игре с компьютером',
    otherDevice: 'Ваши партии на другом устройстве',
    otherDeviceHelp:
      'Регистрации здесь нет: партии привязаны к этому браузеру. Откройте личную ссылку на другом устройстве, чтобы продолжить их там.',
    reveal: 'Показать личную ссылку',
    privateLink: 'Личная ссылка',
    keepSecret: 'Никому её не показывайте: по этой ссылке можно ходить за вас и удалять ваши партии.',
    former: 'До перехода по личной ссылке в этом браузере были другие партии.',
    switchBack: 'Переключиться на них',
  },
);

export const deviceWords = messages(
  {
    title: 'Bring your games to this device',
    help: 'This is a private link. Use it only if you made it yourself on your other device: whoever made it will share this browser’s games from now on.',
    hasGames:
      'This browser has games of its own. They will be put aside, and you can switch back to them in the settings.',
    noGames: 'There are no games behind this link yet.',
    adopt: 'Use my games here',
    same: 'This browser already has the games of this link.',
    myGames: 'My games',
    invalid: 'This private link is incomplete. Copy it again from the settings on your other device.',
  },
  {
    title: 'Перенос партий на это устройство',
    help: 'Это личная ссылка. Продолжайте, только если вы сами создали её на другом своём устройстве: у её автора и у этого браузера партии станут общими.',
    hasGames: 'В этом браузере уже есть свои партии. Они не пропадут: вернуться к ним можно в настройках.',
    noGames: 'По этой ссылке пока нет ни одной партии.',
    adopt: 'Перенести мои партии',
    same: 'Партии по этой ссылке уже доступны в этом браузере.',
    myGames: 'Мои партии',
    invalid: 'Личная ссылка неполная. Скопируйте её заново в настройках на другом устройстве.',
  },
);
