// Files that are derived from the schemas. `npm run generate` rewrites them; otherwise these tests find stale ones.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openPath } from '../cli/server/disk.ts';
import { jsonLines } from '../content/formats/exporter.ts';
import { exportContent } from '../content/formats/formats.ts';
import {} from '../content/kinds/kinds.ts';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { buildPack } from '../content/project/build.ts';
import { fieldManual } from '../content/project/field-manual.ts';
import { jsonSchemas } from '../content/project/json-schema.ts';
import { openFile } from '../content/project/open-file.ts';
import { contentOf } from '../content/project/project.ts';
import { starterProject } from '../content/starter/templates.ts';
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

test('the built-in items are the schemas’ defaults and the starter’s art', async () => {
  const { sprites, sounds, rooms } = starterProject().items;
  const constant = (name, type, value) => `export const ${name}: ${type} = ${JSON.stringify(value)};\n`;
  const sprite = (name, id) => constant(`${name}_SPRITE`, "ItemOf<'sprites'>", sprites[id]);
  const sound = (name, id) => constant(`${name}_SOUND`, "ItemOf<'sounds'>", sounds[id]);
  const text = [
    '// What a game uses where a pack names nothing. Written by `npm run generate`, so that games need no schemas.\n',
    "import type { ItemOf } from '../kinds/builtInKinds.ts';\n\n",
    constant('DEFAULT_SHIP', "ItemOf<'ships'>", builtInKinds.ships.schema.parse({})),
    constant('DEFAULT_ROUND', "ItemOf<'rounds'>", builtInKinds.rounds.schema.parse({})),
    constant('DEFAULT_DUNGEON', "ItemOf<'dungeons'>", builtInKinds.dungeons.schema.parse({})),
    constant('DEFAULT_ENEMY', "ItemOf<'enemies'>", builtInKinds.enemies.schema.parse({})),
    constant('DEFAULT_ROOM', "ItemOf<'rooms'>", rooms['proving-ground']),
    constant('DEFAULT_ARENA', "ItemOf<'rooms'>", rooms['open-field']),
    constant('DEFAULT_MENU', "ItemOf<'menus'>", builtInKinds.menus.schema.parse({})),
    sprite('BUTTON', 'button'),
    sprite('FRUIT', 'apple'),
    sound('CHIME', 'chime'),
    sound('EAT', 'gulp'),
    ...[
      ['BALL', 'ball'],
      ['ENEMY', 'clod'],
      ['CHEST', 'chest'],
      ['HEART', 'heart'],
      ['LOOT', 'gold'],
    ].map(([name, id]) => sprite(name, id)),
    ...[
      ['FLING', 'whoosh'],
      ['BOUNCE', 'knock'],
      ['THUD', 'thud'],
      ['HURT', 'ouch'],
      ['WIND_UP', 'charge'],
      ['DEBUFF', 'curse'],
    ].map(([name, id]) => sound(name, id)),
    sprite('SHIP', 'interceptor'),
    sprite('BULLET', 'bolt'),
    sprite('ALIEN', 'moth'),
    sprite('UFO', 'saucer'),
    sprite('ENEMY_SHOT', 'plasma'),
    sprite('PICKUP', 'rapid-capsule'),
    sound('ENEMY_SHOT', 'zap'),
    sound('GRAZE', 'clink'),
    sound('SWOOP', 'dive'),
    sound('UFO', 'warble'),
    sound('PICKUP', 'power-up'),
    sound('DEATH', 'crash'),
    sound('LOST', 'game-over'),
    sound('SHOT', 'shot'),
    sound('HIT', 'pop'),
    sound('OPENING', 'ready'),
    sound('FANFARE', 'fanfare'),
    sound('PERFECT', 'perfect'),
  ].join('');
  await expect(text).toMatchFileSnapshot('../content/builtin/items.ts');
});

test('the manual of fields is current', async () => {
  await expect(fieldManual(builtInKinds)).toMatchFileSnapshot('../docs/fields.md');
});

test("the Phaser example's types are current", async () => {
  const { project } = openPath('examples/phaser/content');
  await expect(textOf(exportContent(contentOf(project), 'types'))).toMatchFileSnapshot(
    '../examples/phaser/pack-types.ts',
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
