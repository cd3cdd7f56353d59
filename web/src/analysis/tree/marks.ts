import type { Severity } from '../../wire';
import type { TreeNode } from './tree';

export const SEVERITIES = ['inaccuracy', 'mistake', 'blunder'] as const;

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

/** The colour of a turn: that of a review's verdict, or else of a person's mark. */
export function severityOf({ nags, verdict }: Pick<TreeNode, 'nags' | 'verdict'>): Severity | undefined {
  return verdict?.severity ?? SEVERITIES.find((severity) => nags.includes(FAULT_NAGS[severity]));
}

/** `+0.4`, `−1.2`, or `#3` for a forced win. */
export function showEvaluation(evaluation: string): string {
  if (evaluation.startsWith('#')) return evaluation.replace('-', '−');
  const points = Number(evaluation);
  const size = Math.abs(points).toFixed(1);
  return Number(size) === 0 ? size : `${points > 0 ? '+' : '−'}${size}`;
}

const COMMANDS = /\[%\w+(?: [^\]]*)?\]/g;

type Commented = Pick<TreeNode, 'comment'> & Partial<Pick<TreeNode, 'verdict'>>;

const withoutNote = ({ comment, verdict }: Commented) => (verdict ? comment.replace(verdict.note, '') : comment);

/** What a person wrote: a comment without a review's note, or the commands of programs, such as `[%clk 0:01:00]`. */
export const proseOf = (node: Commented): string => withoutNote(node).replace(COMMANDS, '').trim();

/** The comment with other prose. */
export const withProse = (node: Commented, prose: string): string =>
  [node.verdict?.note, ...(withoutNote(node).match(COMMANDS) ?? []), prose.trim()].filter(Boolean).join(' ');

/** A person's mark, or none. It is theirs even if it is the one that the review gave, whose note no longer claims it. */
export function withMark(node: TreeNode, mark: number | undefined): Pick<TreeNode, 'nags' | 'comment' | 'verdict'> {
  const others = node.nags.filter((nag) => !isMoveNag(nag));
  const nags = mark === undefined ? others : [mark, ...others];
  if (!node.verdict) return { nags, comment: node.comment, verdict: null };
  const note = node.verdict.note.replace(' marked', '');
  return { nags, comment: node.comment.replace(node.verdict.note, () => note), verdict: { ...node.verdict, note } };
}
