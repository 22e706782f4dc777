import { xAndY } from './fields.ts';
import type { KindHelp } from './help.ts';
import type { Room } from './room.ts';

const cell = xAndY<readonly [string, string]>(
  ['Column', 'From 0 at the left.'],
  ['Row', 'From 0 at the top.'],
);

export const roomHelp: KindHelp<Room> = {
  singular: 'room',
  plural: 'Rooms',
  summary: 'A grid of cells, with markers for the player, enemies and chests.',
  fields: {
    rows: [
      'Rows',
      'One symbol for each cell: # is wall, a dot is floor, and tiles add their own. A space, and all outside the rows, is solid.',
    ],
    markers: [
      'Markers',
      'What stands in the room.',
      {
        type: ['Type', '"start", "enemy", "boss" or "chest". Any other word is for your own game.'],
        ...cell,
        item: ['Draws from', "An enemy or a table. With none, the zone's own.", { unset: "The zone's own" }],
        chance: ['Chance', 'That it is there in a run.'],
      },
    ],
    doors: [
      'Doors',
      'Where the room may join another.',
      {
        side: [
          'Side',
          'The way that the door faces.',
          { top: 'Top', right: 'Right', bottom: 'Bottom', left: 'Left' },
        ],
        ...cell,
      },
    ],
    tags: ['Tags', 'A zone takes the rooms that have one of its tags.'],
    weight: ['Weight', 'Its chance against the other rooms of a zone.'],
    mayBe: [
      'May be',
      'How a dungeon may place it.',
      { fixed: 'Fixed', mirrored: 'Mirrored', turned: 'Turned' },
    ],
  },
};
