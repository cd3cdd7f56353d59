export type Language = 'en' | 'ru';

/** One feature's words. The Russian must have every entry of the English. */
export type Messages<T> = Record<Language, T>;

export function messages<T>(en: T, ru: NoInfer<T>): Messages<T> {
  return { en, ru };
}

const russianPlurals = new Intl.PluralRules('ru');

/** The Russian form for a count: 1 ход, 2 хода, 5 ходов. */
export function russianPlural(count: number, one: string, few: string, many: string): string {
  const form = russianPlurals.select(count);
  return form === 'one' ? one : form === 'many' ? many : few;
}
