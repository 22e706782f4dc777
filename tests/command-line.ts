// The command line as a person runs it, in a folder that lasts as long as one file of tests.

import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { ensureCli } from '../scripts/ensure-built.js';

const program = await ensureCli();

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'setpiece-cli-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  const at = (path) => join(folder, path);
  const command = (line) => [
    process.execPath,
    [program, ...line.split(' ').filter(Boolean)],
    { cwd: folder, encoding: 'utf8' },
  ];
  const cli = (line) => spawnSync(...command(line));
  return {
    folder,
    at,
    read: (path) => readFileSync(at(path), 'utf8'),
    /** Text and bytes are written as they are, and anything else as JSON. Gives the whole path. */
    write: (path, value) => {
      mkdirSync(dirname(at(path)), { recursive: true });
      const isRaw = typeof value === 'string' || value instanceof Uint8Array;
      writeFileSync(at(path), isRaw ? value : JSON.stringify(value));
      return at(path);
    },
    cli,
    json: (line) => JSON.parse(cli(`${line} --json`).stdout),
    /** For a command that goes on running. */
    start: (line) => spawn(...command(line)),
  };
}
