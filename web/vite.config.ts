import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { OLDEST_BROWSERS } from './build/browsers.ts';
import { site } from './build/site.ts';
import { worker } from './build/workers.ts';

const outDir = 'target/classes/web';
const server = process.env.IGROTEKA_URL ?? 'http://127.0.0.1:8080';
// The server refuses a foreign Origin, and to it the development server is foreign.
const proxy = { target: server, ws: true, changeOrigin: true, headers: { origin: server } };

export default defineConfig({
  base: './',
  plugins: [
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: false,
      injectManifest: {
        globPatterns: ['**/*'],
        globIgnores: ['licenses.txt'],
        maximumFileSizeToCacheInBytes: 20_000_000,
        rollupFormat: 'iife',
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      },
    }),
    site(outDir),
  ],
  build: {
    target: OLDEST_BROWSERS,
    outDir,
    emptyOutDir: true,
    // Nothing is inlined, because the content security policy allows only our own files.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  worker,
  server: {
    proxy: { '/api/': proxy, '/internal/': proxy },
    fs: { allow: ['.', '../browser/target', '../wire/target', '../games'] },
  },
  test: { include: ['src/**/*.test.ts'] },
});
