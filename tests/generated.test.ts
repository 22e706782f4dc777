// Files that are derived from the code. `npm run generate` rewrites them; otherwise these tests find stale ones.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProgram } from '../cli/program.ts';
import { openPath } from '../cli/server/disk.ts';
import { LIMITS } from '../content/data/limits.ts';
import { libraryFiles } from '../content/formats/csharp-library.ts';
import { jsonLines } from '../content/formats/exporter.ts';
import { exportContent, exporters } from '../content/formats/formats.ts';
import {} from '../content/kinds/kinds.ts';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { TICKS_PER_SECOND } from '../content/math/time.ts';
import { buildPack } from '../content/project/build.ts';
import { fieldManual } from '../content/project/field-manual.ts';
import { jsonSchemas } from '../content/project/json-schema.ts';
import { contentOf } from '../content/project/project.ts';
import { openFile } from '../content/project/zip.ts';
import { MOST_TICKS } from '../content/recording/recording.ts';
import { starterProject } from '../content/starter/templates.ts';
import { builtInGames } from '../runtime/games/games.ts';
import { apiPage, checksPage, commandsPage, limitsPage, sourcesIn } from '../scripts/reference-pages.js';
import { townPack } from './dotnet/town.ts';
import { UNITY_PACKAGE, unityMetaFiles } from './dotnet/unity-package.ts';
import { GENERATED_PAGES } from './manual.ts';
import { bytesOf, textOf } from './packs.ts';
import { vectorPack } from './vectors/pack.ts';
import { samplers } from './vectors/samplers.ts';

test.each(Object.entries(jsonSchemas(builtInKinds)))(
  'the published JSON Schema for %s is current',
  async (name, schema) => {
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
      `../public/schema/${name}.schema.json`,
    );
  },
);

/** Each constant is the starter's item of this id, or with none its schema's defaults. */
const BUILT_IN = {
  ships: { DEFAULT_SHIP: '' },
  rounds: { DEFAULT_ROUND: '' },
  campaigns: { DEFAULT_CAMPAIGN: '' },
  dungeons: { DEFAULT_DUNGEON: '' },
  enemies: { DEFAULT_ENEMY: '' },
  menus: { DEFAULT_MENU: '' },
  rooms: { DEFAULT_ROOM: 'proving-ground', DEFAULT_ARENA: 'open-field' },
  sprites: {
    BUTTON_SPRITE: 'button',
    FRUIT_SPRITE: 'apple',
    BALL_SPRITE: 'ball',
    ENEMY_SPRITE: 'clod',
    CHEST_SPRITE: 'chest',
    HEART_SPRITE: 'heart',
    LOOT_SPRITE: 'gold',
    SHIP_SPRITE: 'interceptor',
    BULLET_SPRITE: 'bolt',
    ALIEN_SPRITE: 'moth',
    UFO_SPRITE: 'saucer',
    ENEMY_SHOT_SPRITE: 'plasma',
    PICKUP_SPRITE: 'rapid-capsule',
  },
  sounds: {
    CHIME_SOUND: 'chime',
    EAT_SOUND: 'gulp',
    FLING_SOUND: 'whoosh',
    BOUNCE_SOUND: 'knock',
    THUD_SOUND: 'thud',
    HURT_SOUND: 'ouch',
    WIND_UP_SOUND: 'charge',
    DEBUFF_SOUND: 'curse',
    ENEMY_SHOT_SOUND: 'zap',
    GRAZE_SOUND: 'clink',
    SWOOP_SOUND: 'dive',
    UFO_SOUND: 'warble',
    PICKUP_SOUND: 'power-up',
    DEATH_SOUND: 'crash',
    LOST_SOUND: 'game-over',
    SHOT_SOUND: 'shot',
    HIT_SOUND: 'pop',
    OPENING_SOUND: 'ready',
    FANFARE_SOUND: 'fanfare',
    PERFECT_SOUND: 'perfect',
  },
};

test.each(Object.entries(BUILT_IN))('the built-in %s are current', async (kind, ids) => {
  const items = starterProject(builtInKinds).items[kind];
  const lines = Object.entries(ids).map(
    ([name, id]) =>
      `export const ${name}: ItemOf<'${kind}'> = ${JSON.stringify(id ? items[id] : builtInKinds[kind].schema.parse({}))};\n`,
  );
  await expect(`// What a game uses where a pack names nothing. Written by \`npm run generate\`, so that games need no schemas.
import type { ItemOf } from '../../pack/content.ts';

${lines.join('')}`).toMatchFileSnapshot(`../content/kinds/${kind}/built-in.ts`);
});

const WRITERS = {
  'docs/api.md': apiPage,
  'docs/checks.md': () => checksPage(builtInKinds),
  'docs/commands.md': async () =>
    commandsPage(await createProgram({ kinds: builtInKinds, games: builtInGames }), exporters),
  'docs/fields.md': () => fieldManual(builtInKinds),
  'docs/limits.md': () => limitsPage({ LIMITS, MOST_TICKS, TICKS_PER_SECOND }),
};

test.each(GENERATED_PAGES)('%s is current', async (page) => {
  await expect(await WRITERS[page]()).toMatchFileSnapshot(`../${page}`);
});

test('every check that a kind makes is described', () => {
  // Where a name is passed along as an argument, it is known by its hyphen.
  const names = sourcesIn('content/kinds').flatMap(
    ({ path, text }) =>
      text.match(
        /(checks|proof|findings|ways)\.ts$/.test(path)
          ? /(?<=check: ')[a-z]+(?=')|(?<=')[a-z]+(-[a-z]+)+(?=')/g
          : /(?<=check: ')[a-z-]+/g,
      ) ?? [],
  );
  const page = checksPage(builtInKinds);
  expect(names.length).toBeGreaterThan(60);
  expect(names.filter((name) => !page.includes(`| \`${name}\` |`))).toEqual([]);
});

test.each([
  ['phaser', 'pack-types.ts'],
  ['twin-stick', 'src/pack-types.ts'],
])("the %s example's types are current", async (example, file) => {
  const { project } = openPath(builtInKinds, `examples/${example}/content`);
  await expect(textOf(exportContent(project.kinds, contentOf(project), 'types'))).toMatchFileSnapshot(
    `../examples/${example}/${file}`,
  );
});

test('the pack of the published vectors is current', async () => {
  const { bytes } = buildPack(openFile(builtInKinds, bytesOf(JSON.stringify(vectorPack))));
  await expect(textOf(bytes)).toMatchFileSnapshot('../public/vectors/pack.json');
});

// What a sampler returns for a seed is part of the API: a change to one of these files breaks every port.
test.each(Object.entries(samplers))('the published %s vectors are current', async (name, sampler) => {
  const { tolerance, inputs } = sampler;
  const cases = inputs.map((input) => ({ input, output: sampler.run(vectorPack, input) }));
  await expect(`${jsonLines({ tolerance, cases }, 4)}\n`).toMatchFileSnapshot(
    `../public/vectors/${name}.json`,
  );
});

test('the list of formats that games download is that of the kinds', async () => {
  const names = Object.keys(builtInKinds);
  const imports = names
    .toSorted()
    .map((name) => `import { format as ${name} } from './${name}/schema.ts';\n`);
  const text = readFileSync('content/kinds/formats.ts', 'utf8')
    .replace(/(^import \{ format .*\n)+/m, imports.join(''))
    .replace(/(?<=formats = \{\n)[^}]*/, names.map((name) => `  ${name},\n`).join(''));
  await expect(text).toMatchFileSnapshot('../content/kinds/formats.ts');
});

test('the list of rules that players download is that of the games', async () => {
  const ids = builtInGames.map(({ id }) => id);
  await expect(`// The rules of the games in games.ts, without their bots and tools. Written by \`npm run generate\`.

${ids
  .toSorted()
  .map((id) => `import { rules as ${id} } from './${id}/rules.ts';\n`)
  .join('')}
export const builtInRules: [${ids.map((id) => `typeof ${id}`).join(', ')}] = [${ids.join(', ')}];
`).toMatchFileSnapshot('../runtime/games/rules.ts');
});

test("the C# library's classes are current", async () => {
  for (const [name, text] of Object.entries(libraryFiles(builtInKinds)))
    await expect(text).toMatchFileSnapshot(`../${UNITY_PACKAGE}/Items/${name}`);
});

test('each file of the Unity package has its .meta file', async () => {
  for (const [path, text] of unityMetaFiles(Object.keys(libraryFiles(builtInKinds))))
    await expect(text).toMatchFileSnapshot(`../${UNITY_PACKAGE}/${path}`);
});

test('the export that the C# tests compile is current', async () => {
  await expect(textOf(exportContent(builtInKinds, townPack(), 'csharp'))).toMatchFileSnapshot(
    '../engines/dotnet/Probe/Town.g.cs',
  );
});
