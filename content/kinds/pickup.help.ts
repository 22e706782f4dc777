import type { KindHelp } from './help.ts';
import type { Pickup } from './pickup.ts';

export const pickupHelp: KindHelp<Pickup> = {
  singular: 'pickup',
  plural: 'Pickups',
  summary: 'Something to collect: points, a timed power-up, or both.',
  fields: {
    sprite: ['Sprite', 'How it looks as it falls, and beside its timer.'],
    sound: ['Sound', 'Plays when it is collected.'],
    message: ['Message', 'Floats up when it is collected.'],
    points: ['Points', 'Scored when it is collected.'],
    effect: [
      'Timed effect',
      'Different pickups work together. Another of the same starts its time again.',
      {
        seconds: ['Lasts', '0 for no effect. The time runs on through openings and bonus rounds.'],
        fireRateFactor: [
          'Fire rate',
          "Multiplies the gun's fire rate, and the bullets that may be in the air.",
        ],
        extraBullets: ['Extra bullets', 'Added to each shot, in a fan.'],
        spreadDegrees: ['Spread', 'From each bullet of the fan to the next.'],
      },
    ],
  },
};
