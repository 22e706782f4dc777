// The "setpiece/runtime" entry. All of it is a promise to users, so add to it on purpose.
export { type GameEvents, type MountedGame, mountGame } from './browser/mount.ts';
export type { Input } from './core/input.ts';
export type { GameOptions, Outcome } from './core/mode.ts';
export type { Game } from './core/session.ts';
export { createGame } from './games/modes.ts';
