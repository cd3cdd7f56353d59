// A review's faults, as positions to solve.
import { marksOfMoves } from '../../board/marks';
import type { Mark } from '../../games/view';
import type { Cause, LabelledTurn, Move, Severity, Side, Study, StudyReviewAttempt } from '../../wire';
import { think } from '../../workers';
import { fromStudy, queryAt, type StudyDocument } from '../tree/document';
import { lineAfter, ROOT, type TreeNode } from '../tree/tree';
import { betterThan } from './verdicts';

export interface Mistake {
  /** The way to the position before it. The number of its actions is the turn's place in the main line. */
  line: ReturnType<typeof queryAt>;
  side: Side;
  severity: Severity;
  played: LabelledTurn;
  /** Null in some reviews by older releases. */
  cause: Cause | null;
  /** The best play after it. */
  punishment: LabelledTurn[];
  /** The turn to play instead, and how the game might go on. It is empty if a person has deleted that variation. */
  better: LabelledTurn[];
}

const labelled = ({ turn, label, side }: TreeNode): LabelledTurn => ({ turn, label, side });

export function mistakeAt(study: StudyDocument, node: TreeNode): Mistake | undefined {
  const { verdict, side } = node;
  if (!verdict?.severity) return undefined;
  const better = betterThan(study.tree, node);
  return {
    line: queryAt(study, node.parent),
    side,
    severity: verdict.severity,
    played: labelled(node),
    cause: verdict.cause,
    punishment: verdict.punishment,
    better: better ? [better, ...lineAfter(study.tree, better.id)].map(labelled) : [],
  };
}

/** The faults of a reviewed game, inaccuracies included, that have a better turn to find. */
export function mistakesIn(reviewed: Study): Mistake[] {
  const study = fromStudy(reviewed);
  return lineAfter(study.tree, ROOT)
    .flatMap((node) => mistakeAt(study, node) ?? [])
    .filter(({ better }) => better.length > 0);
}

/** Asks the engine whether a whole turn is about as good as the better one, and if not, for the reply to it. */
export function judgeTry(mistake: Mistake, tried: string, signal?: AbortSignal): Promise<StudyReviewAttempt> {
  const { ruleset, position, actions } = mistake.line;
  const request = {
    line: { ruleset, position, actions },
    tried,
    played: mistake.played.turn,
    better: mistake.better[0]?.turn ?? tried,
  };
  return think('judgeTry', request, { game: ruleset.split(':')[0], signal });
}

/** What a reason points at, on the board after the mistake. `reply` is the moves of the punishment's first turn. */
export function marksOfReason({ cause }: Pick<Mistake, 'cause'>, reply: readonly Move[] = []): Mark[] {
  const threats = marksOfMoves(reply, 'threat');
  const [cell, to] = cause?.cells ?? [];
  if (cause?.kind === 'ignores-threat' && cell) return threats.length > 0 ? threats : [{ kind: 'threat', cell, to }];
  return [...(cause?.cells ?? []).map((at): Mark => ({ kind: 'focus', cell: at })), ...threats];
}
