import { defineCheck, defineKind } from '../../project/kind.ts';
import { checkScript } from './checks.ts';
import { whyUnread } from './idle.ts';
import { type Attack, format, type Step } from './schema.ts';
import { stepWords, VERB_LABELS } from './step-words.ts';

const IGNORED: Record<Attack['shape'], (keyof Attack)[]> = {
  aimed: ['count', 'spreadDegrees', 'gapSeconds'],
  fan: ['gapSeconds'],
  ring: ['spreadDegrees', 'gapSeconds'],
  spiral: [],
  burst: ['spreadDegrees'],
  area: ['count', 'spreadDegrees', 'gapSeconds', 'shotRadius', 'speed', 'lifeSeconds', 'homing'],
  script: ['count', 'spreadDegrees', 'gapSeconds', 'pull', 'radius'],
};

export const attackKind = defineKind(format, {
  singular: 'attack',
  plural: 'Attacks',
  isUnplayed: (attack, [key, , within]) =>
    IGNORED[attack.shape].some((each) => each === key) ||
    (key === 'radius' && attack.shape !== 'area' && attack.pull === 0) ||
    (key === 'script' && (attack.shape !== 'script' || within === 'depth')),
  whyIdle: ({ count }, [key]) =>
    (key === 'spreadDegrees' || key === 'gapSeconds') && count === 1 && 'with one shot',
  whyUnread,
  summary:
    'Shots, a blast or a script of bullets, with its wind-up, cooldown and conditions. Enemies choose among attacks by weight.',
  checks: [defineCheck({ on: 'attacks', reads: ['attacks', 'patterns', 'field'], run: checkScript })],
  describer: {
    lists: {
      script: {
        title: (_step, index) => `Step ${index + 1}`,
        summary: (step: Step, content) => stepWords(step, content),
        key: (step: Step) => step.do,
      },
    },
  },
  help: {
    shape: [
      'Shape',
      'One shot at the target; several in a fan; a full ring; one after another while turning; one after another at the target; a blast; or whatever its script says.',
      {
        aimed: 'Aimed',
        fan: 'Fan',
        ring: 'Ring',
        spiral: 'Spiral',
        burst: 'Burst',
        area: 'Area',
        script: 'Script',
      },
    ],
    damage: ['Damage', 'Of each shot, or of the blast.'],
    count: ['Shots', 'In a fan, ring, spiral or burst.'],
    spreadDegrees: ['Spread', 'From the first shot of a fan or a spiral to its last.'],
    gapSeconds: ['Gap', 'From each shot of a spiral or a burst to the next.'],
    shotRadius: ['Shot size', "A shot's radius."],
    speed: ['Shot speed', 'How fast a shot flies. In a script, one whose step does not say.'],
    lifeSeconds: ['Shot life', 'A shot that has met nothing fades after this long.'],
    homing: ['Homing', 'How fast a shot turns toward the player.'],
    radius: ['Radius', "Of the blast, or of a shot's pull."],
    centre: [
      'Centred on',
      'The enemy, or where the player was when the wind-up began.',
      { enemy: 'Enemy', target: 'Target' },
    ],
    pull: [
      'Pull',
      'Draws the player in from within the radius: toward each shot, or toward a blast during its wind-up. Negative pushes.',
    ],
    windUpSeconds: [
      'Wind-up',
      'The warning before it. During that of a blast the enemy stands still, wobbles and flashes.',
    ],
    intervalSeconds: ['Interval', "A rest after this attack, on top of the enemy's own timer."],
    cooldownSeconds: ['Cooldown', 'From being chosen until it may be chosen again.'],
    when: [
      'Only when',
      'It is passed over unless all of these hold.',
      {
        distance: ['Distance', 'From the enemy to the player, centre to centre.'],
        health: ['Own health', "The enemy's, as a share of its hit points."],
        lineOfSight: ['Needs sight', 'No wall may stand between the two.'],
      },
    ],
    color: ['Colour', 'Of its shots and its warning.'],
    sprite: [
      'Sprite',
      'Of its shots, scaled to their size and drawn facing down. With none, they are discs.',
      { unset: 'A disc' },
    ],
    sound: ['Sound', 'Plays as it is let loose.'],
    script: [
      'Script',
      'Steps that run in order. A number may be a formula of rank (0 to 1), chance (a new draw from 0 to 1), i and j (the counts of the two nearest repeats, from 0) and the parameters p1 to p16.',
      {
        depth: [
          'Depth',
          'Steps that follow another at a greater depth are inside it. Those inside a Fire are the script of its bullet.',
        ],
        do: ['Step', 'What it does.', VERB_LABELS],
        aim: [
          'Counted from',
          'What its angle is added to. A first shot that would go on from the last is aimed.',
          { target: 'The target', absolute: 'The right', own: 'Its own heading', last: 'The last shot' },
        ],
        degrees: ['Angle', 'In degrees, clockwise. From the right, 90 is down.'],
        pace: [
          'Speed is',
          'What its speed is added to.',
          { absolute: 'As given', own: 'Added to its own', last: "Added to the last shot's" },
        ],
        speed: ['Speed', 'In pixels a second.'],
        count: ['Shots', 'How many leave at once. They make a ring, unless there is a spread.'],
        spread: ['Spread', 'In degrees, from the first shot of a fan to its last.'],
        x: [
          'Across',
          'Where a shot begins, in pixels to the right; or the drift that way, in pixels a second.',
        ],
        y: ['Down', 'Where a shot begins, in pixels downward; or the drift that way, in pixels a second.'],
        ticks: [
          'Time',
          'In ticks, of which a second has 60. A fraction is cut off. The script goes on while a change takes its time.',
        ],
        times: ['Times', 'A fraction is cut off, and it runs at least once.'],
        pattern: [
          'Pattern',
          "The bullet flies the shape of its first flight, in that flight's time, starting along its own heading.",
        ],
        attack: ['Attack', 'Its steps run here, with no wind-up. What it fires has its look and its damage.'],
        routine: [
          'Routine',
          'The name of some steps of this script, which run only when a Run asks for them.',
        ],
        values: ['Parameters', 'Each is worked out once. What is run knows them as p1, p2 and so on.'],
        sprite: ['Sprite', "In place of the attack's.", { unset: "The attack's" }],
        color: ['Colour', "In place of the attack's."],
        radius: ['Size', "The bullet's radius, in place of the attack's."],
      },
    ],
  },
});
