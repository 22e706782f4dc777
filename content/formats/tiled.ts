// A room as a Tiled JSON map, which imports again as the same room; or a whole generated dungeon.
//
// Tiled draws a tile at its own size, so frames of any other size than a cell's are tile objects. Properties that
// start with `setpiece.` hold the room's own fields. Packed frames of a WebP or JPEG sheet are blank in Tiled.

import { mapValues, pick } from 'es-toolkit';
import { splitAddress } from '../data/address.ts';
import { fromBase64, textIn } from '../data/decode.ts';
import { DECOR_LIMITS } from '../data/limits.ts';
import { refuse } from '../data/problem.ts';
import type { RoomLook } from '../fields/look.ts';
import { generateDungeon } from '../kinds/dungeons/dungeon.ts';
import { lookOfRoom } from '../kinds/dungeons/home.ts';
import { FLOOR, WALL } from '../kinds/tiles/symbols.ts';
import { OUTSIDE, sizeOf, symbolAt } from '../math/grid.ts';
import { hashData } from '../math/hash.ts';
import type { Content } from '../pack/content.ts';
import { type Exporter, jsonLines } from './exporter.ts';
import { propertiesOf } from './own-map.ts';
import { type ShownArt, shownArt, shownFloorArt } from './tiled-art-layers.ts';
import { cellSideOf, decorLayers } from './tiled-decor.ts';
import { doorObject, floorObjects, floorRows, type MapObject, markerObject } from './tiled-floor.ts';
import { spriteTilesets, symbolTileset } from './tiled-tilesets.ts';

interface MapContents extends ShownArt {
  rows: string[];
  look: RoomLook;
  /** By layer. */
  objects: Record<string, MapObject[]>;
  properties: object[];
}

function roomContents(content: Content, id: string): MapContents {
  const { name, rows, tags, weight, mayBe, muted, custom, doors, markers } = content.rooms[id]!;
  return {
    rows,
    look: lookOfRoom(content, id),
    ...shownArt(content, id),
    objects: { Doors: doors.map((door) => doorObject(door)), Markers: markers.map(markerObject) },
    properties: propertiesOf({ name, tags, weight, mayBe, muted }, custom),
  };
}

function floorContents(content: Content, id: string, seed: number): MapContents {
  const dungeon = generateDungeon(content, id, seed);
  const { width, height } = dungeon;
  if (Math.max(width, height) > DECOR_LIMITS.side)
    refuse(
      `is ${width} × ${height} cells with seed ${seed}, past the limit of ${DECOR_LIMITS.side} a side in a Tiled map; export it as baked`,
      '',
      `dungeons/${id}`,
    );
  const { name, zones, custom } = content.dungeons[id]!;
  return {
    rows: floorRows(dungeon),
    look: zones[0]!,
    ...shownFloorArt(content, dungeon),
    objects: floorObjects(dungeon),
    properties: propertiesOf({ name, dungeon: id, seed }, custom),
  };
}

function write(
  content: Content,
  { rows, look, layers: decor, covered, objects, properties }: MapContents,
): string {
  const { width, height } = sizeOf(rows);
  const cells = Array.from({ length: width * height }, (_, at) =>
    symbolAt(rows, at % width, Math.floor(at / width)),
  );
  const known = Object.values(content.tiles)
    .map(({ symbol }) => symbol)
    .sort();
  const symbols = [...new Set([WALL, OUTSIDE, ...known, ...cells])].filter((symbol) => symbol !== FLOOR);
  if (symbols.length > 256) refuse('a Tiled map can hold at most 256 symbols');
  const sheets = spriteTilesets(content, decor, symbols.length + 1);
  const side = cellSideOf({ rows, decor }, sheets);
  let nextObject = 1;
  const art = { sheets, side, size: { width, height }, nextId: () => nextObject++ };

  const gridOf = (layerName: string, data: number[]) => ({
    type: 'tilelayer',
    name: layerName,
    width,
    height,
    data,
  });
  const artOf = (isAbove: boolean, isFloor = false) =>
    decor
      .filter((layer) => layer.isAbove === isAbove && layer.isFloor === isFloor)
      .flatMap((layer) => decorLayers(layer, art));
  const only = (isWanted: (symbol: string) => boolean) =>
    cells.map((symbol) => (isWanted(symbol) ? symbols.indexOf(symbol) + 1 : 0));
  const inPixels = ({ name = '', ...object }: MapObject) => ({
    id: art.nextId(),
    name,
    ...object,
    ...mapValues(pick(object, ['x', 'y', 'width', 'height']), (length) => length * side),
    rotation: 0,
    visible: true,
  });
  const layers = [
    ...artOf(false, true),
    gridOf(
      'Tiles',
      only((symbol) => symbol !== WALL),
    ),
    gridOf(
      'Walls',
      only((symbol) => symbol === WALL),
    ),
    ...artOf(false),
    ...Object.entries(objects).map(([group, members]) => ({
      type: 'objectgroup',
      name: group,
      draworder: 'topdown',
      objects: members.map(inPixels),
    })),
    ...artOf(true),
  ].map((layer, at) => ({ id: at + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));

  const map = {
    generator: 'Setpiece',
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: side,
    tileheight: side,
    backgroundcolor: look.floorColor,
    nextlayerid: layers.length + 1,
    nextobjectid: nextObject,
    properties,
    tilesets: [
      symbolTileset(content, look, symbols, side, covered),
      ...[...sheets.values()].map(({ tileset }) => tileset),
    ],
    layers,
  };
  return `${jsonLines(map, 3)}\n`;
}

/** Tiled shows no image that is a data URL. */
function setApart(whole: Uint8Array) {
  const beside = new Map<string, Uint8Array>();
  const text = textIn(whole).replace(
    /"image": "data:image\/(\w+);base64,([^"]*)"/g,
    (_, type: string, data: string) => {
      const name = `tileset-${hashData(data)}.${type}`;
      beside.set(name, fromBase64(data));
      return `"image": "${name}"`;
    },
  );
  return { bytes: new TextEncoder().encode(text), beside };
}

export const tiledFormat: Exporter = {
  label: 'Tiled map',
  summary: 'One room, or a whole dungeon for one seed, with its art. The tileset images go beside it.',
  extension: 'tmj',
  // Tiled drops this key when it saves, so a map that was edited there is left alone.
  signature: /^\{\s*"generator": "Setpiece",\s*"type": "map"/,
  takes: ['rooms', 'dungeons'],
  options: ['seeds'],
  takesOneSeed: true,
  setApart,
  write(content, { address, seeds }) {
    if (address?.startsWith('dungeons/'))
      return write(content, floorContents(content, splitAddress(address).id, seeds.first));
    const [only, other] = address ? [splitAddress(address).id] : Object.keys(content.rooms).sort();
    if (!only || other)
      refuse(only ? `a Tiled map holds one room; choose one, such as rooms/${only}` : 'there is no room');
    return write(content, roomContents(content, only));
  },
};
