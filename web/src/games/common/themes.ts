/** The words of puzzle themes, by their ids: a name, and a line that says what it means. */
export type ThemeWords = Record<string, readonly [name: string, about: string]>;
