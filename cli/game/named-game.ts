// `--game FILE`, the only way in which a user's code comes to run.

import { Console } from 'node:console';
import { Option } from 'commander';
import { type Catalogue, withOwnGame } from '../../runtime/core/catalogue.ts';
import type { GameCode, GameDefinition } from '../../runtime/core/game.ts';
import { loadGame } from '../../runtime/own/load-game.ts';

export interface GameFlag {
  game?: string | undefined;
}

export const gameOption = (): Option =>
  new Option('--game <FILE>', 'your own game: a module that exports defineGame(…). Its code is run.');

/** What the game prints must not get into a report. */
export const loadInNode = (code: GameCode): GameDefinition => loadGame(code, new Console(process.stderr));

/** The bundler is slow to load, and most commands never need it. */
export const bundler = () => import('./bundle.ts');

export const withGameIn = async (catalogue: Catalogue, file: string | undefined): Promise<Catalogue> =>
  file ? withOwnGame(catalogue, loadInNode(await (await bundler()).bundleForTools(file))) : catalogue;
