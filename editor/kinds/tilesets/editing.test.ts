import { expect, test } from 'vitest';
import { bitmapIn } from '../../../content/formats/read-png.ts';
import { orientRows } from '../../../content/kinds/rooms/shape.ts';
import { emptyCases } from '../../../content/kinds/tilesets/checks.ts';
import { roomLayers } from '../../../content/kinds/tilesets/room-layers.ts';
import { tilesetSchema } from '../../../content/kinds/tilesets/schema.ts';
import { contentOf } from '../../../content/project/project.ts';
import { packWith, projectWith } from '../../../tests/packs.ts';
import { applyChanges, changesFor } from '../../document/change.ts';
import { filledByTurning } from './cases.ts';
import { newRule, turnedRule } from './rule-edits.ts';
import { withSheet } from './sheet-files.ts';
import { templatePng } from './template.ts';

const ROWS = ['.......', '.##..#.', '.###...', '..#..##', '.....##'];

test.each(['dual-16', 'blob-47', 'edges-16'])(
  'a template of %s, dropped back, covers the walls and no floor',
  (layout) => {
    const blank = projectWith({
      formatVersion: 2,
      tilesets: { t: { layout: layout === 'blob-47' ? 'dual-16' : layout, outside: '' } },
      rooms: { r: { rows: ROWS, tilesets: [{ tileset: 't' }] } },
    });
    const bytes = templatePng(layout, 16);
    const project = applyChanges(blank, changesFor(blank, withSheet(blank, 'tilesets/t', 'rock.png', bytes)));
    const { width, pixels } = bitmapIn(bytes);
    const [{ tiles }] = roomLayers(contentOf(project), 'r');
    const isPainted = (x, y) =>
      tiles.some((tile) => {
        const [across, down] = [16 * (x - tile.x), 16 * (y - tile.y)];
        const [left, top] = [(16 * tile.frame) % width, 16 * Math.floor((16 * tile.frame) / width)];
        return (
          Math.min(across, down) >= 0 &&
          Math.max(across, down) < 16 &&
          pixels[4 * ((top + down) * width + left + across) + 3] > 0
        );
      });
    for (const part of [0.25, 0.75])
      expect(
        ROWS.map((row, y) => row.replace(/./g, (_, x) => (isPainted(x + part, y + part) ? '#' : '.'))),
      ).toEqual(ROWS);
    expect(project.items.tilesets.t.layout).toBe(layout);
  },
);

test('five frames of a dual grid give all its cases by turning', () => {
  const tileset = tilesetSchema.parse({
    cases: [1, 3, 5, 7, 15].map((serves, frame) => ({ case: serves, frame })),
  });
  const filled = filledByTurning(tileset, emptyCases(tileset, 5));
  expect(emptyCases(filled, 5)).toEqual([]);
  // The top left corner is the top right one in a mirror.
  expect(filled.cases.find((each) => each.case === 2)).toMatchObject({ frame: 0, mirrored: true, turns: 0 });
});

test('a turned rule draws in a turned room what the rule drew, turned', () => {
  const rule = newRule({
    when: [{ cells: '.' }, { y: -1, cells: '#' }],
    variants: [{ rows: ['0 1'] }],
    mayOverlap: true,
  });
  const drawn = (each, rows) =>
    roomLayers(
      packWith({
        formatVersion: 2,
        sprites: { s: { frames: [{ rows: ['.'] }, { rows: ['.'] }] } },
        tilesets: { t: { sprite: 's', layout: 'none', groups: [{ rules: [each] }] } },
        rooms: { r: { rows, tilesets: [{ tileset: 't' }] } },
      }),
      'r',
    )[0].tiles;
  const expected = drawn(rule, ROWS).map(({ x, y, frame }) => `${ROWS.length - 1 - y} ${x} ${frame} 90`);
  const turned = drawn(turnedRule(rule), orientRows(ROWS, { mirrored: false, turns: 1 }));
  expect(expected.length).toBeGreaterThan(10);
  expect(new Set(turned.map(({ x, y, frame, angle }) => `${x} ${y} ${frame} ${angle}`))).toEqual(
    new Set(expected),
  );
});
