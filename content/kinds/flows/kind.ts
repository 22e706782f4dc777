import { counted } from '../../data/words.ts';
import { excerpt } from '../../diff/words.ts';
import type { Describer } from '../../project/describer.ts';
import { defineKind } from '../../project/kind.ts';
import { type Flow, type FlowLink, type FlowRoom, format } from './schema.ts';

const contentsHelp = {
  id: ['Id', "What links call it. Your game gets it as the room's node."],
  tags: ['Room tags', "It is made from a template that has one of these. With none, it takes its zone's."],
  chance: [
    'Chance',
    'Of being there. When it is not, its links go too, with all that only they lead to. The start and the goal are always there.',
  ],
  gives: ['Gives', 'What the player gets here, once. List an item twice for two of it.'],
  chest: ['Chest', "Whether it holds one of the zone's chests."],
  boss: ['Boss', "Whether it holds the zone's boss, in a template that has a boss marker."],
  at: ['Place', "Where it stands in the flow's drawing. It has no effect on the map."],
} as const;

const doorHelp = {
  needs: [
    'Needs',
    'The item that opens its door, from either side. The door then stays open.',
    { unset: 'Nothing' },
  ],
  spends: ['Spends it', 'Whether opening the door uses the item up.'],
  secret: ['Secret', 'Whether its door looks like wall until it is found.'],
} as const;

const roomWords = (noun: string) => ({
  key: ({ id }: FlowRoom) => id,
  title: ({ id }: FlowRoom) => `${noun} ${excerpt(id)}`,
  summary: ({ gives }: FlowRoom) => (gives.length > 0 ? `gives ${counted(gives.length, 'item')}` : ''),
});

const flowDescriber: Describer<Flow> = {
  lists: {
    rooms: roomWords('Room'),
    sideRooms: roomWords('Side room'),
    links: {
      key: ({ from, to }: FlowLink) => JSON.stringify([from, to].sort()),
      title: ({ from, to }: FlowLink) => `Link from ${excerpt(from)} to ${excerpt(to)}`,
    },
  },
};

export const flowKind = defineKind(format, {
  singular: 'flow',
  plural: 'Flows',
  summary: "The plan of a dungeon's zone: its rooms, the links between them, and its locks and keys.",
  handsOut: (_flow, path) => (path[2] === 'gives' ? { how: 'gift', isNeverRolled: true } : undefined),
  isUnplayed: (_item, path) => path[2] === 'at',
  describer: flowDescriber,
  help: {
    start: ['Start', 'The id of the room by which the zone is entered.'],
    goal: ['Goal', 'The id of the room that ends the run, or leads to the next zone.'],
    rooms: ['Rooms', 'Each becomes one room of the map.', contentsHelp],
    links: [
      'Links',
      'Each becomes a door or a corridor.',
      {
        from: ['From', 'The id of a room. A lock or a one-way door stands at this end.'],
        to: ['To', 'The id of another room.'],
        ...doorHelp,
        oneWay: ['One-way', 'Whether it can be passed only from the first room to the second.'],
        run: ['Rooms between', 'How many ordinary rooms of the zone lie along it.'],
      },
    ],
    sideRooms: [
      'Side rooms',
      'Dead ends, such as a shop, that each hang from one fitting room, picked anew for each seed.',
      {
        ...contentsHelp,
        beside: [
          'Beside',
          "It hangs from a room that has one of these as a tag or as its id. With none, from any but the goal and a boss's.",
        ],
        ...doorHelp,
      },
    ],
  },
});
