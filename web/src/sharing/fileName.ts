/** A person's words as part of a file's name: their letters and digits, joined by hyphens. */
export const fileNameOf = (words: string): string => (words.match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
