import { useEffect, useRef, useState } from 'preact/hooks';
import { toRefusal, type Refusal } from '../../wire/refusal';
import { ask, think } from '../../workers';
import { lineAfter, ROOT } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { runReview, type ReviewProgress, type ReviewSteps } from './runReview';
import { coverageOf } from './verdicts';

/** Each Worker has an engine and a hash table of its own, so more would strain a phone's memory. */
const MOST_WORKERS = 4;

export interface Reviewing {
  /** Present while the review runs. */
  progress: ReviewProgress | null;
  error: Refusal | null;
  /** Begins, finishes or repeats the review, which stays a deep one if it was. */
  start: () => void;
  deepen: () => void;
  stop: () => void;
}

function stepsOn(game: string, signal: AbortSignal): ReviewSteps {
  return {
    evaluateEnd: (request) => think('evaluateEnd', request, { game, signal }),
    examineTurn: (request) => think('examineTurn', request, { game, signal }),
    annotateTurn: (request) => think('annotateTurn', request, { game, signal }),
    planReview: (request) => ask('planReview', request),
    markSlides: (request) => ask('markSlides', request),
  };
}

/** Reviews the main line on this device's cores. `onFinished` is told whether the user has looked elsewhere meanwhile. */
export function useReview(bench: Workbench, game: string, onFinished: (moved: boolean) => void): Reviewing {
  const [progress, setProgress] = useState<ReviewProgress | null>(null);
  const [error, setError] = useState<Refusal | null>(null);
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);

  function stop() {
    running.current?.abort();
    setProgress(null);
  }

  async function run(deep: boolean) {
    stop();
    setError(null);
    const { signal } = (running.current = new AbortController());
    const place = bench.node.id;
    try {
      await runReview(bench, stepsOn(game, signal), {
        deep,
        lanes: Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS),
        onProgress: (reached) => signal.aborted || setProgress(reached),
      });
      if (!signal.aborted) onFinished(bench.node.id !== place);
    } catch (failure) {
      if (!signal.aborted) setError(toRefusal(failure));
    }
    if (!signal.aborted) stop();
  }

  return {
    progress,
    error,
    start: () => void run(coverageOf(lineAfter(bench.study.tree, ROOT)).deep),
    deepen: () => void run(true),
    stop,
  };
}
