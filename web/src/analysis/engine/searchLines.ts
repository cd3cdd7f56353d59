import type { BestLines, PositionQuery } from '../../wire';
import { think } from '../../workers';

const BURSTS = 4;
const BURST_MILLIS = 500;
const LONG_MILLIS = 30_000;

let lastBurst: Promise<unknown> = Promise.resolve();

/**
 * Reports a position's best lines as they deepen. Stopping a search costs a Worker, whose memory is slow to come back.
 * So the first seconds go in short bursts that are left to finish, and stepping through a game uses one Worker.
 */
export async function searchLines(
  game: string,
  line: PositionQuery,
  signal: AbortSignal,
  onDepth: (lines: BestLines) => void,
): Promise<void> {
  const onProgress = (lines: BestLines) => signal.aborted || onDepth(lines);
  for (let burst = 0; burst < BURSTS; burst++) {
    const search = lastBurst.then(() => {
      signal.throwIfAborted();
      return think('bestLines', { line, millis: BURST_MILLIS }, { game, onProgress });
    });
    lastBurst = search.catch(() => undefined);
    await search;
  }
  await think('bestLines', { line, millis: LONG_MILLIS }, { game, signal, onProgress });
}
