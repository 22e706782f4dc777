// A room as a Tiled JSON map, which imports again as the same room.

import { splitAddress } from '../data/address.ts';
import { fromBase64, textIn } from '../data/decode.ts';
import { refuse } from '../data/problem.ts';
import { lookOfRoom } from '../kinds/dungeons/home.ts';
import type { Room } from '../kinds/rooms/schema.ts';
import { doorBox } from '../kinds/rooms/shape.ts';
import { FLOOR, WALL } from '../kinds/tiles/symbols.ts';
import { OUTSIDE, sizeOf, symbolAt } from '../math/grid.ts';
import { hashData, isRecord } from '../math/hash.ts';
import type { Content } from '../pack/content.ts';
import { type Exporter, jsonLines } from './exporter.ts';
import { DOOR_CLASS, propertiesOf } from './own-map.ts';
import { shownArt } from './tiled-art-layers.ts';
import { cellSideOf, decorLayers } from './tiled-decor.ts';
import { spriteTilesets, symbolTileset } from './tiled-tilesets.ts';

function objectsOf({ markers, doors }: Room, side: number) {
  const common = { name: '', rotation: 0, visible: true };
  return {
    Doors: doors.map((door, at) => {
      const { x, y, width, height } = doorBox(door);
      const box = { x: x * side, y: y * side, width: width * side, height: height * side };
      return {
        id: 1 + markers.length + at,
        type: DOOR_CLASS,
        ...box,
        ...common,
        properties: propertiesOf({ side: door.side }, isRecord(door.custom) ? door.custom : undefined),
      };
    }),
    Markers: markers.map(({ type, x, y, item, chance, pull, reach, custom }, at) => ({
      id: 1 + at,
      type,
      x: x * side,
      y: y * side,
      width: side,
      height: side,
      ...common,
      // An object with no class would be named after its layer.
      properties: propertiesOf({ type: type ? undefined : '', item, chance, pull, reach }, custom),
    })),
  };
}

function write(content: Content, id: string): string {
  const room = content.rooms[id]!;
  const { name, rows, tags, weight, mayBe, muted, custom } = room;
  const { width, height } = sizeOf(rows);
  const cells = Array.from({ length: width * height }, (_, at) =>
    symbolAt(rows, at % width, Math.floor(at / width)),
  );
  const known = Object.values(content.tiles)
    .map(({ symbol }) => symbol)
    .sort();
  const symbols = [...new Set([WALL, OUTSIDE, ...known, ...cells])].filter((symbol) => symbol !== FLOOR);
  if (symbols.length > 256) refuse(`rooms/${id} uses more than 256 symbols`);
  const { layers: decor, covered } = shownArt(content, id);
  const sheets = spriteTilesets(content, { ...room, decor }, symbols.length + 1);
  const side = cellSideOf({ ...room, decor }, sheets);
  let nextObject = room.markers.length + room.doors.length + 1;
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
    ...Object.entries(objectsOf(room, side)).map(([group, objects]) => ({
      type: 'objectgroup',
      name: group,
      draworder: 'topdown',
      objects,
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
    backgroundcolor: lookOfRoom(content, id).floorColor,
    nextlayerid: layers.length + 1,
    nextobjectid: nextObject,
    properties: propertiesOf({ name, tags, weight, mayBe, muted }, custom),
    tilesets: [
      symbolTileset(content, id, symbols, side, covered),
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
  summary: 'One room with its cells, markers, doors and art, and its tileset images beside it.',
  extension: 'tmj',
  // Tiled drops this key when it saves, so a map that was edited there is left alone.
  signature: /^\{\s*"generator": "Setpiece",\s*"type": "map"/,
  takes: ['rooms'],
  options: [],
  setApart,
  write(content, { address }) {
    const [only, other] = address ? [splitAddress(address).id] : Object.keys(content.rooms).sort();
    if (!only || other)
      refuse(only ? `a Tiled map holds one room; choose one, such as rooms/${only}` : 'there is no room');
    return write(content, only);
  },
};
