import { defineKind } from '../../project/kind.ts';
import { format } from './schema.ts';

export const tileKind = defineKind(format, {
  singular: 'tile',
  plural: 'Tiles',
  summary: 'A type of cell for rooms, beside the built-in wall (#) and floor (.).',
  help: {
    symbol: ['Symbol', "The character that stands for it in a room's rows."],
    solid: ['Solid', 'Bodies rebound from it and shots end at it.'],
    bounce: ['Bounce', 'For a solid tile: multiplies the speed of a rebound.'],
    friction: ['Friction', 'For a floor: multiplies the friction on it.'],
    damage: ['Damage', 'To the player, on touching it.'],
    chance: ['Chance', 'That each such cell is there in a run. Otherwise it is floor.'],
    color: ['Colour', "With none, it looks like the zone's walls or floor."],
  },
});
