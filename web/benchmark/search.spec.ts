import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { createServer } from 'vite';
import { JAR, JAVA } from '../e2e/support/server';
import { GAMES } from './measures';

const JVM_FLAGS = ['-XX:+UseSerialGC', '--add-modules=jdk.incubator.vector'];

/** Runs in the page. The first pass only has the search compiled. */
async function bench([module, game]: readonly [string, string]) {
  const { think } = (await import(module)) as typeof import('../src/workers');
  await think('bench', { ruleset: game }, { game });
  let nanos = 0;
  const { nodes } = await think('bench', { ruleset: game }, { game, onProgress: (part) => (nanos += part.nanos) });
  return { nodes, speed: Math.round((nodes * 1e9) / nanos) };
}

test('search speed against the JVM', async ({ page }) => {
  // The built site exports nothing to call, so the development server gives the same Workers to a blank page.
  const vite = await createServer({
    root: join(import.meta.dirname, '..'),
    logLevel: 'error',
    server: { host: '127.0.0.1', hmr: false, watch: null },
  });
  try {
    await vite.listen();
    await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(`${vite.resolvedUrls?.local[0]}blank`);
    for (const { id, name } of GAMES) {
      const printed = execFileSync(JAVA, [...JVM_FLAGS, '-jar', JAR, 'bench', id], { encoding: 'utf8', stdio: 'pipe' });
      const [, jvmNodes, jvmSpeed] = /nodes (\d+) nps (\d+)/.exec(printed) ?? [];
      const { nodes, speed } = await page.evaluate(bench, ['/src/workers/index.ts', id] as const);
      expect(nodes).toBe(Number(jvmNodes));
      const share = Math.round((100 * speed) / Number(jvmSpeed));
      console.log(`${name}: ${share}% of the JVM's speed (${speed} against ${jvmSpeed} nodes a second)`);
    }
  } finally {
    await vite.close();
  }
});
