// The "setpiece/link" entry. All of it is a promise to users, so add to it on purpose.

// These give users the types of the built-in items, and of the start options that the editor sends.
export type {} from '../../content/kinds/formats.ts';
export type {} from '../games/rules.ts';
export type {} from '../rooms/dungeon-rules.ts';

export { linkGame } from './link-game.ts';
export type { GameLink, LinkedPlay, LinkOptions } from './link-game.ts';
