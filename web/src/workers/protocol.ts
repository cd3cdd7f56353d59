// What passes between the page and a Worker.

/** One of the two is null. */
export interface Answer {
  reply: unknown;
  refusal: { code: string; detail: string; cells: string[] } | null;
}

/** The methods of `WorkerExports.java`. */
export interface JavaExports {
  answer: (name: string, request: unknown, onProgress: (progress: unknown) => void) => Answer;
  provideNetwork: (fileName: string, file: Int8Array) => void;
}

/** What a Worker offers through Comlink. */
export interface WorkerApi {
  /** The module is null for the JavaScript build. */
  start(module: WebAssembly.Module | null): Promise<void>;
  provideNetwork(fileName: string, file: ArrayBuffer): void;
  answer(name: string, request: unknown): Answer;
}

/** Sent beside Comlink's own messages, while a call runs. */
export interface ProgressMessage {
  progress: unknown;
}
