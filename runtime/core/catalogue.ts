import { type Address, splitAddress } from '../../content/data/address.ts';
import { type Content, itemsOf } from '../../content/pack/content.ts';
import type { Kinds } from '../../content/project/kind.ts';
import type { GameDefinition } from './game.ts';
import type { GameOptions, Rules } from './rules.ts';
import { Session } from './session.ts';

/** The kinds and games that a program knows. Its entry makes one, and hands it down. */
export interface Catalogue {
  kinds: Kinds;
  games: readonly GameDefinition[];
  /** While a user's game is named, the built-in ones wait here, and play only their own recordings. */
  benched?: readonly GameDefinition[] | undefined;
}

/** With no game, as while its code has an error, nothing can be played. */
export function withOwnGame<Known extends Catalogue>(
  catalogue: Known,
  game: GameDefinition | undefined,
): Known {
  const benched = catalogue.benched ?? catalogue.games;
  // The editor starts it with the options that it has for the built-in games.
  const startOptions = Object.fromEntries(benched.flatMap((each) => Object.entries(each.startOptions ?? {})));
  return { ...catalogue, games: game ? [{ startOptions, ...game }] : [], benched };
}

export const withoutOwnGame = <Known extends Catalogue>(catalogue: Known): Known =>
  catalogue.benched ? { ...catalogue, games: catalogue.benched, benched: undefined } : catalogue;

export const ownGameOf = ({ games }: Catalogue): GameDefinition | undefined => games.find(({ code }) => code);

/** The first that plays the address's kind. */
export const gameFor = <Game extends Rules>(games: readonly Game[], address: Address): Game | undefined =>
  games.find(({ plays }) => plays.includes(splitAddress(address).kind));

export function isPlayable(games: readonly Rules[], content: Content, address: Address): boolean {
  const game = gameFor(games, address);
  return !!game && (game.canPlay?.(content, address) ?? true);
}

export const obstacleFor = (
  games: readonly Rules[],
  content: Content,
  address: Address,
  seed: number,
): string | undefined => gameFor(games, address)?.obstacle?.(content, address, seed);

const playedKinds = (games: readonly Rules[]): string[] => [...new Set(games.flatMap(({ plays }) => plays))];

/** Everything in a pack that can be played, in the order of the games and their kinds. */
export const playableAddresses = (games: readonly Rules[], content: Content): Address[] =>
  playedKinds(games).flatMap((kind) =>
    Object.keys(itemsOf(content, kind))
      .sort()
      .map((id) => `${kind}/${id}`)
      .filter((address) => isPlayable(games, content, address)),
  );

export function startSession(games: readonly Rules[], content: Content, options: GameOptions): Session {
  const { play } = options;
  const game = gameFor(games, play);
  if (!game) {
    const [example] = playableAddresses(games, content);
    throw new Error(
      `"${play}" cannot be played. Give the address of one of the ${playedKinds(games).join(', ')}${example ? `, such as "${example}"` : ''}.`,
    );
  }
  if (!isPlayable(games, content, play))
    throw new Error(`"${play}" cannot be played alone. Give the address of what uses it.`);
  return new Session(game, content, options);
}
