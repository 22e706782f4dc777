import type { Content } from '../../pack/content.ts';
import { defineCheck, defineKind, type Warning } from '../../project/kind.ts';
import { format, type Ship } from './schema.ts';

/** @check {ships} out-of-reach The gun is above the field. */
function checkShip({ ships, field }: Pick<Content, 'ships' | 'field'>, id: string): Warning<Ship>[] {
  const { altitude, hitBox } = ships[id]!;
  if (altitude + hitBox.height / 2 < field.height) return [];
  return [
    {
      check: 'out-of-reach',
      path: 'altitude',
      message: `puts the gun above the field, which is ${field.height} px high`,
    },
  ];
}

export const shipKind = defineKind(format, {
  singular: 'ship',
  plural: 'Ships',
  showsName: true,
  summary: "The player's ship. Enter the figures of your own game, and checks and play-tests use them.",
  hasBuiltIn: true,
  checks: [defineCheck({ on: 'ships', reads: ['field'], run: checkShip })],
  help: {
    sprite: ['Sprite', 'How the ship looks.'],
    speed: ['Speed', 'Its top speed along the bottom, by keyboard and pointer alike.'],
    hitBox: ['Hit box', 'Stays inside the field. Bullets start at its top edge.'],
    altitude: ['Altitude', "From the bottom of the field to the ship's centre."],
    gun: [
      'Gun',
      'Fires straight up.',
      {
        shotsPerSecond: ['Fire rate', 'Shots a second while fire is held.'],
        maxBullets: ['Most bullets', 'The gun waits while this many are in the air.'],
        bulletSpeed: ['Bullet speed', 'How fast a bullet climbs.'],
        bulletBox: ['Bullet box', "A bullet's hit box."],
        sprite: ['Bullet sprite', 'How a bullet looks.'],
        sound: ['Shot sound', 'Plays with each shot.'],
      },
    ],
  },
});
