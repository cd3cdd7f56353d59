import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { test as base } from './fixtures';
import { JAR, JAVA } from './server';

export { expect, PHONE } from './fixtures';

const SUB_PATH = '/some/games/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export const contentTypeOf = (path: string) => TYPES[extname(path)] ?? 'application/octet-stream';

export function runSiteCommand(...args: string[]): void {
  execFileSync(JAVA, ['-XX:TieredStopAtLevel=1', '-jar', JAR, 'site', ...args]);
}

/** The static edition on the plainest of file hosts: under a path, with no fallback page and only the commonest types. */
export class StaticSite {
  readonly folder = mkdtempSync(join(tmpdir(), 'igroteka-site-'));
  /** While false, the host drops every connection, a service worker's too. */
  reachable = true;

  private readonly host = createServer((request, response) => {
    if (!this.reachable) return void request.socket.destroy();
    const path = new URL(request.url ?? '/', this.url).pathname.replace(/\/$/, '/index.html');
    if (!path.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    readFile(join(this.folder, path.slice(SUB_PATH.length))).then(
      (body) => response.writeHead(200, { 'Content-Type': contentTypeOf(path) }).end(body),
      () => response.writeHead(404).end(),
    );
  });

  static async create(): Promise<StaticSite> {
    const site = new StaticSite();
    runSiteCommand(site.folder);
    await once(site.host.listen(0, '127.0.0.1'), 'listening');
    return site;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.host.address() as AddressInfo).port}${SUB_PATH}`;
  }

  /** The URL of a page, such as `/games`. */
  at(address: string): string {
    return `${this.url}#${address}`;
  }

  dispose(): void {
    this.host.close().closeAllConnections();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export const test = base.extend<object, { site: StaticSite }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await StaticSite.create();
      await use(site);
      site.dispose();
    },
    { scope: 'worker' },
  ],
});
