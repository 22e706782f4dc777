import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProgram } from '../../cli/program.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import { builtInGames } from '../../runtime/games/games.ts';
import { dungeon, load, play, rolls, waves } from './program.ts';

const text = (path) => readFileSync(path, 'utf8');

const exportsOf = (path) =>
  [...text(path).matchAll(/^export (type )?\{([^}]*)\}/gm)].flatMap(([, type = '', names]) =>
    names.split(',').flatMap((name) => (name.trim() ? type + name.trim() : [])),
  );

const usageOf = (command) => [
  [
    command.name(),
    ...command.registeredArguments.map((each) => (each.required ? each.name() : `[${each.name()}]`)),
  ].join(' '),
  ...command.options.flatMap(({ flags, argChoices = [] }) => [
    `${command.name()} ${flags.replace(/ <.*/, ' <value>')}`,
    ...argChoices.map((choice) => `${command.name()} ${flags.replace(/<.*/, choice)}`),
  ]),
];

test('the public names are those of the list, from which no line may ever be taken', async () => {
  const { exports, bin } = JSON.parse(text('package.json'));
  const program = await createProgram({ kinds: builtInKinds, games: builtInGames });
  const names = [
    ...Object.keys(exports).map((path) => `entry: setpiece${path.slice(1)}`),
    ...exportsOf('content/index.ts').map((name) => `setpiece: ${name}`),
    ...exportsOf('runtime/index.ts').map((name) => `setpiece/runtime: ${name}`),
    ...exportsOf('runtime/game.ts').map((name) => `setpiece/game: ${name}`),
    ...exportsOf('runtime/link/index.ts').map((name) => `setpiece/link: ${name}`),
    ...Object.keys(bin).map((name) => `program: ${name}`),
    ...[program, ...program.commands].flatMap(usageOf).map((usage) => `command: ${usage}`),
  ];
  await expect(`${names.sort().join('\n')}\n`).toMatchFileSnapshot('public-api.txt');
});

test('a program written for the first release gives the results that it gave', () => {
  const pack = load(text('tests/frozen/format-1/pack.json'));
  const results = { waves: waves(pack), dungeon: dungeon(pack), rolls: rolls(pack), play: play(pack) };
  expect(results).toEqual(JSON.parse(text('tests/frozen/format-1/program-results.json')));
  expect(load('{}')).toEqual([expect.stringMatching(/^error,/)]);
});
