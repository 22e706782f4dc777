import fs, { renameSync, rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { scratchFolder } from '../../tests/command-line.ts';
import { watchCommand } from '../watch.ts';
import { about, replaceFile } from './disk.ts';
import { watchProject } from './watch.ts';

const { at, read, write } = scratchFolder();
const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
const held = () => Object.assign(new Error('held'), { code: 'EPERM' });

function spyOnFs(name) {
  const spy = vi.spyOn(fs, name);
  syncBuiltinESMExports();
  onTestFinished(() => (spy.mockRestore(), syncBuiltinESMExports()));
  return spy;
}

test('only folders are watched, and they are followed when they are removed, moved and made again', async () => {
  const watch = spyOnFs('watch');
  const fill = (text) => (write('game/setpiece.json', {}), write('game/loot/gem.json', text));
  fill('first');
  write('game/src/game.js', '');
  let seen;
  const look = () => (seen = fs.existsSync(at('game/loot/gem.json')) ? read('game/loot/gem.json') : 'gone');
  onTestFinished(watchProject(builtInKinds, at('game'), look));
  expect(watch.mock.calls.map(([path]) => path)).toEqual([at('game'), at('game/loot')]);

  const removals = [
    async () => rmSync(at('game/loot'), { recursive: true }),
    async () => rmSync(at('game'), { recursive: true }),
    async () => renameSync(at('game'), at('moved')),
    async () => (rmSync(at('game'), { recursive: true }), soon(() => expect(seen).toBe('gone'))),
  ];
  for (const remove of removals) {
    await remove();
    for (const text of ['made again', 'edited']) {
      fill(text);
      await soon(() => expect(seen).toBe(text));
    }
  }
});

test('a file that another program holds for a moment is still replaced', () => {
  const refuse = () => {
    throw held();
  };
  spyOnFs('renameSync').mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  replaceFile(write('out.txt', 'old'), Buffer.from('new'));
  expect(read('out.txt')).toBe('new');
});

test('a watched command that the disk refuses is reported once, and tried again with no further change', async () => {
  let refusals = 2;
  const command = () =>
    about('pack.json', () => {
      if (refusals-- > 0) throw held();
      return { problems: [] };
    });
  const reports = [];
  onTestFinished(
    await watchCommand(builtInKinds, write('pack.json', {}), command, (report) => reports.push(report)),
  );
  await soon(() => expect(reports.map(({ problems }) => problems.length)).toEqual([1, 0]));
});
