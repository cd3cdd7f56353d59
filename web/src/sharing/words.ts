import { messages } from '../i18n/messages';

export const sharingWords = messages(
  {
    qr: 'The same link as a QR code',
    share: 'Share…',
    local: 'This link works on this computer only, because the server is closed to other devices.',
    lan: 'To play on the same network, restart it with',
    internet: 'To play over the internet, give it its public address:',
    kept: 'Your games will be kept.',
    onlyHere:
      'This copy of Igroteka is on your device alone, so the link will not open by a tap elsewhere. Whoever gets it pastes it on the home page of their own copy.',
    open: 'Open',
    notALink: 'This is not a link from Igroteka. Copy the whole link and paste it again.',
  },
  {
    qr: 'Та же ссылка в виде QR-кода',
    share: 'Поделиться…',
    local: 'Ссылка откроется только на этом компьютере: для других устройств сервер закрыт.',
    lan: 'Чтобы играть в одной сети, перезапустите его командой',
    internet: 'Для игры через интернет укажите его внешний адрес:',
    kept: 'Партии сохранятся.',
    onlyHere:
      'Эта копия Игротеки есть только на вашем устройстве, и у других ссылка по нажатию не откроется. Получателю нужно вставить её на главной странице своей копии.',
    open: 'Открыть',
    notALink: 'Это не ссылка из Игротеки. Скопируйте ссылку целиком и вставьте ещё раз.',
  },
);
