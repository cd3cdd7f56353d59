export type Language = 'en' | 'ru';

/** One feature's words. The Russian must have every entry of the English. */
export type Messages<T> = Record<Language, T>;

export function messages<T>(en: T, ru: NoInfer<T>): Messages<T> {
  return { en, ru };
}

const russianPlurals = new Intl.PluralRules('ru');

export const englishCounted = (one: string, many: string) => (count: number) => `${count} ${count === 1 ? one : many}`;

/** A count with the Russian form that it takes: 1 ход, 2 хода, 5 ходов. */
export const russianCounted = (one: string, few: string, many: string) => (count: number) => {
  const form = russianPlurals.select(count);
  return `${count} ${form === 'one' ? one : form === 'many' ? many : few}`;
};

export const englishMoves = englishCounted('move', 'moves');
export const russianMoves = russianCounted('ход', 'хода', 'ходов');
