import { own } from '../../data/address.ts';
import { counted } from '../../data/words.ts';
import { nameIn } from '../../diff/values.ts';
import { figure, fromTo } from '../../diff/words.ts';
import { type Help, partCustomHelp } from '../../fields/help.ts';
import type { Content } from '../../pack/content.ts';
import { defineCheck, defineKind } from '../../project/kind.ts';
import { checkStage } from './checks.ts';
import { stageCourse } from './course.ts';
import { homeCampaignId } from './home.ts';
import { type AttackKey, type DiveRow, format, type Slot, type StageWave } from './schema.ts';

const keyHelp: Help<AttackKey> = {
  atPercent: [
    'At',
    "Of the time that the pattern's flight takes, or with no pattern the drop into the slot.",
  ],
  attack: ['Attack', 'Each ship lets it loose there, if it is on screen. Its wind-up comes just before.'],
};

function readsRank({ stages, enemies, attacks }: Content, id: string): boolean {
  const { waves, dives } = stages[id]!;
  const behaviours = waves
    .flatMap(({ enemy }) => own(enemies, enemy) ?? [])
    .flatMap((each) => [each, ...each.phases]);
  const rows = [
    ...[...waves, ...dives].flatMap(({ keys }) => keys),
    ...behaviours.flatMap((each) => each.attacks),
  ];
  const fired = new Set(rows.map(({ attack }) => attack));
  for (const attack of fired)
    for (const step of own(attacks, attack)?.script ?? []) {
      if (/\brank\b/.test(Object.values(step).join(' '))) return true;
      if (step.attack) fired.add(step.attack);
    }
  return false;
}

export const stageKind = defineKind(format, {
  singular: 'stage',
  plural: 'Stages',
  showsName: true,
  course: stageCourse,
  isUnplayed: (_item, path) => path.includes('slots') || path.at(-1) === 'columns',
  whyIdle({ waves, formation }, [key, inner]) {
    const slotted = waves.filter(({ slots }) => slots.length > 0);
    if (slotted.length === 0)
      return (key === 'formation' ? !inner : key === 'diving') && 'until a wave has slots';
    if (inner === 'swaySeconds') return formation.sway === 0 && 'without sway';
    if (inner === 'breatheSeconds') return formation.breathePercent === 0 && 'while it does not breathe';
    return (
      inner === 'turnRadius' &&
      !slotted.some(({ pattern }) => pattern) &&
      'until a wave with slots flies a pattern'
    );
  },
  whyUnread(_stage, [key], { id, content }) {
    if (key === 'title') return !homeCampaignId(content, id) && 'until a campaign plays this stage';
    return key === 'rank' && !readsRank(content, id) && 'until one of its attacks has rank in a formula';
  },
  summary: 'Waves of enemies on a timeline, which fly in, take their places in a formation, attack and dive.',
  checks: [
    defineCheck({
      on: 'stages',
      reads: ['field', 'patterns', 'enemies', 'campaigns', 'rounds', 'ships', 'tables', 'upgrades'],
      run: checkStage,
    }),
  ],
  describer: {
    lists: {
      waves: {
        key: ({ enemy, pattern }: StageWave) => `${enemy} ${pattern}`,
        summary: ({ enemy, startSeconds }: StageWave, content) =>
          `${nameIn(content, `enemies/${enemy}`)} at ${figure(startSeconds)} s`,
      },
      dives: {
        key: ({ pattern }: DiveRow) => pattern,
        summary: ({ pattern }: DiveRow, content) => nameIn(content, `patterns/${pattern}`),
      },
    },
    fields: {
      'waves[].slots': (before: Slot[], after: Slot[]) => [
        before.length === after.length
          ? 'takes other slots'
          : `takes ${counted(after.length, 'slot')} (${fromTo(before.length, after.length)})`,
      ],
    },
  },
  help: {
    title: ['Title', "Shows under the level's number as a campaign opens it."],
    rank: ['Rank', 'How hard it is, from 0 to 1, for the formulas in bullet scripts.'],
    ship: [
      'Ship',
      "The player's ship when the stage is played alone. A campaign flies its own.",
      { unset: "Its campaign's" },
    ],
    tint: ['Background', "In place of the campaign's."],
    formation: [
      'Formation',
      'Where the slots are, and how they move.',
      {
        columns: [
          'Columns',
          'Of the grid on which slots are painted. An odd number has a column in the middle.',
        ],
        spacing: ['Spacing', 'From each column and row to the next.'],
        top: ['Top row', 'From the top of the field.'],
        sway: ['Sway', 'How far it moves to each side.'],
        swaySeconds: ['Sway time', 'There and back.'],
        breathePercent: ['Breath', 'How much the spacing grows.'],
        breatheSeconds: ['Breath time', 'Out and in.'],
        turnRadius: ['Turn radius', 'Of the curve on which a ship turns from its path toward its slot.'],
        arriveSeconds: ['Drop-in time', 'For a ship that comes to its slot from above the field.'],
      },
    ],
    waves: [
      'Waves',
      'The stage is cleared once all their ships are destroyed or have left, and no bullet remains.',
      {
        enemy: [
          'Enemy',
          'It gives the ships their look, size, hit points, attacks and drops. One with phases is a boss. The stage moves them.',
        ],
        pattern: [
          'Pattern',
          'What it flies. With none, a ship drops into each of its slots.',
          { unset: 'None: drops in' },
        ],
        startSeconds: ['Starts at', 'Counted from the end of the opening.'],
        mirrored: ['Mirrored', 'Flies the pattern from the other side. Its slots stay where they are.'],
        joinAtPercent: [
          'Joins at',
          'Where a ship turns from its path to its slot. If that is off screen, it drops in from above.',
        ],
        slots: [
          'Slots',
          'Its first ship takes the first, and so on. A ship that has none flies the whole pattern and leaves.',
          {
            column: ['Column', 'From the middle of the field; to the left, below 0.'],
            row: ['Row', 'From 0, the top row.'],
          },
        ],
        keys: ['Keys', 'Places on the path at which its ships attack.', keyHelp],
        custom: partCustomHelp,
      },
    ],
    diving: [
      'Diving',
      'When ships leave the formation.',
      {
        fromSeconds: ['From', 'The time of the first dive.'],
        every: ['Every', 'The wait from each dive to the next, drawn anew each time.'],
      },
    ],
    dives: [
      'Dives',
      'Weights apply among the dives that have a leader in its slot.',
      {
        pattern: [
          'Pattern',
          "Its first flight is moved to begin in the ship's slot. It is mirrored for a leader in the right half.",
        ],
        weight: ['Weight', 'Its chance against the other dives.'],
        leader: ['Leader', 'Only this enemy leads it.', { unset: 'Any' }],
        escorts: ['Escorts', 'So many of the nearest ships fly beside the leader.'],
        keys: ['Keys', 'Places on the path at which the leader and its escorts attack.', keyHelp],
      },
    ],
  },
});
