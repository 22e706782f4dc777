// Running the command line, with the CPU time and memory that it took.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export function run(cli, ...words) {
  const { status, output } = spawnSync(process.execPath, ['--import', REPORT_USAGE, cli, ...words], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [, said, complaint, usage] = output;
  assert.equal(status, 0, said + complaint);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  return { said, seconds: (userCPUTime + systemCPUTime) / 1e6, mb: maxRSS / 1000 };
}
