import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';

test('both stores keep their contract', () => {
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'contract.config.ts'];
  const { status, stdout, stderr } = spawnSync(process.execPath, vitest, { encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
});
