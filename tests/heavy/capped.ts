// Uses packs in another process, whose memory and time are capped, so that a hang or a flood fails one test.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { afterAll, beforeAll, expect } from 'vitest';

const MOST_MEGABYTES = 500;
/** Of processor time for one step, which other work on the machine does not add to. Steps take a fraction of it. */
const MOST_SECONDS = 15;

/** Gives a function that uses packs by their names, fails if that costs too much, and gives the steps that were taken. */
export function cappedUse(killAfterSeconds: number) {
  const folder = mkdtempSync(join(tmpdir(), 'setpiece-heavy-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  beforeAll(async () => {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      ssr: { noExternal: true },
      build: {
        ssr: join(import.meta.dirname, 'use-pack.ts'),
        outDir: folder,
        rolldownOptions: { output: { entryFileNames: 'use-pack.mjs' } },
      },
    });
  }, 60_000);

  return async (...packs: string[]) => {
    const child = spawn(
      process.execPath,
      [`--max-old-space-size=${MOST_MEGABYTES - 80}`, join(folder, 'use-pack.mjs'), ...packs],
      { timeout: killAfterSeconds * 1000 },
    );
    const [printed, errors, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    const lines = printed.split('\n').filter(Boolean);
    expect(status, `It stopped at ${lines.at(-1)}\n${errors.slice(0, 2000)}`).toBe(0);
    const steps = lines.map((line) => JSON.parse(line)).filter((step) => 'seconds' in step);
    expect(steps.filter((step) => step.seconds > MOST_SECONDS || step.megabytes > MOST_MEGABYTES)).toEqual(
      [],
    );
    return steps;
  };
}
