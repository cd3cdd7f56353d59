// For browsers without WebAssembly GC: the same Java, compiled to JavaScript.
import { answer, provideNetwork } from '../../../browser/target/teavm/igroteka.js';
import { serve } from './serve';

serve(() => Promise.resolve({ answer, provideNetwork }));
