import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { aseprite, cel, layer, pivotSlice, tags } from '../../../tests/aseprite-files.ts';
import { imported, tmjOf } from '../../../tests/imports.ts';
import { png } from '../../../tests/media.ts';
import { projectWith, refusal } from '../../../tests/packs.ts';
import { cellOf, frameAt } from '../../kinds/sprites/frames.ts';
import { findProblems } from '../../project/checks.ts';
import { readAsepriteSheet } from './aseprite-sheet.ts';
import { readFiles } from './importers.ts';
import { sourcesAmong } from './sources.ts';

/** Four frames of 2 × 1 pixels, whose left pixel is as red as `reds` says. */
const hero = (more = [], options = {}, reds = ['10', '20', '30', '40']) =>
  aseprite(
    2,
    1,
    reds.map((red, at) => [...(at ? [] : [layer(), ...more]), cel(0, 1, 1, `${red}0000ff`)]),
    options,
  );

/** The frames, counted from 1, that show in the middle of each tenth of a second. */
const played = (sprite, name, tenths) =>
  Array.from({ length: tenths }, (_, at) => frameAt(sprite, (at + 0.5) / 10, name) + 1).join('');

describe('an .aseprite file', () => {
  test('becomes a sprite with its frames, times and pivot', () => {
    const { sprites, project } = imported({
      'Hero.ase': hero([pivotSlice(1, 0, 0, 1)], { times: [100, 300, 100, 200] }),
    });
    const { data } = decode(project.kept['sprites/hero.png'].bytes);
    expect([0, 1, 2, 3].map((frame) => data[cellOf(sprites.hero.image, frame).x * 4])).toEqual([
      16, 32, 48, 64,
    ]);
    expect([played(sprites.hero, undefined, 8), sprites.hero.pivot]).toEqual(['12223441', { x: 50, y: 100 }]);
  });

  test.each([
    ['forward', 0, 0, '234234234'],
    ['in reverse', 1, 0, '432432432'],
    ['to and fro', 2, 0, '234323432'],
    ['fro and to', 3, 0, '432343234'],
    ['twice', 0, 2, '234234444'],
    ['once in reverse', 1, 1, '432222222'],
    ['to, fro and to', 2, 3, '234323444'],
  ])('has tags that play %s', (_, direction, repeat, frames) => {
    const file = hero([tags(['idle', 0, 0, 2], ['Атака', 1, 3, direction, repeat])]);
    const { hero: sprite } = imported({ 'hero.aseprite': file }).sprites;
    expect([played(sprite, 'Атака', 9), played(sprite, undefined, 3)]).toEqual([frames, '111']);
  });

  test('replaces its sprite, which keeps its scale and its usual animation', () => {
    const both = [tags(['idle', 0, 0], ['walk', 1, 3])];
    const { project } = imported({ 'hero.aseprite': hero(both) });
    const old = project.items.sprites.hero;
    project.items.sprites.hero = { ...old, scale: 1.5, animations: old.animations.toReversed() };
    const again = (file) => imported({ 'hero.aseprite': file }, { replace: true }, project);
    expect(again(hero(both))).toMatchObject({ unchanged: ['sprites/hero'], files: [] });
    const redrawn = again(hero(both, {}, ['99', '20', '30', '40']));
    expect(redrawn).toMatchObject({ updated: ['sprites/hero'], files: ['sprites/hero.png'] });
    expect(redrawn.sprites.hero).toMatchObject({
      scale: 1.5,
      animations: [{ name: 'walk' }, { name: 'idle' }],
    });
    expect(decode(redrawn.project.kept['sprites/hero.png'].bytes).data[0]).toBe(0x99);
  });

  test('that only lies in a folder is taken if there is nothing else', () => {
    const typesAmong = (files) => {
      const sources = Object.entries(files).map(([path, bytes]) => ({ path, bytes, isIncidental: true }));
      return readFiles(sources, sourcesAmong(sources)).pieces.map(({ type }) => type);
    };
    expect(typesAmong({ 'a/hero.ase': hero() })).toEqual(['art']);
    expect(typesAmong({ 'a/hero.ase': hero(), 'a/e.csv': Buffer.from('name,hp\nA,1\n') })).toEqual(['sheet']);
  });

  test('is a tileset, and no sprite of its own, for the map that names it', () => {
    const map = tmjOf(['#.']);
    map.tilesets[0].image = 'stone.aseprite';
    const { created, project, warnings } = imported({
      'stone.aseprite': aseprite(32, 16, [[layer(), cel(0, 1, 1, '123456ff')]]),
      'hall.tmj': map,
    });
    expect([created, warnings]).toEqual([
      ['sprites/stone', 'rooms/hall'],
      expect.not.stringContaining('left out'),
    ]);
    expect(Array.from(decode(project.kept['sprites/stone.png'].bytes).data.slice(0, 4))).toEqual([
      0x12, 0x34, 0x56, 255,
    ]);
  });

  test('whose frames do not fit one image is refused before any is drawn', () => {
    expect(imported({ 'a.ase': aseprite(4096, 4096, [[], []]) }).errors).toMatch(/2 frames of 4096 × 4096/);
  });
});

describe("Aseprite's JSON", () => {
  const frame = (x, duration) => ({
    frame: { x, y: 2, w: 10, h: 12 },
    spriteSourceSize: { x: 3, y: 1, w: 6, h: 8 },
    sourceSize: { w: 10, h: 20 },
    duration,
  });
  const meta = {
    image: 'C:\\art\\sheet.png',
    slices: [{ keys: [{ bounds: { x: 1, y: 5 }, pivot: { x: 4, y: 15 } }] }],
    frameTags: [
      { name: 'walk', from: 0, to: 1, direction: 'forward' },
      { name: 'hit', from: 0, to: 1, direction: 'pingpong_reverse', repeat: '1' },
    ],
  };

  test.each([
    ['an array', [frame(0, 100), frame(10, 300)]],
    ['a hash', { 'a 0': frame(0, 100), 'a 1': frame(10, 300) }],
  ])('as %s gives trimmed frames inside their padding, with times, tags and the pivot', (_, frames) => {
    const { a: sprite } = imported({ 'a.json': { frames, meta }, 'sheet.png': png(20, 14) }).sprites;
    expect(sprite).toMatchObject({ pivot: { x: 50, y: 100 }, image: { width: 10, height: 20 } });
    expect(cellOf(sprite.image, 1)).toMatchObject({ x: 12, y: 4, width: 6, height: 8, left: 3, top: 1 });
    expect([played(sprite, 'walk', 5), played(sprite, 'hit', 6)]).toEqual(['12221', '222111']);
  });

  test.each([
    [
      ['v2 0.ase', 'v2 10.ase', 'v2 2.ase'],
      [0, 2, 1],
    ],
    [
      ['walk 1', 'walk 2', 'idle 0'],
      [0, 1, 2],
    ],
  ])('orders the frames %j', (names, order) => {
    const frames = Object.fromEntries(names.map((name, x) => [name, { frame: { x, y: 0, w: 1, h: 1 } }]));
    expect(readAsepriteSheet({ frames, meta }).slicing.cells.map(({ x }) => x)).toEqual(order);
  });

  test('says what it lacks', () => {
    expect(refusal(() => readAsepriteSheet({ frames: [{}], meta }))[0].message).toContain(
      'a frame has no "x"',
    );
    expect(imported({ 'a.json': { frames: [frame(0)], meta } }).errors).toMatch(
      /needs the image .*sheet.png/,
    );
  });
});

test('an animation past the last frame, or hidden by another of its name, is pointed out and still plays', () => {
  const animations = [{ name: 'a', firstFrame: 2, lastFrame: 5 }, { name: 'a' }];
  const project = projectWith({ sprites: { s: { frames: [{ rows: [''] }, { rows: [''] }], animations } } });
  expect(findProblems(project).map(({ path }) => path)).toEqual([
    'animations[0].lastFrame',
    'animations[1].name',
  ]);
  expect(played(project.items.sprites.s, 'a', 4)).toBe('2222');
});
