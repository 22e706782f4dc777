import { completeGame } from '../core/complete-game.ts';
import type { GameDefinition } from '../core/game.ts';
import { bounce } from './bounce/game.ts';
import { shooter } from './shooter/game.ts';
import { snake } from './snake/game.ts';

/** Each has the folder of its id. Only a program's entry imports this; all else is handed its games. */
export const builtInGames: readonly GameDefinition[] = [shooter, bounce, snake].map(completeGame);
