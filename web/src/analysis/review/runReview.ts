import type { Calls, Finding, Input, StudyReviewJudged, StudyStep } from '../../wire';
import { isSameStep, replaceStep, stepAt } from '../tree/branches';
import { queryAt, toStudy } from '../tree/document';
import { change, lineAfter, ROOT, siblingsOf, type TreeNode } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { isReviewed } from './verdicts';

type StepName = 'evaluateEnd' | 'examineTurn' | 'planReview' | 'annotateTurn' | 'markSlides';

/** The review's steps. None depends on which were taken before it, or where. */
export type ReviewSteps = {
  [Name in StepName]: (request: Input<Calls[Name]['request']>) => Promise<Calls[Name]['reply']>;
};

export interface ReviewProgress {
  done: number;
  total: number;
  deep: boolean;
}

interface Options {
  deep: boolean;
  /** How many searches to keep going at once. */
  lanes: number;
  onProgress: (progress: ReviewProgress) => void;
}

/** The backward pass is shown this many turns at a time, which keeps every lane busy. */
const WINDOW = 32;

/**
 * A review goes backwards, so a stopped one has left verdicts on the last turns. The first of those is judged again,
 * since its note holds only the score after it. A review that is whole is repeated.
 */
function whereToResume(turns: TreeNode[], deep: boolean): { unsettled: number; after: string | null } {
  const first = turns.map((node) => isReviewed(node, deep)).lastIndexOf(false) + 1;
  const after = first > 0 ? (turns[first]?.evaluation ?? null) : null;
  return { unsettled: after === null ? turns.length : first + 1, after };
}

/** A turn as it stands now, unless it has been deleted, completed or made a variation since the review began. */
function currentStep(bench: Workbench, { id, turn }: TreeNode): StudyStep | undefined {
  const { tree } = bench.study;
  const node = tree.nodes[id];
  return node?.turn === turn && siblingsOf(tree, node)[0] === id ? stepAt(tree, node) : undefined;
}

async function markSlides(bench: Workbench, steps: ReviewSteps): Promise<void> {
  const { study } = bench;
  const marked = (await steps.markSlides(toStudy(study))).line.steps;
  if (bench.study !== study) return markSlides(bench, steps);
  bench.edit((tree) =>
    lineAfter(tree, ROOT).reduce((changed, { id, comment, verdict: old }, index) => {
      const verdict = marked[index]?.verdict;
      if (!old || !verdict || verdict.note === old.note) return changed;
      return change(changed, id, { verdict, comment: comment.replace(old.note, () => verdict.note) });
    }, tree),
  );
}

/** Reviews the main line as `GameReview` does in Java, and writes each verdict into the tree as it arrives. */
export async function runReview(bench: Workbench, steps: ReviewSteps, options: Options): Promise<void> {
  const { deep, lanes, onProgress } = options;
  const { study } = bench;
  const turns = lineAfter(study.tree, ROOT);
  const total = turns.length;
  const lineOf = (length: number) => queryAt(study, turns[length - 1]?.id ?? ROOT);
  const findings = new Map<number, Finding>();
  const searching = new Set<number>();
  const annotations: (() => Promise<void>)[] = [];
  const running = new Set<Promise<void>>();
  const resumed = whereToResume(turns, deep);
  let { unsettled } = resumed;
  let done = total - unsettled;
  onProgress({ done, total, deep });
  let afterLast = resumed.after ?? (await steps.evaluateEnd({ line: lineOf(total), deep })).score;

  async function examine(index: number, { turn }: TreeNode) {
    searching.add(index);
    findings.set(index, await steps.examineTurn({ line: lineOf(index), deep, turn, known: findings.get(index) }));
    searching.delete(index);
  }

  async function annotate(index: number, node: TreeNode, finding: Finding, judged: StudyReviewJudged) {
    const request = { line: lineOf(index), deep, answer: turns[index + 1]?.turn, finding, judged };
    // What a person writes during the search must not be overwritten, so the turn is then annotated again.
    for (let step = currentStep(bench, node); step;) {
      const annotated = await steps.annotateTurn({ ...request, step });
      const now = currentStep(bench, node);
      if (now && isSameStep(now, step)) {
        bench.edit((tree) => replaceStep(tree, node.id, annotated), 'passing');
        break;
      }
      step = now;
    }
    onProgress({ done: ++done, total, deep });
  }

  /** Queues the turns that can be judged by now, and gives the searches that are needed and have not begun. */
  async function settle(): Promise<(() => Promise<void>)[]> {
    const from = Math.max(0, unsettled - WINDOW);
    // A search that ends while the pass is being made must not be asked for again.
    const begun = new Set(searching);
    const shown = turns.slice(from, unsettled).map((node, place) => {
      const index = from + place;
      return { index, node, finding: findings.get(index) };
    });
    const entries = shown.map(({ node: { side, unfinished }, finding }) => ({ side, unfinished, finding }));
    const { settled, wanted } = await steps.planReview({ ruleset: study.ruleset, turns: entries, afterLast });
    for (const judged of settled) {
      const { index, node, finding } = shown[--unsettled - from] ?? {};
      if (index !== undefined && node && finding) annotations.push(() => annotate(index, node, finding, judged));
      afterLast = judged.before;
    }
    return wanted
      .flatMap((place) => shown[place] ?? [])
      .filter(({ index }) => !begun.has(index))
      .map((turn) => () => examine(turn.index, turn.node));
  }

  while (done < total) {
    // Those that end during the pass are still in the race, so that their results are looked at.
    const racing = [...running];
    const searches = await settle();
    while (running.size < lanes) {
      const job = annotations.shift() ?? searches.shift();
      if (!job) break;
      const work: Promise<void> = job().then(() => void running.delete(work));
      work.catch(() => undefined);
      running.add(work);
    }
    if (racing.length + running.size > 0) await Promise.race([...racing, ...running]);
  }
  await markSlides(bench, steps);
}
