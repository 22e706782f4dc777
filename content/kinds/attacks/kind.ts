import { defineKind } from '../../project/kind.ts';
import { type Attack, format } from './schema.ts';

const IGNORED: Record<Attack['shape'], (keyof Attack)[]> = {
  aimed: ['count', 'spreadDegrees', 'gapSeconds'],
  fan: ['gapSeconds'],
  ring: ['spreadDegrees', 'gapSeconds'],
  spiral: [],
  burst: ['spreadDegrees'],
  area: ['count', 'spreadDegrees', 'gapSeconds', 'shotRadius', 'speed', 'lifeSeconds', 'homing'],
};

export const attackKind = defineKind(format, {
  singular: 'attack',
  plural: 'Attacks',
  isUnplayed: (attack, [key]) =>
    key === 'radius'
      ? attack.shape !== 'area' && attack.pull === 0
      : IGNORED[attack.shape].some((each) => each === key),
  summary:
    'Shots or a blast, with its wind-up, cooldown and conditions. Enemies choose among attacks by weight.',
  help: {
    shape: [
      'Shape',
      'One shot at the target; several in a fan; a full ring; one after another while turning; one after another at the target; or a blast.',
      { aimed: 'Aimed', fan: 'Fan', ring: 'Ring', spiral: 'Spiral', burst: 'Burst', area: 'Area' },
    ],
    damage: ['Damage', 'Of each shot, or of the blast.'],
    count: ['Shots', 'In a fan, ring, spiral or burst.'],
    spreadDegrees: ['Spread', 'From the first shot of a fan or a spiral to its last.'],
    gapSeconds: ['Gap', 'From each shot of a spiral or a burst to the next.'],
    shotRadius: ['Shot size', "A shot's radius."],
    speed: ['Shot speed', 'How fast a shot flies.'],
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
    sound: ['Sound', 'Plays as it is let loose.'],
  },
});
