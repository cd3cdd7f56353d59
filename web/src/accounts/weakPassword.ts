const COMMON = /passw[o0]rd|qwerty|asdfgh|zxcvbn|1q2w3e|1qaz2wsx|iloveyou|igroteka|пароль|йцукен|игротека|gfhjkm/g;

/** Whether little is left of a password without its runs, repeats, well-known words and the account's own name. */
export function isWeak(password: string, name: string): boolean {
  const lower = password.toLowerCase();
  const rest = (name ? lower.replaceAll(name.toLowerCase(), '') : lower).replace(COMMON, '');
  return /^\d{0,11}$/.test(rest) || new Set(rest).size < 5;
}
