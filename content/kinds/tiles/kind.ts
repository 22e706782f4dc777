import type { ItemOf } from '../../pack/content.ts';
import { defineKind } from '../../project/kind.ts';
import { format } from './schema.ts';
import { FLOOR, repainted, roomsWith, symbolsIn, tilesetsWith } from './symbols.ts';

export const tileKind = defineKind(format, {
  singular: 'tile',
  plural: 'Tiles',
  whyIdle: ({ solid }, [key]) =>
    key === 'bounce' ? !solid && 'unless it is solid' : key === 'friction' && solid && 'while it is solid',
  whyUnread: (_tile, [key], { usesOf }) =>
    /^(bounce|friction|damage|chance)$/.test(String(key)) &&
    !usesOf().some(({ from }) => from.startsWith('rooms/')) &&
    'until a room is painted with it',
  summary: 'A type of cell for rooms, beside the built-in wall (#) and floor (.).',
  otherUses: {
    keyOf: ({ symbol }) => symbol,
    keysIn(address, user) {
      if (address.startsWith('tilesets/')) return [...new Set(symbolsIn(user as ItemOf<'tilesets'>))];
      return address.startsWith('rooms/') ? [...new Set((user as ItemOf<'rooms'>).rows.join(''))] : [];
    },
    find(items, id) {
      const [{ symbol }, to] = [items.tiles[id]!, `tiles/${id}`];
      return [
        ...roomsWith(items, symbol).map((room) => ({ from: `rooms/${room}`, path: ['rows'], to })),
        ...tilesetsWith(items, symbol).map((tileset) => ({
          from: `tilesets/${tileset}`,
          path: ['cells'],
          to,
        })),
      ];
    },
    remove: (items, id) => repainted(items, id, FLOOR),
  },
  help: {
    symbol: ['Symbol', "The character that stands for it in a room's rows."],
    solid: ['Solid', 'Bodies rebound from it and shots end at it.'],
    bounce: ['Bounce', 'For a solid tile: multiplies the speed of a rebound.'],
    friction: ['Friction', 'For a floor: multiplies the friction on it.'],
    damage: ['Damage', 'To the player, on touching it.'],
    chance: ['Chance', 'That each such cell is there in a run. Otherwise it is floor.'],
    color: ['Colour', "With none, it looks like the zone's walls or floor."],
    sprite: [
      'Sprite',
      'Drawn one cell wide on the floor, in place of its colour. It plays, unless the tile has variants.',
      { unset: 'None: its colour' },
    ],
    variants: [
      'Variants',
      'Frames of its sprite, of which each cell shows one.',
      { frame: ['Frame', 'From 0.'], weight: ['Weight', 'Its chance against the others.'] },
    ],
  },
});
