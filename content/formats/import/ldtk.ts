// An LDtk project's levels, wherever it keeps them.

import { cached } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { imageSize } from '../../kinds/sprites/sheet.ts';
import { ORIGIN } from '../../math/vector.ts';
import type { Importer, Layer, Level, TileSheet } from './importer.ts';
import { type Definitions, fieldsOf, layerOf } from './ldtk-layers.ts';
import { countIn, type Json, listOf, numberIn, pairIn, recordOf, recordsOf, textOf } from './loose-json.ts';
import { checkRoomSize, naming, type Reading } from './reading.ts';
import { stemOf } from './sources.ts';
import { cropped, emptyLayer, repeated, stampOf, wholeImage } from './stamps.ts';

const BACKUP = /_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d[^/]*\/.*\.ldtkl?$|\.backup\.ldtk$/;

/** Among some paths, what LDtk has written on its own beside a project: backups, and exports for other tools. */
export function ldtkOutputAmong(paths: readonly string[]): Set<string> {
  const projects = new Set(paths.filter((path) => path.endsWith('.ldtk') && !BACKUP.test(path)));
  const isExport = (path: string) =>
    [...path.matchAll(/\/(backups|simplified|tiled)(?=\/)/g)].some(({ index }) =>
      projects.has(`${path.slice(0, index)}.ldtk`),
    );
  return new Set(projects.size > 0 ? paths.filter((path) => isExport(path) || BACKUP.test(path)) : []);
}

function tilesetOf(raw: Json, file: string, reading: Reading) {
  const [side, margin, spacing] = [
    countIn(raw, 'tileGridSize'),
    numberIn(raw, 'padding', 0),
    numberIn(raw, 'spacing', 0),
  ];
  const tileset: TileSheet = {
    name: textOf(raw.identifier),
    imageName: textOf(raw.relPath) || textOf(raw.embedAtlas),
    ...reading.image(file, textOf(raw.relPath)),
    tile: { width: side, height: side },
    margin: { x: margin, y: margin },
    spacing: { x: spacing, y: spacing },
    used: { x: 0, y: 0 },
  };
  const tags = new Map<unknown, string[]>();
  for (const { enumValueId, tileIds } of recordsOf(raw.enumTags))
    for (const id of listOf(tileIds)) cached(tags, id, () => []).push(textOf(enumValueId));
  return { tileset, tags, raw };
}

function definitionsOf(project: Json, file: string, reading: Reading): Definitions {
  const { layers, tilesets } = recordOf(project.defs);
  return {
    file,
    gridSize: 'defaultGridSize' in project ? countIn(project, 'defaultGridSize') : undefined,
    layers: new Map(recordsOf(layers).map((layer) => [layer.uid, layer])),
    tilesets: new Map(recordsOf(tilesets).map((raw) => [raw.uid, tilesetOf(raw, file, reading)])),
    backgrounds: new Map(),
  };
}

function backgroundOf(
  raw: Json,
  { grid }: Level,
  { file, backgrounds }: Definitions,
  reading: Reading,
): Layer {
  const path = textOf(raw.bgRelPath);
  const whole = cached(backgrounds, path, () => wholeImage(reading, file, path));
  const place = recordOf(raw.__bgPos);
  const size = imageSize(whole.image) ?? grid.cell;
  const isRepeated = raw.bgPos === 'Repeat';
  const [x = 0, y = 0, width = size.width, height = size.height] = listOf(
    isRepeated ? [] : place.cropRect,
  ).map((length) => numberIn({ cropRect: length }, 'cropRect'));
  const part = { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
  const image = cached(backgrounds, `${path}\n${Object.values(part).join()}`, () =>
    cropped(reading, whole, part),
  );
  const scale = pairIn(isRepeated ? {} : place, 'scale', [1, 1]);
  const area = { ...ORIGIN, width: countIn(raw, 'pxWid'), height: countIn(raw, 'pxHei') };
  const corner = isRepeated
    ? {
        x: numberIn(raw, 'bgPivotX', 0) * (area.width - width),
        y: numberIn(raw, 'bgPivotY', 0) * (area.height - height),
      }
    : pairIn(place, 'topLeftPx', [0, 0]);
  const stamp = stampOf(image, 0, { ...corner, width: width * scale.x, height: height * scale.y });
  const art = repeated(stamp, area, { x: isRepeated, y: isRepeated });
  return { ...emptyLayer('Background image', 'image', grid), art };
}

function levelOf(raw: Json, file: string, definitions: Definitions, reading: Reading): Level {
  if (!Array.isArray(raw.layerInstances)) refuse('has no "layerInstances"');
  const instances = recordsOf(raw.layerInstances).reverse();
  const side = definitions.gridSize ?? countIn(instances[0] ?? {}, '__gridSize', 16);
  const [columns, rows] = [Math.ceil(countIn(raw, 'pxWid') / side), Math.ceil(countIn(raw, 'pxHei') / side)];
  const level: Level = {
    type: 'level',
    file,
    name: textOf(raw.identifier) || stemOf(file),
    grid: { origin: ORIGIN, cell: { width: side, height: side }, columns, rows },
    layers: [],
    properties: fieldsOf(raw),
  };
  // The room may yet take a coarser layer's grid.
  const coarsest = instances.reduce((most, layer) => Math.max(most, countIn(layer, '__gridSize')), side);
  checkRoomSize(Math.ceil(countIn(raw, 'pxWid') / coarsest), Math.ceil(countIn(raw, 'pxHei') / coarsest));
  for (const layer of instances)
    level.layers.push(
      naming(file, `layer "${textOf(layer.__identifier)}"`, () => layerOf(layer, raw, definitions, reading)),
    );
  if (raw.bgRelPath) level.layers.unshift(backgroundOf(raw, level, definitions, reading));
  return level;
}

export const ldtkImporter: Importer = {
  recognises: ({ json = {} }) => 'layerInstances' in json || ('defs' in json && 'jsonVersion' in json),
  read({ path, json = {} }, reading) {
    const definitions = definitionsOf(json, path, reading);
    if (!json.defs) {
      reading.note(path, 'came without its .ldtk project, so it has no art and its values have no names');
      return [levelOf(json, path, definitions, reading)];
    }
    const levels = [json, ...recordsOf(json.worlds)].flatMap((world) => recordsOf(world.levels));
    if (levels.length === 0) refuse('has no levels');
    return levels.flatMap((level) => {
      const isExternal = !level.layerInstances && level.externalRelPath;
      const file = isExternal
        ? reading.follow(path, textOf(level.externalRelPath), 'level file')
        : { path, json: level };
      if (!file) return [];
      return naming(file.path, `level "${textOf(level.identifier)}"`, () =>
        levelOf(file.json ?? refuse('is not an LDtk level'), file.path, definitions, reading),
      );
    });
  },
};
