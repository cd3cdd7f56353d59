import type { Steps } from '../../board/tools/Stepper';
import type { MistakeStudy } from '../review/useMistake';
import { endOfLine, ROOT } from '../tree/tree';
import type { Workbench } from '../tree/workbench';

/** The arrows go through the line that is being played out, or else through the study. */
export function stepsOf(bench: Workbench, fault: MistakeStudy | undefined): Steps {
  const { study, node } = bench;
  if (fault?.detour && fault.detour.kind !== 'search') {
    const { shown, turns } = fault.detour;
    const counts = { first: 0, previous: shown - 1, next: shown + 1, last: turns.length };
    return { canGoBack: shown > 0, canGoOn: shown < turns.length, onStep: (step) => fault.showTurns(counts[step]) };
  }
  const nodes = {
    first: ROOT,
    previous: node.parent,
    next: node.children[0] ?? node.id,
    last: endOfLine(study.tree, node.id),
  };
  return { canGoBack: node.id !== ROOT, canGoOn: node.children.length > 0, onStep: (step) => bench.show(nodes[step]) };
}
