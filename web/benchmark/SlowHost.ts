import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { contentTypeOf } from '../e2e/support/site';

const BYTES_PER_MILLI = 10_000_000 / 8 / 1000;
const ROUND_TRIP_MILLIS = 40;
const CHUNK_BYTES = 16_384;

/** A file host that gzips, behind one line of 10 Mbit/s. Chromium's own throttle would miss what Workers fetch. */
export class SlowHost {
  bytesSent = 0;

  private readonly files = new Map<string, Buffer>();
  private lineFreeAt = 0;
  private readonly server = createServer(({ url }, response) => {
    void this.send((url ?? '').replace(/\?.*/, '').slice(1) || 'index.html', response);
  });

  static async serve(folder: string): Promise<SlowHost> {
    const host = new SlowHost();
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      const file = join(folder, name);
      if (statSync(file).isFile()) host.files.set(name.replaceAll('\\', '/'), gzipSync(readFileSync(file)));
    }
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    return host;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private async send(name: string, response: ServerResponse): Promise<void> {
    await sleep(ROUND_TRIP_MILLIS);
    const body = this.files.get(name);
    if (!body) return void response.writeHead(404).end();
    response.writeHead(200, {
      'Content-Type': contentTypeOf(name),
      'Content-Encoding': 'gzip',
      'Cache-Control': 'max-age=600',
    });
    for (let at = 0; at < body.length; at += CHUNK_BYTES) {
      const chunk = body.subarray(at, at + CHUNK_BYTES);
      this.lineFreeAt = Math.max(this.lineFreeAt, performance.now()) + chunk.length / BYTES_PER_MILLI;
      await sleep(this.lineFreeAt - performance.now());
      this.bytesSent += chunk.length;
      response.write(chunk);
    }
    response.end();
  }
}
