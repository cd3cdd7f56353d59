// What the browser module's build writes.

declare module '*/teavm/runtime.js' {
  /** Fills in the imports that TeaVM's WebAssembly expects. Its exported methods then appear in `exports`. */
  export function defaults(
    imports: WebAssembly.Imports,
    exports: object,
    hasStringBuiltins: boolean,
  ): { supplyExports(exports: WebAssembly.Exports): void };
}

declare module '*/teavm/igroteka.js' {
  export const answer: import('./protocol').JavaExports['answer'];
  export const provideNetwork: import('./protocol').JavaExports['provideNetwork'];
}
