// What this browser's WebAssembly can do, found by validating the smallest module that needs it.

/** TypeScript's declarations lack the second argument of `validate` and `compile`. */
type WithOptions<Result> = (bytes: BufferSource, options: { builtins: string[] }) => Result;

const OPTIONS = { builtins: ['js-string'] };

const text = (name: string) => [name.length, ...new TextEncoder().encode(name)];
const section = (id: number, ...bytes: number[]) => [id, bytes.length, ...bytes];
const isValid = (...sections: number[]) =>
  (WebAssembly.validate as WithOptions<boolean>)(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, ...sections]), OPTIONS);

/** The module declares one struct. Some hardened browsers have no WebAssembly at all. */
export const hasWasmGc = () => typeof WebAssembly === 'object' && isValid(...section(1, 1, 0x5f, 0));

/** The module imports a string builtin with the wrong type, which only a browser that has them notices. */
export const hasStringBuiltins = () =>
  !isValid(...section(1, 1, 0x60, 0, 0), ...section(2, 1, ...text('wasm:js-string'), ...text('cast'), 0, 0));

export const compile = (bytes: BufferSource) =>
  (WebAssembly.compile as WithOptions<Promise<WebAssembly.Module>>)(bytes, OPTIONS);
