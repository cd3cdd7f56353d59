import { choice } from '../setting';
import type { Language, Messages } from './messages';

function browserLanguage(): Language {
  const preferred = typeof navigator === 'undefined' ? [] : navigator.languages;
  return preferred
    .find((tag) => /^(en|ru)\b/i.test(tag))
    ?.toLowerCase()
    .startsWith('ru')
    ? 'ru'
    : 'en';
}

export const language = choice<Language>('language', ['en', 'ru'], browserLanguage());

export function useText<T>(words: Messages<T>): T {
  return words[language.get()];
}

export function useLanguage(): Language {
  return language.get();
}
