// TeaVM's own loader compiles the module each time, so this links one that the page has compiled already.
import { defaults } from '../../../browser/target/teavm/runtime.js';
import type { JavaExports } from './protocol';
import { serve } from './serve';
import { hasStringBuiltins } from './support';

interface MemoryRequirements {
  /** In pages. */
  min: number;
  dataSize: number;
}

const MOST_PAGES = 1024;
const PAGE_BYTES = 65_536;

/** Objects live in the browser's heap. This memory holds only constants, and arrays on their way to Java. */
function memoryImports(module: WebAssembly.Module): WebAssembly.Imports {
  const [section] = WebAssembly.Module.customSections(module, 'teavm.memoryRequirements');
  const { min, dataSize } = JSON.parse(new TextDecoder().decode(section)) as MemoryRequirements;
  const memory = new WebAssembly.Memory({ initial: min, maximum: MOST_PAGES });
  return {
    env: { memory },
    teavmMemory: {
      linearMemory: () => memory.buffer,
      notifyHeapResized: () => undefined,
      heapOffset: Math.ceil(dataSize / 256) * 256,
      maxSize: MOST_PAGES * PAGE_BYTES,
    },
  };
}

serve(async (module) => {
  if (!module) throw new Error('this Worker needs the compiled module');
  const imports = memoryImports(module);
  const runtime = defaults(imports, {}, hasStringBuiltins());
  const { exports } = await WebAssembly.instantiate(module, imports);
  runtime.supplyExports(exports);
  const exported = <Name extends keyof JavaExports>(name: Name) =>
    (exports[name] as WebAssembly.Global).value as JavaExports[Name];
  return { answer: exported('answer'), provideNetwork: exported('provideNetwork') };
});
