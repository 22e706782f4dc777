// A room as a Tiled JSON map, which imports again as the same room.
import { lookOfRoom, spriteGrid } from '../builtin/resolve.ts';
import type { Content } from '../kinds/kinds.ts';
import type { Room } from '../kinds/room.ts';
import type { Sprite } from '../kinds/sprite.ts';
import { hashData } from '../math/hash.ts';
import { own, splitAddress } from '../pack/address.ts';
import { fromBase64, toBase64 } from '../pack/base64.ts';
import { mediaIn } from '../pack/media.ts';
import { refuse } from '../pack/problem.ts';
import { decorCells } from '../sample/decor.ts';
import { doorBox, FLOOR, OUTSIDE, sizeOf, symbolAt, WALL } from '../sample/room-shape.ts';
import { type Exporter, jsonLines } from './exporter.ts';
import { DOOR_CLASS, JSON_FIELDS, OWN, WAY_OF_FLIPS } from './own-map.ts';
import { paintedPng, swatchesPng } from './png.ts';

const USUAL_CELL_PX = 32;
const OUTSIDE_COLOR = '#000000';
const PLAIN_TILE_COLOR = '#5cc8ff';

const dataUrlOf = (png: Uint8Array): string => `data:image/png;base64,${toBase64(png)}`;

function propertyOf(name: string, value: unknown) {
  if (typeof value !== 'number') return { name, type: typeof value === 'boolean' ? 'bool' : 'string', value };
  return { name, type: (value | 0) === value ? 'int' : 'float', value };
}

/** Plain custom values are properties of their own name, so that they can be edited in Tiled. */
function propertiesOf(fields: Record<string, unknown>, custom: Record<string, unknown> = {}) {
  const isPlain = ([key, value]: [string, unknown]) => typeof value !== 'object' && !key.startsWith(OWN);
  const nested = Object.entries(custom).filter((entry) => !isPlain(entry));
  return [
    ...Object.entries({ ...fields, custom: nested[0] && Object.fromEntries(nested) })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) =>
        propertyOf(OWN + key, JSON_FIELDS.includes(key) ? JSON.stringify(value) : value),
      ),
    ...Object.entries(custom)
      .filter(isPlain)
      .map(([key, value]) => propertyOf(key, value)),
  ];
}

/** One tile for each symbol but the floor, which is an empty cell. */
function symbolTileset(content: Content, id: string, symbols: string[], side: number) {
  const described = symbols.map((symbol) => {
    const [type, tile] = Object.entries(content.tiles).find(([, each]) => each.symbol === symbol) ?? [];
    if (symbol === WALL) return { symbol, type: 'wall', color: lookOfRoom(content, id).wallColor };
    if (symbol === OUTSIDE) return { symbol, type: 'outside', color: OUTSIDE_COLOR };
    return { symbol, type, color: tile?.color ?? PLAIN_TILE_COLOR, tile: tile && JSON.stringify(tile) };
  });
  return {
    firstgid: 1,
    name: 'Setpiece tiles',
    image: dataUrlOf(
      swatchesPng(
        described.map(({ color }) => color),
        side,
      ),
    ),
    imagewidth: side * symbols.length,
    imageheight: side,
    tilewidth: side,
    tileheight: side,
    columns: symbols.length,
    tilecount: symbols.length,
    margin: 0,
    spacing: 0,
    tiles: described.map(({ symbol, type, tile }, at) => ({
      id: at,
      type,
      properties: propertiesOf({ symbol, tile }),
    })),
  };
}

/** A sprite that is drawn in rows, as an image of its frames. */
function imageOfRows(sprite: Sprite) {
  const { width, height } = spriteGrid(sprite);
  const count = sprite.frames.length;
  const columns = count > 8 ? 8 : count;
  const colors = new Map(sprite.palette.map(({ symbol, color }) => [symbol, color]));
  const png = paintedPng({ width: width * columns, height: height * Math.ceil(count / columns) }, (x, y) => {
    const frame = sprite.frames[Math.floor(y / height) * columns + Math.floor(x / width)];
    return colors.get(frame?.rows[y % height]?.[x % width] ?? '');
  });
  return { data: dataUrlOf(png), width, height, columns, count, margin: 0, spacing: 0, cells: [] };
}

/** An image whose frames are not on a grid cannot be a tileset. */
function sheetsOf(content: Content, room: Room, firstgid: number) {
  const sheets = [...new Set(room.decor.map(({ sprite }) => sprite))].flatMap((id) => {
    const sprite = own(content.sprites, id);
    const image = sprite && (sprite.image ?? imageOfRows(sprite));
    if (!image?.data || image.cells.length > 0) return [];
    const { data, width, height, columns, count, margin, spacing } = image;
    const whole = mediaIn(fromBase64(data.slice(data.indexOf(',') + 1)), 'sprites');
    const tileset = {
      firstgid,
      name: sprite?.name || id,
      image: data,
      imagewidth: whole.width,
      imageheight: whole.height,
      tilewidth: width,
      tileheight: height,
      columns,
      tilecount: count,
      margin,
      spacing,
    };
    firstgid += count;
    return [[id, tileset] as const];
  });
  return new Map(sheets);
}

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
        properties: propertiesOf({ side: door.side }),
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
  const sheets = sheetsOf(content, room, symbols.length + 1);
  const side = Math.min([...sheets.values()][0]?.tilewidth ?? USUAL_CELL_PX, 256);

  const gridOf = (layerName: string, data: number[]) => ({
    type: 'tilelayer',
    name: layerName,
    width,
    height,
    data,
  });
  const artOf = (isAbove: boolean) =>
    room.decor.flatMap((layer) => {
      const sheet = sheets.get(layer.sprite);
      if (!sheet || layer.isAbove !== isAbove) return [];
      const data = cells.map(() => 0);
      for (const { x, y, frame, mirrored, turns } of decorCells(layer.rows)) {
        const flips = WAY_OF_FLIPS.indexOf(2 * turns + Number(mirrored));
        if (x < width && y < height)
          data[y * width + x] = ((flips << 29) | (sheet.firstgid + (frame % sheet.tilecount))) >>> 0;
      }
      return { ...gridOf(layer.name, data), properties: propertiesOf({ isAbove }) };
    });
  const only = (isWanted: (symbol: string) => boolean) =>
    cells.map((symbol) => (isWanted(symbol) ? symbols.indexOf(symbol) + 1 : 0));
  const layers = [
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
    nextobjectid: room.markers.length + room.doors.length + 1,
    properties: propertiesOf({ name, tags, weight, mayBe, muted }, custom),
    tilesets: [symbolTileset(content, id, symbols, side), ...sheets.values()],
    layers,
  };
  return `${jsonLines(map, 3)}\n`;
}

/** Tiled shows no image that is a data URL. */
function setApart(whole: Uint8Array) {
  const beside = new Map<string, Uint8Array>();
  const text = new TextDecoder()
    .decode(whole)
    .replace(/"image": "data:image\/(\w+);base64,([^"]*)"/g, (_, type: string, data: string) => {
      const name = `tileset-${hashData(data)}.${type}`;
      beside.set(name, fromBase64(data));
      return `"image": "${name}"`;
    });
  return { bytes: new TextEncoder().encode(text), beside };
}

export const tiledFormat: Exporter = {
  label: 'Tiled map',
  summary: 'One room with its cells, markers, doors and art, and its tileset images beside it.',
  extension: 'tmj',
  // Tiled drops this key when it saves, so a map that was edited there is left alone.
  signature: /^\{\s*"generator": "Setpiece",\s*"type": "map"/,
  kinds: ['rooms'],
  options: [],
  setApart,
  write(content, { address }) {
    const [only, other] = address ? [splitAddress(address).id] : Object.keys(content.rooms).sort();
    if (!only || other)
      refuse(only ? `a Tiled map holds one room; choose one, such as rooms/${only}` : 'there is no room');
    return write(content, only);
  },
};
