import type { TreeNode } from './tree';

export const SEVERITIES = ['inaccuracy', 'mistake', 'blunder'] as const;

export type Severity = (typeof SEVERITIES)[number];

const FAULT_NAGS: Record<Severity, number> = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** The NAGs that judge the move itself, from best to worst. A move has one of them at most. */
export const MOVE_NAGS = [3, 1, 5, 6, 2, 4] as const;

const SIGNS: Record<number, string> = {
  1: '!',
  2: '?',
  3: '!!',
  4: '??',
  5: '!?',
  6: '?!',
  10: '=',
  13: '∞',
  14: '+=',
  15: '=+',
  16: '±',
  17: '∓',
  18: '+−',
  19: '−+',
};

export const signOf = (nag: number): string => SIGNS[nag] ?? '';

export const isMoveNag = (nag: number): boolean => MOVE_NAGS.some((known) => known === nag);

export const isFaultNag = (nag: number): boolean => Object.values(FAULT_NAGS).includes(nag);

export function severityOf({ nags }: Pick<TreeNode, 'nags'>): Severity | undefined {
  return SEVERITIES.find((severity) => nags.includes(FAULT_NAGS[severity]));
}

/** `+0.4`, `−1.2`, or `#3` for a forced win. */
export function showEvaluation(evaluation: string): string {
  if (evaluation.startsWith('#')) return evaluation.replace('-', '−');
  const points = Number(evaluation);
  const size = Math.abs(points).toFixed(1);
  return Number(size) === 0 ? size : `${points > 0 ? '+' : '−'}${size}`;
}

const COMMANDS = /\[%\w+ [^\]]*\]/g;

/** A comment without the commands that programs put in it, such as `[%clk 0:01:00]`. */
export const proseOf = (comment: string): string => comment.replace(COMMANDS, '').trim();

export const withProse = (comment: string, prose: string): string =>
  [...(comment.match(COMMANDS) ?? []), prose.trim()].join(' ').trim();
