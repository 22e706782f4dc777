import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import {
  aseprite,
  cel,
  layer,
  linkedCel,
  palette,
  tilemapCel,
  tileset,
} from '../../../tests/aseprite-files.ts';
import { refusal } from '../../../tests/packs.ts';
import { PackError } from '../../data/problem.ts';
import { parseAseprite } from './aseprite-file.ts';
import { asepritePng, painterOf } from './aseprite-picture.ts';

const [RED, GREEN, BLUE, WHITE, CLEAR] = ['ff0000ff', '00ff00ff', '0000ffff', 'ffffffff', '00000000'];
const colorsOf = (pixels) => Buffer.from(pixels).toString('hex').match(/.{8}/g);
const drawn = (bytes, frame = 0) => colorsOf(painterOf(parseAseprite(bytes))(frame).pixels);
const dot = (chunks, options = {}) => drawn(aseprite(1, 1, [chunks], options))[0];
const redThen = (layers, color, place = {}) => [
  layer(),
  ...layers,
  cel(0, 1, 1, RED),
  cel(layers.length, 1, 1, color, place),
];

test('cels lie where they were put, cut off by the canvas, and the first frame is a PNG', () => {
  const first = [layer(), layer(), cel(0, 2, 1, RED + GREEN, { x: -1 }), cel(1, 2, 1, BLUE + RED, { x: 2 })];
  const bytes = aseprite(3, 1, [first, [linkedCel(1, 0, { x: 1 }), cel(0, 1, 1, WHITE, { isRaw: true })]]);
  expect(colorsOf(decode(asepritePng(bytes)).data)).toEqual([GREEN, CLEAR, BLUE]);
  expect(drawn(bytes, 1)).toEqual([WHITE, BLUE, RED]);
});

test.each([
  ['a hidden layer', redThen([layer({ flags: 0 })], BLUE), {}, RED],
  ['a reference layer', redThen([layer({ flags: 65 })], BLUE), {}, RED],
  ['a layer in a hidden group', redThen([layer({ type: 1, flags: 0 }), layer({ level: 1 })], BLUE), {}, RED],
  ['a layer in a group', redThen([layer({ type: 1, opacity: 0 }), layer({ level: 1 })], BLUE), {}, BLUE],
  [
    'a group with its own opacity',
    redThen([layer({ type: 1, opacity: 51 }), layer({ level: 1 })], BLUE),
    { flags: 3 },
    'cc0033ff',
  ],
  ['a layer at 20%', redThen([layer({ opacity: 51 })], BLUE), {}, 'cc0033ff'],
  ['a cel at 20%', redThen([layer()], BLUE, { opacity: 51 }), {}, 'cc0033ff'],
  ['a file from before opacity', redThen([layer({ opacity: 0 })], BLUE), { flags: 0, isOld: true }, BLUE],
  ['a layer with a UUID', redThen([layer({ tail: 'ab'.repeat(16) })], BLUE), { flags: 5 }, BLUE],
  ['a cel that is sent down a layer', redThen([layer()], BLUE, { z: -1 }), {}, RED],
  ['multiply', redThen([layer({ blend: 1 })], '808080ff'), {}, '800000ff'],
  ['addition', redThen([layer({ blend: 16 })], '808080ff'), {}, 'ff8080ff'],
  ['subtract', redThen([layer({ blend: 17 })], '808080ff'), {}, '7f0000ff'],
  ['multiply over nothing', [layer({ blend: 1 }), cel(0, 1, 1, BLUE)], {}, BLUE],
  ['grey', [layer(), cel(0, 1, 1, '4080')], { depth: 16 }, '40404080'],
])('%s', (_, chunks, options, color) => {
  expect(dot(chunks, options)).toBe(color);
});

test('an indexed sprite has one clear colour, except in its background, and may change colours as it plays', () => {
  const file = (flags) =>
    aseprite(
      3,
      1,
      [
        [palette(3, 0, [RED, GREEN, BLUE]), layer({ flags }), cel(0, 3, 1, '00 01 02')],
        [palette(3, 2, [WHITE]), linkedCel(0, 0)],
      ],
      { depth: 8 },
    );
  expect([drawn(file(1)), drawn(file(9), 1)]).toEqual([
    [CLEAR, GREEN, BLUE],
    [RED, GREEN, WHITE],
  ]);
});

test('a tilemap layer shows its tiles with their flips, in a linked cel too', () => {
  const first = [
    tileset(2, 2, CLEAR.repeat(4) + RED + GREEN + BLUE + WHITE),
    layer({ type: 2, tail: '00000000' }),
    tilemapCel(0, 4, [0, 1, 0x80000001, 0x20000001]),
  ];
  const colors = drawn(aseprite(8, 2, [first, [linkedCel(0, 0)]]), 1);
  expect([colors.slice(0, 8).join(), colors.slice(8).join()]).toEqual([
    [CLEAR, CLEAR, RED, GREEN, GREEN, RED, RED, BLUE].join(),
    [CLEAR, CLEAR, BLUE, WHITE, WHITE, BLUE, GREEN, WHITE].join(),
  ]);
});

test('a file that is damaged anywhere is drawn or refused, and one that is cut short is refused', () => {
  const bytes = aseprite(2, 1, [
    [palette(1, 0, [RED]), tileset(1, 1, RED), ...redThen([layer()], BLUE), tilemapCel(0, 1, [0])],
    [linkedCel(1, 0)],
  ]);
  for (let at = 0; at < bytes.length; at++) {
    expect(refusal(() => asepritePng(bytes.subarray(0, at)))).toHaveLength(1);
    try {
      drawn(bytes.with(at, bytes[at] ^ 0x83), 1);
    } catch (thrown) {
      expect(thrown).toBeInstanceOf(PackError);
    }
  }
});
