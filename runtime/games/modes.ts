// The built-in catalogue, bound to calls whose callers are not handed one yet.
// oxlint-disable no-restricted-imports -- no game imports this file

import type { Address } from '../../content/data/address.ts';
import { builtInKinds } from '../../content/kinds/kinds.ts';
import type { Content } from '../../content/pack/content.ts';
import { createRunner } from '../balance/pool.ts';
import * as core from '../core/catalogue.ts';
import type { GameOptions, Rules } from '../core/rules.ts';
import { Session } from '../core/session.ts';
import * as ship from '../player/ship.ts';
import * as pins from '../replay/pin-check.ts';
import * as reads from '../replay/reads.ts';
import * as replay from '../replay/replay.ts';
import { builtInGames } from './games.ts';
import * as solver from './shooter/solver.ts';

export const builtIns: core.Catalogue = { kinds: builtInKinds, games: builtInGames };

export const gameKinds = builtInGames.flatMap(
  ({ wholeGames }) => wholeGames,
) as (keyof typeof builtInKinds)[];
export const controlsFor = (play: Address): string => core.gameFor(builtInGames, play)?.controls ?? '';
export const isPlayable = core.isPlayable.bind(undefined, builtInGames);
export const obstacleFor = core.obstacleFor.bind(undefined, builtInGames);
export const startSession = (content: Content, options: GameOptions) =>
  core.startSession(builtInGames, content, options) as Session & { mode: Required<Rules> };
export const createServer = () => createRunner(builtInGames);
export const itemsBehind = reads.itemsBehind.bind(undefined, builtIns);
export const differsFor = replay.differsFor.bind(undefined, builtIns);
export const openPin = pins.openPin.bind(undefined, builtIns);
export const checkPin = pins.checkPin.bind(undefined, builtIns);
export const trySolve = solver.trySolve.bind(undefined, builtIns);
export const shippable = ship.shippable.bind(undefined, builtIns);
export const shippedContent = ship.shippedContent.bind(undefined, builtIns);
export const codePathFor = ship.codePathFor.bind(undefined, builtIns);
