import { on, once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { scratchFolder } from '../tests/command-line.ts';
import { bytesOf, pathOf, rawPack, walledRoom } from '../tests/packs.ts';
import { exportAs } from './export.ts';
import { init } from './init.ts';
import { replaceFile } from './server/disk.ts';
import { watchCommand } from './watch.ts';

const { at, read, write, cli, json, start } = scratchFolder();
/** In one step, so that each is exactly one change. */
const save = (path, value) =>
  replaceFile(at(path), bytesOf(typeof value === 'string' ? value : JSON.stringify(value)));

const lineTo = (x) => ({
  formatVersion: 1,
  lanes: [
    {
      ships: 1,
      path: pathOf([
        [0, 0],
        [x, 0],
      ]),
    },
  ],
});
const packTo = (x) => rawPack({ patterns: { p: lineTo(x) } });

test('export hands its options to the format', () => {
  const dungeons = { descent: { zones: [{ rooms: 2, chests: 0 }] } };
  save('game.json', rawPack({ rooms: { hall: walledRoom(9, 9) }, dungeons }));
  const { status, stdout } = cli(
    'export game.json --format baked -o b.json --size 390x844 --y-axis up --seeds 3..4 --json',
  );
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { problems: [], file: 'b.json', format: 'baked', bytes: Buffer.byteLength(read('b.json')) },
  ]);
  expect(JSON.parse(read('b.json'))).toMatchObject({
    field: { width: 390, height: 844 },
    yAxis: 'up',
    dungeons: { descent: { layouts: [{ seed: 3 }, { seed: 4 }] } },
  });
});

test('an option that the format does not take is bad usage, and a missing item is bad content', () => {
  save('one.json', packTo(300));
  const misused = cli('export one.json --format svg -o no.svg --seeds 1..2 --json');
  expect([misused.status, JSON.parse(misused.stdout).problems[0].message]).toEqual([
    2,
    'the svg format takes no seeds',
  ]);
  expect(cli('export one.json patterns/q --format svg -o no.svg')).toMatchObject({
    status: 1,
    stderr: 'error: patterns/q: does not exist\n',
  });
  expect(existsSync(at('no.svg'))).toBe(false);
});

test.each(['baked', 'godot', 'phaser', 'svg'])('%s replaces its own output, and not the pack', (format) => {
  save('own.json', packTo(300));
  for (const _ of ['write', 'replace']) exportAs(builtInKinds, at('own.json'), format, at(format), {});
  expect(() => exportAs(builtInKinds, at('own.json'), format, at('own.json'), {})).toThrow(/left alone/);
  expect(JSON.parse(read('own.json')).format).toBe('setpiece');
});

test('build --watch reports each change on a line, waits out errors, and stops cleanly', async () => {
  init(builtInKinds, at('live'), 'empty');
  save('live/patterns/p.json', lineTo(150));
  const child = start('build live -o live/pack.json --watch --json');
  onTestFinished(() => void child.kill());
  const lines = on(createInterface({ input: child.stdout }), 'line');
  const next = async () => JSON.parse((await lines.next()).value[0]);
  const builtEnd = () => JSON.parse(read('live/pack.json')).patterns.p.lanes[0].path[1].x;

  // The pack lies in the watched folder. Were writing it a change, a later report would be a repeat of this one.
  expect([(await next()).file, builtEnd()]).toEqual(['live/pack.json', 0.25]);
  save('live/patterns/p.json', '{ "lanes": ');
  expect((await next()).problems[0]).toMatchObject({ severity: 'error', file: 'patterns/p.json' });
  expect(builtEnd()).toBe(0.25);
  save('live/patterns/p.json', lineTo(300));
  expect([(await next()).file, builtEnd()]).toEqual(['live/pack.json', 0.5]);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a watched pack may be replaced, deleted and put back, and a crash does not end the watch', async () => {
  save('watched.json', packTo(150));
  const run = vi.fn(() => exportAs(builtInKinds, at('watched.json'), 'svg', at('watched.svg'), {}));
  let onReport = (_report) => {};
  onTestFinished(await watchCommand(builtInKinds, at('watched.json'), run, (report) => onReport(report)));
  const after = (change) =>
    new Promise((resolve) => {
      onReport = resolve;
      change();
    });
  expect(read('watched.svg')).toContain('L150 0');

  expect((await after(() => rmSync(at('watched.json')))).problems[0].message).toBe('does not exist');
  run.mockImplementationOnce(() => {
    throw new TypeError('a bug');
  });
  expect((await after(() => save('watched.json', packTo(200)))).problems[0].message).toBe('TypeError: a bug');
  await after(() => writeFileSync(at('watched.json'), JSON.stringify(packTo(450))));
  expect(read('watched.svg')).toContain('L450 0');
});

test('a path that is not there is refused, not watched', async () => {
  await expect(watchCommand(builtInKinds, at('nowhere'), vi.fn(), vi.fn())).rejects.toThrow(/does not exist/);
});

test('assets go to a folder, which a later export replaces only where nobody has changed a file', () => {
  write('art/setpiece.json', { formatVersion: 2, id: 'art' });
  const paint = (color) =>
    write('art/sprites/dot.json', {
      formatVersion: 2,
      palette: [{ symbol: 'r', color }],
      frames: [{ rows: ['r'] }],
    });
  const line = 'export art --format assets -o files';
  paint('#ff0000');
  expect(json(line).files).toEqual(['dot.png', 'dot.json']);
  const red = read('files/dot.png');
  paint('#00ff00');
  expect([cli(line).status, read('files/dot.png') === red]).toEqual([0, false]);
  write('files/dot.png', 'repainted');
  expect([cli(line).status, read('files/dot.png')]).toEqual([1, 'repainted']);
});
