import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { licenses } from './licenses.ts';

/** Finishes the site that the server serves, and that `igroteka site` writes out. */
export function site(outDir: string): Plugin {
  return {
    name: 'igroteka-site',
    apply: 'build',
    enforce: 'post',
    generateBundle(_options, { 'index.html': page }) {
      // The server gives this one page at every depth. Scripts and styles find their files relative to themselves.
      if (page?.type === 'asset') page.source = page.source.toString().replaceAll('="./', '="/');
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: licenses() });
    },
    // A class loader cannot list a folder. This comes last, so that the service worker is in the list.
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        const files = readdirSync(outDir, { recursive: true, encoding: 'utf8' })
          .filter((name) => statSync(join(outDir, name)).isFile())
          .map((name) => name.replaceAll('\\', '/'));
        writeFileSync(join(outDir, '../web-files.txt'), files.sort().join('\n'));
      },
    },
  };
}
