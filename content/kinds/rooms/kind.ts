import { xAndY } from '../../fields/fields.ts';
import { partCustomHelp } from '../../fields/help.ts';
import { defineCheck, defineKind } from '../../project/kind.ts';
import { artChoiceHelp } from '../tiles/art-help.ts';
import { checkRoom } from './checks.ts';
import { roomDescriber } from './diff.ts';
import { isFoe } from './roll.ts';
import { format } from './schema.ts';

const cell = xAndY<readonly [string, string]>(
  ['Column', 'From 0 at the left.'],
  ['Row', 'From 0 at the top.'],
);

export const roomKind = defineKind(format, {
  singular: 'room',
  plural: 'Rooms',
  handsOut({ markers }, [list, index, key]) {
    const marker = list === 'markers' && key === 'item' ? markers[Number(index)] : undefined;
    if (marker?.type === 'chest') return { how: 'chest' };
    return marker && (isFoe(marker) ? { how: 'enemy marker', only: 'enemies' } : { how: 'marker' });
  },
  isUnplayed: (_item, [key]) => key === 'decor' || key === 'tilesets',
  whyIdle: ({ weight }, [key]) => key === 'mayBe' && weight === 0 && 'while its weight is 0',
  whyUnread: (_room, [key], { content }) =>
    (key === 'weight' || key === 'mayBe' || key === 'tags') &&
    Object.keys(content.dungeons).length === 0 &&
    'until the project has a dungeon',
  summary: 'A grid of cells, with markers for the player, enemies and chests.',
  checks: [defineCheck({ on: 'rooms', reads: ['tiles', 'boards', 'tables', 'upgrades'], run: checkRoom })],
  describer: roomDescriber,
  help: {
    rows: [
      'Rows',
      'One symbol for each cell: # is wall, a dot is floor, and tiles add their own. A space, and all outside the rows, is solid.',
    ],
    markers: [
      'Markers',
      'What stands in the room.',
      {
        type: ['Type', '"start", "enemy", "boss", "chest" or "well". Any other word is for your own game.'],
        ...cell,
        item: [
          'Draws from',
          "An enemy or a table. With none, the zone's own. A chest with its own table is not counted among the zone's chests.",
          { unset: "The zone's own" },
        ],
        chance: [
          'Chance',
          "That it is there in a run. Among a room's places for the zone's chest, its weight.",
        ],
        pull: ['Pull', "A gravity well's, near its centre. Below 0, it pushes. With none, the dungeon's."],
        custom: [
          'Custom fields',
          'Those that the project declares for its type, and any other JSON of your own.',
          {},
        ],
        reach: ['Reach', "How far a gravity well is felt. With none, the dungeon's."],
      },
    ],
    doors: [
      'Doors',
      'Where the room may join another. A door that a dungeon does not use is a wall.',
      {
        side: [
          'Side',
          'The way that the door faces.',
          { top: 'Top', right: 'Right', bottom: 'Bottom', left: 'Left' },
        ],
        ...cell,
        width: [
          'Width',
          'From its first cell, rightward or downward. Two doors open as wide as the narrower.',
        ],
        custom: partCustomHelp,
      },
    ],
    decor: [
      'Decoration',
      'Layers of art, the lowest first. They have no effect on play.',
      {
        name: ['Name', 'What you call the layer.'],
        sprite: ['Sheet', 'The sprite whose frames it is painted with. Each fills a cell.'],
        isAbove: ['Above', 'Whether it is drawn over the player and the enemies.'],
        under: ['Under', 'A tileset that is drawn over it.', { unset: 'None' }],
        opacity: ['Opacity', 'At 0, the layer does not show. With none, 100%.'],
        cellSize: [
          'Grid',
          "The side of the layer's own cells: 0.5 puts four in each of the room's. Frames are stretched to fill them. With none, a frame is one cell wide and keeps its proportions.",
        ],
        offsetX: ['Shift right', "How far the layer's grid lies from the room's."],
        offsetY: ['Shift down', "How far the layer's grid lies from the room's."],
        pictures: [
          'Pictures',
          "Frames that lie off the grid, at any size. They are drawn over the layer's rows, in order.",
          {
            sprite: ['Sprite', 'What it shows.'],
            frame: ['Frame', 'From 0.'],
            ...xAndY<readonly [string, string]>(
              ['Left', 'Its left edge, before it is turned.'],
              ['Top', 'Its top edge, before it is turned.'],
            ),
            width: ['Width', 'The frame is stretched to it.'],
            height: ['Height', 'The frame is stretched to it.'],
            angle: ['Angle', 'Clockwise, about its centre.'],
            mirrored: ['Mirrored', 'Left to right, before it is turned.'],
          },
        ],
        rows: [
          'Rows',
          'Frames from 0, with spaces between them. A dot is none. After a colon comes twice the quarter turns, plus 1 if it is mirrored first.',
        ],
      },
    ],
    ...artChoiceHelp,
    tags: ['Tags', 'A zone takes the rooms that have one of its tags.'],
    weight: ['Weight', 'Its chance against the other rooms of a zone. At 0, it never appears.'],
    mayBe: [
      'May be',
      'How a dungeon may place it: as drawn, also mirrored left to right, or also turned by quarters.',
      { fixed: 'Fixed', mirrored: 'Mirrored', turned: 'Turned' },
    ],
  },
});
