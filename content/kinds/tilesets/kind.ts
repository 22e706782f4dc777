import { excerpt } from '../../diff/words.ts';
import { xAndY } from '../../fields/fields.ts';
import type { Describer } from '../../project/describer.ts';
import { defineKind } from '../../project/kind.ts';
import { decorCells } from '../rooms/decor.ts';
import { tilesetChecks } from './checks.ts';
import { format, type RuleGroup, type TileRule, type Tileset } from './schema.ts';

type Words = readonly [string, string];

const weight: Words = ['Weight', 'Its chance against the others.'];
const nudge = (label: string): Words => [
  label,
  "In the sheet's pixels. Each match takes a whole number from the range.",
];

const ruleHelp = {
  name: ['Name', 'What you call the rule.'],
  isOff: ['Off', 'Whether it is kept but not run.'],
  when: [
    'When',
    'What the cells around must be, or must not be. With none, it matches everywhere.',
    {
      ...xAndY<Words>(['Right', "From the rule's own cell."], ['Down', "From the rule's own cell."]),
      cells: ['Is', 'Any one of these symbols: # is wall, a dot is floor, and tiles add their own.'],
      isNot: ['Not', 'Whether the cell must be none of them instead.'],
    },
  ],
  outside: [
    'Outside counts as',
    'The symbol that it sees where no room lies. With none, it does not match if it looks there.',
  ],
  flipX: ['Flip across', 'It is tried flipped too. If that is the same picture, it is flipped at random.'],
  flipY: ['Flip over', 'It is tried upside down too. If that is the same picture, it is flipped at random.'],
  chance: ['Chance', 'That it draws where it matches.'],
  noise: [
    'Noise',
    'Keeps it to patches.',
    {
      size: ['Patch size', 'About how wide a patch is.'],
      cover: ['Cover', 'About how much of a room lies in patches.'],
      seed: ['Seed', 'Rules with the same seed and size share their patches.'],
    },
  ],
  every: [
    'Every nth cell',
    'Keeps it to a lattice.',
    {
      columns: ['Columns', 'From one match to the next.'],
      rows: ['Rows', 'From one match to the next.'],
      fromColumn: ['From column', 'One in which it matches.'],
      fromRow: ['From row', 'One in which it matches.'],
      stagger: [
        'Stagger',
        'Moves every other one back by a cell.',
        { none: 'None', rows: 'Rows', columns: 'Columns' },
      ],
    },
  ],
  variants: [
    'Draws',
    'One of these for each match: a frame, or a stamp of several.',
    {
      rows: ['Frames', 'Rows of frames, as in a layer of decoration.'],
      ...xAndY<Words>(
        ['Right', "How far its first frame lies from the rule's cell."],
        ['Down', "How far its first frame lies from the rule's cell."],
      ),
      weight,
      covers: ['Covers', 'Whether later rules are skipped where it is drawn, even if the rule goes on.'],
    },
  ],
  mayOverlap: [
    'Stamps may overlap',
    "Otherwise they keep clear of the tileset's other stamps, and within the room.",
  ],
  offsetX: nudge('Shift right'),
  offsetY: nudge('Shift down'),
  opacity: ['Opacity', 'Of what it draws.'],
  onMatch: ['On a match', 'Whether later rules may draw under it.', { stop: 'Stop', 'go-on': 'Go on' }],
  ldtkId: ['LDtk id', 'With one, its chances fall as they do in LDtk.'],
} as const;

const titled = (word: string) => ({
  key: ({ name }: RuleGroup | TileRule) => name,
  title: ({ name }: RuleGroup | TileRule, index: number) =>
    `${word} ${name ? `“${excerpt(name)}”` : index + 1}`,
});

const tilesetDescriber: Describer<Tileset> = {
  lists: { groups: titled('Group'), 'groups[].rules': titled('Rule') },
  fields: {
    cases: () => ['Other frames for its cases'],
    'groups[].rules[].when': () => ['looks for other cells'],
    'groups[].rules[].variants': () => ['draws otherwise'],
  },
};

export const tilesetKind = defineKind(format, {
  singular: 'tileset',
  plural: 'Tilesets',
  summary:
    "A layer of art that follows a room's cells: a frame for each way that they meet, and rules for the rest.",
  isUnplayed: () => true,
  whyIdle({ layout, groups }, [key, group, , at, part, inner]) {
    if (key === 'joins' || key === 'outside')
      return (layout === 'single' || layout === 'none') && 'while its layout has no edges';
    if (key === 'yieldsTo') return groups.every(({ rules }) => rules.length === 0) && 'without rules';
    const rule = key === 'groups' ? groups[Number(group)]?.rules[Number(at)] : undefined;
    if (!rule) return false;
    const { columns, rows } = rule.every;
    if (inner === 'fromColumn') return columns === 1 && 'while it is in every column';
    if (inner === 'fromRow') return rows === 1 && 'while it is in every row';
    if (inner === 'stagger') return columns * rows === 1 && 'while it is in every cell';
    const hasStamp = () => rule.variants.some((variant) => decorCells(variant.rows).length > 1);
    return part === 'mayOverlap' && !hasStamp() && 'without a stamp of several frames';
  },
  checks: tilesetChecks,
  describer: tilesetDescriber,
  help: {
    sprite: ['Sheet', 'The sprite whose frames it draws.', { unset: 'None yet' }],
    layout: [
      'Layout',
      'How the cells around choose a frame.',
      {
        'dual-16': 'Dual grid of 16',
        'blob-47': 'Blob of 47',
        'edges-16': 'Edges of 16',
        single: 'One case',
        none: 'Rules only',
      },
    ],
    cells: [
      'Draws',
      "The symbols of the cells whose plain look it replaces: # is wall, a dot is floor, and tiles add their own. A floor's tileset lies lowest, and runs on under tiles.",
    ],
    joins: ['Joins', 'The symbols of other cells toward which it shows no edge.'],
    outside: [
      'Outside counts as',
      'The symbol that it sees where no room lies. With none, it shows an edge there.',
    ],
    cases: [
      'Cases',
      "The frames for each case. With none, they lie as in the layout's template.",
      {
        case: [
          'Case',
          'The sum of a bit for each neighbour that belongs, clockwise from the top or the top left.',
        ],
        frame: ['Frame', 'From 0.'],
        weight,
        mirrored: ['Mirrored', 'Left to right, before it is turned.'],
        turns: ['Turns', 'Quarters, clockwise.'],
      },
    ],
    groups: [
      'Rule groups',
      "Their rules are tried in order at each cell. The first lies on top, and all lie over the layout's frames.",
      {
        name: ['Name', 'What a zone or a room calls it, to turn it on.'],
        isOptional: ['Optional', 'Whether it runs only where a zone or a room turns it on.'],
        rules: ['Rules', 'In order.', ruleHelp],
      },
    ],
    isAbove: ['Above', 'Whether it is drawn over the player and the enemies.'],
    opacity: ['Opacity', 'Of the whole layer.'],
    offsetX: ['Shift right', 'Of the whole layer.'],
    offsetY: ['Shift down', 'Of the whole layer.'],
    cellPixels: ['Cell', "How many of the sheet's pixels make a cell. With none, a frame's width."],
    yieldsTo: [
      'Yields to',
      "The name of a layer of decoration. Its rules leave that layer's painted cells alone.",
    ],
  },
});
