import { defineConfig } from 'vitest/config';

const server = process.env.IGROTEKA_URL ?? 'http://127.0.0.1:8080';
// The server refuses a foreign Origin, and to it the development server is foreign.
const proxy = { target: server, ws: true, changeOrigin: true, headers: { origin: server } };

export default defineConfig({
  // Nothing is inlined, because the content security policy allows only our own files.
  build: {
    outDir: 'target/classes/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
  },
  server: { proxy: { '/api/': proxy, '/internal/': proxy } },
  test: { include: ['src/**/*.test.ts'] },
});
