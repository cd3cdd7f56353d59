import { expose } from 'comlink';
import type { JavaExports, ProgressMessage, WorkerApi } from './protocol';

// A proxied callback would need a new port, which may not open until the search lets go of the thread.
const report = (progress: unknown) => postMessage({ progress } satisfies ProgressMessage);

/** Runs in a Worker, and offers the compiled Java to the page. */
export function serve(load: (module: WebAssembly.Module | null) => Promise<JavaExports>): void {
  let java: JavaExports;
  expose({
    async start(module) {
      java = await load(module);
    },
    provideNetwork: (fileName, file) => java.provideNetwork(fileName, new Int8Array(file)),
    answer: (name, request) => java.answer(name, request, report),
  } satisfies WorkerApi);
}
