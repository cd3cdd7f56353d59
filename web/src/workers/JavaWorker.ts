import { wrap, type Remote } from 'comlink';
import { Refusal, toRefusal } from '../wire/refusal';
import { loadNetwork, loadWasm, ScriptWorker, WasmWorker } from './assets';
import type { ProgressMessage, WorkerApi } from './protocol';
import { compile, hasWasmGc } from './support';

let compiled: Promise<WebAssembly.Module | null> | undefined;
let usesWasm = hasWasmGc();

/** The module that all Workers share, or null where only the JavaScript build runs. */
function sharedModule(): Promise<WebAssembly.Module | null> {
  if (!usesWasm) return Promise.resolve(null);
  compiled ??= loadWasm()
    .then(compile)
    .catch((error: unknown) => {
      compiled = undefined;
      if (error instanceof Refusal) throw error;
      // The browser has WebAssembly GC, but lacks something else that the module uses.
      usesWasm = false;
      return null;
    });
  return compiled;
}

/** A Worker that runs the compiled Java. After any fault it is stopped for good, since its state is unknown. */
export class JavaWorker {
  /** Why it stopped, once it has. */
  private failure: Error | undefined;
  private readonly waiting = new Set<(failure: Error) => void>();
  private readonly networks = new Set<string>();
  private readonly started = this.start();
  private worker: Worker | undefined;
  private onProgress: ((progress: unknown) => void) | undefined;

  constructor() {
    this.started.catch((error: unknown) => this.stop(toRefusal(error)));
  }

  get isStopped(): boolean {
    return this.failure !== undefined;
  }

  /** Waits until it can answer, and search in this game if one is named. */
  async prepare(game?: string): Promise<void> {
    const lacking = game !== undefined && !this.networks.has(game);
    const [java, network] = await this.whileRunning(Promise.all([this.started, lacking && loadNetwork(game)]));
    if (!network || game === undefined) return;
    this.networks.add(game);
    await this.whileRunning(java.api.provideNetwork(network.name, network.bytes));
  }

  async call(name: string, request: unknown, onProgress?: (progress: unknown) => void): Promise<unknown> {
    const { api } = await this.whileRunning(this.started);
    this.onProgress = onProgress;
    const { reply, refusal } = await this.whileRunning(
      api.answer(name, request).catch((error: unknown) => {
        const fault = new Refusal('internal', `${name} failed: ${String(error)}`);
        this.stop(fault);
        throw fault;
      }),
    );
    if (refusal) throw new Refusal(refusal.code, refusal.detail, refusal.cells);
    return reply;
  }

  /** Whatever waits for this Worker fails with the reason. */
  stop(reason: Error = new Refusal('internal', 'the Worker was stopped')): void {
    this.failure ??= reason;
    this.onProgress = undefined;
    this.worker?.terminate();
    for (const reject of this.waiting) reject(this.failure);
  }

  private async start(): Promise<{ api: Remote<WorkerApi> }> {
    // The Worker's script loads while the module is being fetched and compiled.
    await Promise.resolve();
    const expectsWasm = usesWasm;
    let api = this.spawn(expectsWasm);
    const module = await sharedModule();
    if (expectsWasm && !module) api = this.spawn(false);
    await api.start(module);
    return { api };
  }

  private spawn(wasm: boolean): Remote<WorkerApi> {
    if (this.failure) throw this.failure;
    this.worker?.terminate();
    const worker = (this.worker = wasm ? new WasmWorker() : new ScriptWorker());
    worker.addEventListener('message', ({ data }: MessageEvent<ProgressMessage | object>) => {
      if ('progress' in data) this.onProgress?.(data.progress);
    });
    // A script that could not be fetched raises a bare event.
    worker.addEventListener('error', ({ message }) =>
      this.stop(message ? new Refusal('internal', message) : new Refusal('not-downloaded', 'a Worker did not load')),
    );
    return wrap<WorkerApi>(worker);
  }

  /** A stopped Worker never answers, so each wait must also end when it stops. */
  private whileRunning<T>(work: Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      if (this.failure) reject(this.failure);
      this.waiting.add(reject);
      void work.then(resolve, reject).finally(() => this.waiting.delete(reject));
    });
  }
}
