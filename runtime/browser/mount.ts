import type { Content } from '../../content/pack/content.ts';
import type { GameOptions } from '../core/mode.ts';
import { startSession } from '../games/modes.ts';
import { type MountedGame, mountSession } from './mount-session.ts';

export type { GameEvents, MountedGame } from './mount-session.ts';

/** Plays an item of a pack on a canvas that fills the element. It starts at once and takes the keyboard focus. */
export const mountGame = (element: HTMLElement, pack: Content, options: GameOptions): MountedGame =>
  mountSession(startSession, element, pack, options);
