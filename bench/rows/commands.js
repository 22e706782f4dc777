import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureCli } from '../../scripts/ensure-built.js';
import { run } from '../command.js';
import { importLibrary } from '../lab.js';
import { mapSides, median, takeTurns } from '../measure.js';
import { growth, packOfSize, SIZES } from '../projects.js';

export async function* measure() {
  const [library, cli] = [await importLibrary(), await ensureCli()];
  const scratch = mkdtempSync(join(tmpdir(), 'setpiece-bench-'));
  const folderOf = (size) => join(scratch, `${size}`);
  try {
    for (const size of SIZES) {
      const pack = packOfSize(library, size);
      writeFileSync(`${folderOf(size)}.json`, JSON.stringify(pack));
      run(cli, 'unpack', `${folderOf(size)}.json`, folderOf(size));
    }
    const commands = {
      check(size) {
        const usage = run(cli, 'check', folderOf(size));
        assert.match(usage.said.replaceAll(',', ''), new RegExp(`Checked ${size} items`));
        return usage;
      },
      build(size) {
        const file = `${folderOf(size)}.built.json`;
        const usage = run(cli, 'build', folderOf(size), '-o', file);
        const pack = JSON.parse(readFileSync(file, 'utf8'));
        assert.equal(
          Object.keys(library.builtInKinds).flatMap((kind) => Object.keys(pack[kind] ?? {})).length,
          size,
        );
        return usage;
      },
    };
    for (const [name, command] of Object.entries(commands)) {
      const runs = await takeTurns(
        3,
        Object.fromEntries(SIZES.map((size) => [`${size} items`, () => command(size)])),
      );
      const medians = (key) => mapSides(runs, (list) => median(list.map((usage) => usage[key])));
      yield growth(`The CPU time of \`setpiece ${name}\``, 's', medians('seconds'), 12);
      yield growth(`The peak memory of \`setpiece ${name}\``, 'MB', medians('mb'), 12);
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
