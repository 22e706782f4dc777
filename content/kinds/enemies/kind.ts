import type { Help } from '../../fields/help.ts';
import { defineCheck, defineKind } from '../../project/kind.ts';
import { checkAttack } from './attack-checks.ts';
import { answerForEnemy, attackOdds } from './attack-odds.ts';
import { checkEnemy, picksAmong } from './checks.ts';
import { enemyDescriber } from './diff.ts';
import { fitWeights } from './fit-weights.ts';
import { type Behaviour, format } from './schema.ts';

const behaviour: Help<Omit<Behaviour, 'speedFactor'>> = {
  movement: [
    'Movement',
    'How it gets about.',
    {
      wander: 'Wander',
      chase: 'Chase',
      'keep-away': 'Keep away',
      orbit: 'Orbit',
      pattern: 'Follow a pattern',
    },
  ],
  distance: ['Distance', 'How far from the player it keeps away, or orbits.'],
  pattern: [
    'Pattern',
    'Its first flight is stretched over the room, and followed there and back at its own speed.',
  ],
  attackEvery: [
    'Attacks every',
    'The wait from the end of one attack to the choice of the next, drawn anew each time.',
  ],
  attacks: [
    'Attacks',
    'Weights apply among the attacks that are allowed at the moment of choosing.',
    {
      attack: ['Attack', 'What it does.'],
      weight: ['Weight', 'Its chance against the other allowed attacks.'],
      written: [
        'Written weight',
        'Once weights are fitted: the weight whose plain share they were fitted to give in play. Games do not read it.',
      ],
    },
  ],
};

export const enemyKind = defineKind(format, {
  singular: 'enemy',
  plural: 'Enemies',
  showsName: true,
  isUnplayed: (_item, path) => path.at(-1) === 'written',
  whyIdle(enemy, path) {
    if (/^(movement|distance|pattern|speedFactor)$/.test(String(path.at(-1))))
      return enemy.speed.max === 0 && enemy.speed.min === 0 && 'while its speed is 0';
    // The first phase's wait runs on into the next.
    const phase = path[0] === 'phases' && enemy.phases[Number(path[1])];
    const isUnarmed = (phase ? [phase] : [enemy, ...enemy.phases]).every(
      ({ attacks }) => attacks.length === 0,
    );
    return path.at(-1) === 'attackEvery' && isUnarmed && 'until it has an attack';
  },
  whyUnread: (_enemy, path, { isOnlyUsedBy }) =>
    /^(mass|speed|gait|movement|distance|pattern|speedFactor)$/.test(String(path.at(-1))) &&
    isOnlyUsedBy(['stages']) &&
    'in a stage, and only stages use it',
  summary: 'A body with its movement and its weighted attacks. With phases, it is a boss.',
  checks: [
    defineCheck({
      on: 'enemies',
      reads: ['attacks', 'dungeons'],
      among: ({ enemies }) => picksAmong(enemies),
      run: checkEnemy,
    }),
    defineCheck({ on: 'attacks', reads: ['enemies', 'dungeons'], run: checkAttack }),
  ],
  odds: answerForEnemy,
  handsOut: (_enemy, [key]) => (key === 'drops' ? { how: 'kill' } : undefined),
  describer: enemyDescriber,
  isOftenGiven: true,
  tasks: [attackOdds, fitWeights],
  help: {
    sprite: ['Sprite', 'Scaled to its size.'],
    element: ['Element', 'A word of your own. A play-test takes its look from the zone with the same one.'],
    hitPoints: ['Hit points', "Each hit takes the player's damage from these."],
    mass: ['Mass', "Against the player's. The lighter of two is thrown farther."],
    size: ['Radius', 'Its size, rolled when it spawns.'],
    speed: ['Speed', 'On average, rolled when it spawns.'],
    gait: ['Gait', 'Strides a second, rolled when it spawns. It surges and slows with each; 0 glides.'],
    points: ['Points', 'For defeating it.'],
    drops: ['Drops', 'A table that is rolled once when it is defeated.'],
    ...behaviour,
    phases: [
      'Phases',
      'Other ways of moving and attacking, which take over as its health falls.',
      {
        healthPercent: ['From health', 'The phase applies at this share of its hit points and below.'],
        speedFactor: ['Speed factor', 'Multiplies its speed.'],
        ...behaviour,
      },
    ],
  },
});
