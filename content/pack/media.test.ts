import { describe, expect, test } from 'vitest';
import { applyChanges, changesFor } from '../../editor/document/change.ts';
import { deleteItem } from '../../editor/document/item-edits.ts';
import { png, wav } from '../../tests/media.ts';
import { bytesOf, packWith, refusal, textOf } from '../../tests/packs.ts';
import { builtInKinds } from '../kinds/kinds.ts';
import { decorCells, decorRows, orientTile } from '../kinds/rooms/decor.ts';
import { cellOf } from '../kinds/sprites/frames.ts';
import { buildPack } from '../project/build.ts';
import { findProblems } from '../project/checks.ts';
import { projectFiles, readProject } from '../project/folder.ts';
import { openFile } from '../project/zip.ts';
import { mediaIn } from './media.ts';

const hex = (text) => Uint8Array.from(Buffer.from(text.replaceAll(' ', ''), 'hex'));
const json = (fields) => bytesOf(JSON.stringify({ formatVersion: 1, ...fields }));
const folderWith = (files) =>
  new Map(
    Object.entries({
      'setpiece.json': json({}),
      'sprites/hero.json': json({ image: { file: 'art.png' } }),
      'sounds/hit.json': json({ audio: { file: 'hit.wav' } }),
      ...files,
    }),
  );
const MEDIA = { 'sprites/art.png': png(2, 3), 'sounds/hit.wav': wav(0.1) };
const RIFF = '52494646 00000000 57454250';

test.each([
  ['PNG', png(5, 7), 5, 7],
  [
    'JPEG, past a table whose marker looks like a frame’s',
    hex('ffd8 ffe0 0004 0000 ffc4 0003 00 ffc2 000b 08 0100 0200 01'),
    512,
    256,
  ],
  ['lossy WebP', hex(`${RIFF} 56503820 00000000 000000 9d012a 4001 f000`), 320, 240],
  ['lossless WebP', hex(`${RIFF} 5650384c 00000000 2f 0fc00700`), 16, 32],
  ['extended WebP', hex(`${RIFF} 56503858 0a000000 10000000 ff0f00 630000`), 4096, 100],
])('the size of a %s is read from its header', (_, bytes, width, height) => {
  expect(mediaIn(bytes, 'image')).toMatchObject({ width, height });
});

describe('images and sounds', () => {
  test('are ordinary files in a folder, are inside a pack, and come out of it the same', () => {
    const { pack, bytes } = buildPack(readProject(builtInKinds, folderWith(MEDIA)));
    expect(pack.sprites.hero.image.data).toBe(
      `data:image/png;base64,${Buffer.from(MEDIA['sprites/art.png']).toString('base64')}`,
    );
    const files = projectFiles(openFile(builtInKinds, bytes));
    expect([files.get('sprites/art.png'), files.get('sounds/hit.wav')]).toEqual(Object.values(MEDIA));
    expect(textOf(files.get('sprites/hero.json'))).not.toContain('data');
    expect(buildPack(readProject(builtInKinds, files)).bytes).toEqual(bytes);
    expect(
      buildPack(readProject(builtInKinds, folderWith({ ...MEDIA, 'sprites/art.png': png(3, 3) }))).pack.hash,
    ).not.toBe(pack.hash);
  });

  test.each([
    [undefined, 'art.png is missing'],
    [bytesOf('<svg/>'), 'art.png is not a PNG, WebP or JPEG image'],
    [wav(0.1), 'art.png is not a PNG, WebP or JPEG image'],
    [png(2, 2).slice(0, 18), 'art.png is damaged or cut short'],
    [png(4097, 1), 'art.png is 4097 × 1 pixels; the limit is 4096 × 4096'],
  ])('a bad one is refused by name: %#', (bytes, message) => {
    const files = folderWith({ ...MEDIA, 'sprites/art.png': bytes, 'sprites/unused.png': bytesOf('junk') });
    if (!bytes) files.delete('sprites/art.png');
    expect(refusal(() => buildPack(readProject(builtInKinds, files)))).toEqual([
      { severity: 'error', item: 'sprites/hero', path: 'image.file', message },
    ]);
  });

  test('a frame beyond its image is pointed out', () => {
    const found = (count) =>
      findProblems(
        readProject(
          builtInKinds,
          folderWith({
            ...MEDIA,
            'sprites/hero.json': json({ image: { file: 'art.png', width: 2, height: 1, count } }),
          }),
        ),
      ).map(({ message }) => message);
    expect([found(3), found(4)]).toEqual([[], ['is 2 × 3 pixels, and frame 4 lies beyond it']]);
  });

  test('a pack cannot name an address or a path', () => {
    const data = 'data:image/png;base64,AAAA';
    for (const image of [
      { file: 'a.png', data: 'https://example.com/a.png' },
      { file: '../a.png', data },
      { file: 'a.png' },
      { file: 'a.png', data: 'data:text/html;base64,AAAA' },
    ])
      expect(refusal(() => packWith({ sprites: { s: { image } } }))).toHaveLength(1);
  });

  test('a file goes with the last item that uses it', () => {
    const without = (project, address) =>
      applyChanges(project, changesFor(project, deleteItem(project, address, 'remove')));
    const one = without(
      readProject(
        builtInKinds,
        folderWith({ ...MEDIA, 'sprites/twin.json': json({ image: { file: 'art.png' } }) }),
      ),
      'sprites/twin',
    );
    expect(
      [one, without(one, 'sprites/hero')].map((project) => projectFiles(project).has('sprites/art.png')),
    ).toEqual([true, false]);
  });
});

describe('sheets', () => {
  const spriteWith = (image, rest = {}) =>
    packWith({
      sprites: { s: { ...rest, image: { file: 'a.png', data: 'data:image/png;base64,AAAA', ...image } } },
    }).sprites.s;

  test('a grid has a margin and spacing', () => {
    expect(
      cellOf(spriteWith({ width: 16, height: 8, columns: 3, count: 6, margin: 1, spacing: 2 }).image, 4),
    ).toMatchObject({ x: 19, y: 11, width: 16, height: 8 });
  });
});

test('decoration is read and written the same, and mirrors and turns with its room', () => {
  const rows = ['. 3', '', '12:5'];
  const cells = decorCells(rows);
  expect([cells[1], decorRows(cells)]).toEqual([{ x: 0, y: 2, frame: 12, mirrored: true, turns: 2 }, rows]);
  // A quarter turn to the right, seen in a mirror, is one to the left.
  const tile = { x: 0, y: 0, width: 1, height: 1, frame: 1, mirrored: false, angle: 90 };
  expect(orientTile(tile, { width: 4, height: 3 }, { mirrored: true, turns: 0 })).toEqual({
    ...tile,
    x: 3,
    mirrored: true,
    angle: 270,
  });
});
