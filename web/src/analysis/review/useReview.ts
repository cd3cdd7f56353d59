import { useEffect, useRef, useState } from 'preact/hooks';
import { toRefusal, type Refusal } from '../../wire/refusal';
import { think } from '../../workers';
import type { Workbench } from '../tree/workbench';
import { runReview, type ReviewProgress, type ReviewSearches } from './runReview';

/** Each Worker has an engine and a hash table of its own, so more would strain a phone's memory. */
const MOST_WORKERS = 4;

export interface Reviewing {
  /** Present while the review runs. */
  progress: ReviewProgress | null;
  error: Refusal | null;
  start: () => void;
  stop: () => void;
}

/** Reviews the main line on this device's cores. */
export function useReview(bench: Workbench, game: string, onFinished: () => void): Reviewing {
  const [progress, setProgress] = useState<ReviewProgress | null>(null);
  const [error, setError] = useState<Refusal | null>(null);
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);

  function stop() {
    running.current?.abort();
    setProgress(null);
  }

  async function run() {
    stop();
    setError(null);
    const { signal } = (running.current = new AbortController());
    const searches: ReviewSearches = {
      evaluate: (request) => think('evaluatePosition', request, { game, signal }),
      judge: (request) => think('judgeTurn', request, { game, signal }),
    };
    try {
      const lanes = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
      await runReview(bench, searches, lanes, (reached) => signal.aborted || setProgress(reached));
      onFinished();
    } catch (failure) {
      if (!signal.aborted) setError(toRefusal(failure));
    }
    if (!signal.aborted) stop();
  }

  return { progress, error, start: () => void run(), stop };
}
