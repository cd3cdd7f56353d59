import { useEffect, useRef, useState } from 'preact/hooks';
import type { ApiError } from '../api/http';
import { consult } from './consult';
import { queryAt } from './document';
import { endOfLine, lineAfter, ROOT } from './tree';
import type { Workbench } from './useWorkbench';
import { applyVerdict } from './verdicts';

export interface Reviewing {
  /** Present while the review runs. */
  progress: { done: number; total: number } | null;
  error: ApiError | null;
  start: () => void;
  stop: () => void;
}

/** Reviews the main line, and writes each verdict into the tree as it arrives. */
export function useReview({ study, edit }: Workbench, onFinished: () => void): Reviewing {
  const [progress, setProgress] = useState<Reviewing['progress']>(null);
  const [error, setError] = useState<ApiError | null>(null);
  const cancel = useRef<() => void>();
  useEffect(() => () => cancel.current?.(), []);

  function stop() {
    cancel.current?.();
    setProgress(null);
  }

  function start() {
    const line = lineAfter(study.tree, ROOT);
    cancel.current?.();
    setError(null);
    setProgress({ done: 0, total: line.length });
    cancel.current = consult('review', queryAt(study, endOfLine(study.tree, ROOT)), {
      onMessage({ index, step }) {
        const node = line[index];
        if (node) edit((tree) => applyVerdict(tree, node.id, step));
        setProgress({ done: index + 1, total: line.length });
      },
      onEnd(failure) {
        setProgress(null);
        setError(failure);
        if (!failure) onFinished();
      },
    });
  }

  return { progress, error, start, stop };
}
