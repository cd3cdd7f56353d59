// Every file that the Workers need, through Vite's imports, so that a build can hash them or inline them.
import wasmUrl from '../../../browser/target/teavm/igroteka.wasm?url';
import { Refusal } from '../wire/refusal';

export { default as ScriptWorker } from './script.worker?worker';
export { default as WasmWorker } from './wasm.worker?worker';

const gameFiles = import.meta.glob<string>(
  '../../../games/*/src/main/resources/**/{lessons.json,puzzles.tsv,book.tsv,*.net}',
  { query: '?url', import: 'default', eager: true },
);

/** One of a game's files. */
export interface GameFile {
  name: string;
  bytes: ArrayBuffer;
}

const downloads = new Map<string, Promise<ArrayBuffer>>();

async function fetchBytes(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    // A host may answer for a missing file with its front page.
    if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html')) throw new Error('it is missing');
    return await response.arrayBuffer();
  } catch (error) {
    throw new Refusal('not-downloaded', `${url.slice(0, 100)} could not be loaded: ${String(error)}`);
  }
}

/** Downloads a file once. A failure is not remembered, so asking again tries again. */
function download(url: string): Promise<ArrayBuffer> {
  let bytes = downloads.get(url);
  if (!bytes) {
    bytes = fetchBytes(url);
    downloads.set(url, bytes);
    bytes.catch(() => downloads.delete(url));
  }
  return bytes;
}

async function loadGameFile(game: string, pattern: RegExp): Promise<GameFile> {
  const [path, url] =
    Object.entries(gameFiles).find(([path]) => path.includes(`/${game}/`) && pattern.test(path)) ?? [];
  if (!path || !url) throw new Refusal('unknown-ruleset', `there is no game named ${game}`);
  return { name: path.slice(path.lastIndexOf('/') + 1), bytes: await download(url) };
}

const loadText = async (game: string, pattern: RegExp) =>
  new TextDecoder().decode((await loadGameFile(game, pattern)).bytes);

export const loadWasm = () => fetchBytes(wasmUrl);
export const loadNetwork = (game: string) => loadGameFile(game, /\.net$/);
export const loadPuzzles = (game: string) => loadText(game, /puzzles\.tsv$/);
export const loadBook = (game: string) => loadText(game, /book\.tsv$/);
export const loadLessons = async <Lesson>(game: string) =>
  JSON.parse(await loadText(game, /lessons\.json$/)) as Lesson[];
