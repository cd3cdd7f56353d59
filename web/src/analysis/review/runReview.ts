import type { PositionQuery, StudyReviewEvaluation as Evaluation, StudyStep } from '../../wire';
import { isSameStep, replaceStep, stepAt } from '../tree/branches';
import { queryAt } from '../tree/document';
import { lineAfter, ROOT, siblingsOf, type TreeNode } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { countReviewed } from './verdicts';

/** The review's two searches. Neither depends on which were made before it, or where. */
export interface ReviewSearches {
  evaluate(request: { line: PositionQuery; last: boolean }): Promise<Evaluation>;
  judge(request: { line: PositionQuery; step: StudyStep; best: Evaluation; reply: Evaluation }): Promise<StudyStep>;
}

export interface ReviewProgress {
  done: number;
  total: number;
}

/**
 * Reviews the turns of the main line that have no verdict yet, or all of them afresh if each has one. It keeps `lanes`
 * searches going at once, and writes each verdict into the tree as it arrives.
 */
export async function runReview(
  bench: Workbench,
  searches: ReviewSearches,
  lanes: number,
  onProgress: (progress: ReviewProgress) => void,
): Promise<void> {
  const { study } = bench;
  const turns = lineAfter(study.tree, ROOT);
  const total = turns.length;
  const again = countReviewed(turns) === total;
  const waiting = [...turns.entries()].filter(([, { verdict }]) => again || !verdict);
  const lineOf = (length: number) => queryAt(study, turns[length - 1]?.id ?? ROOT);
  const evaluations: Promise<Evaluation>[] = [];
  const evaluate = (length: number) =>
    (evaluations[length] ??= searches.evaluate({ line: lineOf(length), last: length === total }));

  /** The turn as it stands now, unless it has been deleted, completed or made a variation since the review began. */
  function currentStep({ id, turn }: TreeNode): StudyStep | undefined {
    const { tree } = bench.study;
    const node = tree.nodes[id];
    return node?.turn === turn && siblingsOf(tree, node)[0] === id ? stepAt(tree, node) : undefined;
  }

  async function review(index: number, node: TreeNode) {
    // The position before this turn is usually another lane's already, so the one after it is searched first.
    const reply = await evaluate(index + 1);
    const best = await evaluate(index);
    // What a person writes during the search must not be overwritten, so the turn is then judged again.
    for (let step = currentStep(node); step;) {
      const judged = await searches.judge({ line: lineOf(index), step, best, reply });
      const now = currentStep(node);
      if (now && isSameStep(now, step)) return bench.edit((tree) => replaceStep(tree, node.id, judged), 'passing');
      step = now;
    }
  }

  let done = total - waiting.length;
  async function lane() {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      await review(...next);
      onProgress({ done: ++done, total });
    }
  }

  onProgress({ done, total });
  await Promise.all(Array.from({ length: lanes }, lane));
}
