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
    aidsHint: 'Against the computer or at one screen, mark threats and pieces that are pinned or held',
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
    aidsHint: 'В партиях с компьютером и за одним экраном отмечать угрозы, связанные и обездвиженные фигуры',
  },
);
