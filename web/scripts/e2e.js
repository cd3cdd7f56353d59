// Runs the browser tests in this machine's Chromium and Firefox. Without a browser its tests are skipped, except in CI.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

// The headless shell has no browser interface to draw for each test, so it is much the quickest.
const CHROMIUM_NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const FIREFOX_NAMES = ['firefox-esr', 'firefox', 'firefox.exe'];

const onPath = (names) =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

/** The browser that a variable names, or one on the path. Lacking it is a failure if it was named, and in CI. */
function find(browser, variable, names) {
  const named = process.env[variable];
  const path = (named ? [named, ...onPath([named])] : onPath(names)).find((file) => existsSync(file));
  if (path) return path;
  const needed = named || process.env.CI === 'true';
  const remedy = named
    ? `${variable} is ${named}, and there is no such program`
    : `install it, or set ${variable} to its path`;
  console.error(`The tests in ${browser} ${needed ? 'cannot run' : 'are skipped'}: ${remedy}.`);
  if (needed) process.exit(1);
  return '';
}

const chromium = find('Chromium', 'CHROMIUM', CHROMIUM_NAMES);
if (!chromium) process.exit(0);
const firefox = find('Firefox', 'FIREFOX', FIREFOX_NAMES);

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const { status } = spawnSync(process.execPath, [playwright, 'test', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, CHROMIUM: chromium, FIREFOX: firefox },
});
process.exit(status ?? 1);
