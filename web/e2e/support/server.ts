import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const JAR = fileURLToPath(new URL('../../../app/target/igroteka.jar', import.meta.url));
export const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', 'java') : 'java';

/** The browser takes this name for loopback, but not for a secure origin: it stands in for a home network. */
export const CLUB_HOST = 'club.test';

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** The built product, serving from a database of its own. */
export class TestServer {
  readonly url: string;
  private readonly folder = mkdtempSync(join(tmpdir(), 'igroteka-e2e-'));
  private kill = async () => {};

  private constructor(
    private readonly port: number,
    private readonly flags: string[],
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  static async create({ reachable }: { reachable: boolean }): Promise<TestServer> {
    if (!existsSync(JAR)) throw new Error(`${JAR} is missing: build it with "mvn -Dquick -DskipTests package"`);
    const port = await freePort();
    const server = new TestServer(port, reachable ? ['--public-url', `http://${CLUB_HOST}:${port}`] : []);
    await server.start();
    return server;
  }

  async start(): Promise<void> {
    const serve = ['serve', '--port', String(this.port), '--db', join(this.folder, 'games.db'), ...this.flags];
    const child = spawn(JAVA, ['-XX:TieredStopAtLevel=1', '-jar', JAR, ...serve], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(child, 'exit');
    this.kill = async () => {
      child.kill('SIGKILL');
      await exited;
    };
    const listening = once(createInterface(child.stdout), 'line').then(() => true);
    if (!(await Promise.race([listening, exited.then(() => false)]))) throw new Error('the server did not start');
  }

  /** Adds the games of a record to its archive. */
  archive(records: string): void {
    const add = ['archive', 'add', '-', '--db', join(this.folder, 'games.db')];
    execFileSync(JAVA, ['-XX:TieredStopAtLevel=1', '-jar', JAR, ...add], { input: records, stdio: 'pipe' });
  }

  /** Ends it without warning, and keeps its database. */
  async crash(): Promise<void> {
    await this.kill();
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
