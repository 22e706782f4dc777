import { defineKind } from '../../project/kind.ts';
import { format } from './schema.ts';

export const pickupKind = defineKind(format, {
  singular: 'pickup',
  plural: 'Pickups',
  showsName: true,
  whyIdle({ effect, onBoard }, [group, key]) {
    if (group === 'effect' && key && key !== 'seconds' && effect.seconds === 0) return 'while it lasts 0 s';
    if (key === 'growth')
      return onBoard.growsByValue && !!onBoard.valueTable && 'while it grows by its value';
    if (key === 'spreadDegrees') return effect.extraBullets === 0 && 'without extra bullets';
    return key === 'growsByValue' && !onBoard.valueTable && 'without a table of values';
  },
  whyUnread(_pickup, [group, key], { isOnlyUsedBy }) {
    if (key === 'fireRateFactor' || key === 'extraBullets' || key === 'spreadDegrees')
      return isOnlyUsedBy(['boards']) && 'on a board, and only boards use it';
    const isOfSnakes = key === 'speedFactor' || key === 'ghost' || (group === 'onBoard' && !key);
    return isOfSnakes && isOnlyUsedBy(['tables']) && 'until a board spawns it';
  },
  summary: 'Something to collect, in the shooter or on a board: points, growth, a timed power-up.',
  isOftenGiven: true,
  help: {
    sprite: ['Sprite', 'How it looks.'],
    sound: ['Sound', 'Plays when it is collected.'],
    message: [
      'Message',
      "Shows when it is collected. On a board, {snake} is the snake's name and {points} what it scored.",
    ],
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
        speedFactor: ['Snake speed', "Multiplies a snake's speed."],
        ghost: ['Ghost', 'The snake passes through snakes, and they through it. Walls still stop it.'],
      },
    ],
    onBoard: [
      'On a board',
      'What it does in the snake game.',
      {
        growth: ['Growth', 'Segments gained, one for each move. Below 0, they are lost at once.'],
        lifetimeSeconds: ['Lifetime', 'It disappears after this long. 0 for never.'],
        valueTable: [
          'Value table',
          'Rolled as it appears. The quantities that come of it, added up, take the place of its points.',
        ],
        growsByValue: ['Grow by value', 'The value that it drew takes the place of its growth too.'],
        glowColor: ['Glow', 'A pulsing light around it.'],
        particles: [
          'Particles',
          "The size of the burst when it is eaten, against the board's explosions. 0 for none.",
        ],
      },
    ],
  },
});
