// The page's way to the compiled Java. docs/browser.md explains it.
import type { Calls, Input, QuickCall } from '../wire';
import { Refusal } from '../wire/refusal';
import { JavaWorker } from './JavaWorker';

/** Each idle search Worker holds a hash table. */
const MOST_IDLE = 2;
const IDLE_MILLIS = 120_000;
/** Chromium lets a busy Worker run for two seconds after it is told to stop, so quick restarts would pile up. */
const ENDING_MILLIS = 2_000;
const MOST_ENDING = 2;

let rules: JavaWorker | undefined;
const idle = new Map<JavaWorker, ReturnType<typeof setTimeout>>();
const ending = new Set<Promise<void>>();

function rulesWorker(): JavaWorker {
  if (!rules || rules.isStopped) rules = new JavaWorker();
  return rules;
}

/** Starts loading the rules, and a game's engine if one is named, ahead of the first question. */
export function warmUp(game?: string): void {
  rulesWorker();
  if (game === undefined) return;
  const worker = takeSearchWorker();
  const done = () => release(worker);
  worker.prepare(game).then(done, done);
}

/** Puts a quick question to the one long-lived Worker. It fails with a {@link Refusal}. */
export async function ask<Name extends QuickCall>(
  name: Name,
  request: Input<Calls[Name]['request']>,
): Promise<Calls[Name]['reply']> {
  const worker = rulesWorker();
  const reply = worker.call(name, request).catch((error: unknown) => {
    // Another question may have brought the Worker down. Calls are pure, so each is tried once more, alone.
    if (worker.isStopped && error instanceof Refusal && error.code === 'internal') return think(name, request);
    throw error;
  });
  return (await reply) as Calls[Name]['reply'];
}

export interface ThinkOptions<Progress> {
  /** The game whose engine the call uses, if it uses one. */
  game?: string;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Runs a long call on a Worker of its own. It fails with a {@link Refusal}, or with the reason for an abort. */
export async function think<Name extends keyof Calls>(
  name: Name,
  request: Input<Calls[Name]['request']>,
  { game, signal, onProgress }: ThinkOptions<Calls[Name]['progress']> = {},
): Promise<Calls[Name]['reply']> {
  signal?.throwIfAborted();
  const worker = takeSearchWorker();
  let searching = false;
  let abort = () => {};
  const aborted = new Promise<never>((_, reject) => {
    abort = () => {
      reject(signal?.reason as Error);
      // A search blocks its Worker, so only the Worker's end can stop it. One that has not begun is kept.
      if (searching) interrupt(worker);
    };
  });
  signal?.addEventListener('abort', abort);
  try {
    const room = ending.size < MOST_ENDING || Promise.race(ending);
    await Promise.race([aborted, Promise.all([worker.prepare(game), room])]);
    searching = true;
    const reply = worker.call(name, request, onProgress as (progress: unknown) => void);
    return (await Promise.race([aborted, reply])) as Calls[Name]['reply'];
  } finally {
    signal?.removeEventListener('abort', abort);
    release(worker);
  }
}

function interrupt(worker: JavaWorker): void {
  worker.stop();
  const ended = new Promise<void>((resolve) => setTimeout(resolve, ENDING_MILLIS));
  ending.add(ended);
  void ended.then(() => ending.delete(ended));
}

function takeSearchWorker(): JavaWorker {
  for (const [worker, timer] of [...idle].reverse()) {
    clearTimeout(timer);
    idle.delete(worker);
    if (!worker.isStopped) return worker;
  }
  return new JavaWorker();
}

function release(worker: JavaWorker): void {
  const dismiss = () => {
    idle.delete(worker);
    worker.stop();
  };
  if (worker.isStopped || idle.size >= MOST_IDLE) dismiss();
  else idle.set(worker, setTimeout(dismiss, IDLE_MILLIS));
}
