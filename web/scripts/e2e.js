// Runs the browser tests in this machine's Chromium. Without one they are skipped, except in CI.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

const onPath = (names) =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
const { CHROMIUM: named, CI: ci } = process.env;
const chromium = (named ? [named, ...onPath([named])] : onPath(NAMES)).find((path) => existsSync(path));

if (!chromium) {
  if (named) console.error(`The browser tests cannot run: CHROMIUM is ${named}, and there is no such program.`);
  else
    console.error(
      `The browser tests ${ci === 'true' ? 'cannot run' : 'are skipped'}: install Chromium, or set CHROMIUM to its path.`,
    );
  process.exit(named || ci === 'true' ? 1 : 0);
}
const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const { status } = spawnSync(process.execPath, [playwright, 'test', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, CHROMIUM: chromium },
});
process.exit(status ?? 1);
