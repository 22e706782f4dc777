// Through the command line, since its bundle plays faster than modules under test do.

import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ensureSimulateWorker } from '../../scripts/ensure-built.js';
import { scratchFolder } from '../command-line.ts';
import { SOAK, sized } from '../soak.ts';

const { at, cli } = scratchFolder();
cpSync('content/starter', at('starter'), { recursive: true });
await ensureSimulateWorker();

test.each([
  ['novice', '10%', '40%'],
  ['expert', '70%', '95%'],
])('the %s wins %s to %s of runs in the dungeon', SOAK, (bot, least, most) => {
  const seeds = `--seeds 1..${sized({ short: 20, long: 300 })}`;
  const limits = `--min-win-rate ${least} --max-win-rate ${most} --max-timeouts 0`;
  expect(cli(`simulate starter dungeons/descent --bot ${bot} ${seeds} ${limits}`)).toMatchObject({
    status: 0,
    stderr: '',
  });
});
