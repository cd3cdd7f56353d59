import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { OLDEST_BROWSERS } from './browsers.ts';
import { licenses } from './licenses.ts';
import { worker } from './workers.ts';

/** A page on a disk may load no Worker's script, but may make a Worker from text. */
const inlineWorkers: Plugin = {
  name: 'igroteka-inline-workers',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\?worker$/ },
    handler(source, importer) {
      return this.resolve(`${source}&inline`, importer);
    },
  },
};

/** These would end a script element, or keep it from ending. In a script they occur only in strings and patterns. */
const escaped = (script: string) => script.replace(/<(?=\/script|!--)/gi, '\\x3C');

const ICON = 'src/shell/icon.svg';

/** A file on a disk cannot be installed, and Vite never inlines a page's icon. */
const withoutLinkedFiles = (page: string) =>
  page
    .replace(/<link rel="(manifest|apple-touch-icon)"[^>]*>\s*/g, '')
    .replace(`/${ICON}`, `data:image/svg+xml;base64,${readFileSync(ICON, 'base64')}`);

/** Moves the one script and the one style sheet out of the bundle and into its page. */
function onePage(bundle: Rolldown.OutputBundle): string {
  function take(ending: string): string {
    const [name, file] = Object.entries(bundle).find(([name]) => name.endsWith(ending)) ?? [];
    if (!name || !file) throw new Error(`the build made no ${ending} file`);
    Reflect.deleteProperty(bundle, name);
    return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
  }
  const scripts = [
    `<script>${readFileSync('public/browser-check.js', 'utf8')}</script>`,
    `<script type="module">${escaped(take('.js'))}</script>`,
    `<script type="text/plain" id="licenses">\n${licenses()}</script>`,
  ];
  const page = take('.html')
    .replace(/<script[^>]* src=[^>]*><\/script>\s*/g, '')
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${take('.css')}</style>`)
    .replace('</body>', () => `${scripts.join('\n')}\n</body>`);
  const left = Object.keys(bundle);
  if (left.length > 0) throw new Error(`the single file would lack ${left.join(', ')}`);
  return page;
}

const inlinePage: Plugin = {
  name: 'igroteka-inline-page',
  enforce: 'post',
  transformIndexHtml: { order: 'pre', handler: withoutLinkedFiles },
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      this.emitFile({ type: 'asset', fileName: 'single-file.html', source: onePage(bundle) });
    },
  },
};

/** Builds the whole site again as one HTML file, with every other file in it as a data URL. */
export default defineConfig({
  mode: 'single-file',
  base: './',
  plugins: [inlineWorkers, inlinePage],
  worker,
  build: {
    target: OLDEST_BROWSERS,
    outDir: 'target/classes',
    emptyOutDir: false,
    copyPublicDir: false,
    assetsInlineLimit: () => true,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: false } },
  },
});
