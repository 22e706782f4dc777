import { type Address, splitAddress } from '../../content/data/address.ts';
import type { Content } from '../../content/pack/content.ts';
import type { GameOptions, Mode } from '../core/mode.ts';
import { type Game, Session } from '../core/session.ts';
import { bounce } from './bounce/bounce.ts';
import { shooter } from './shooter/shooter.ts';
import { snake } from './snake/snake.ts';

/** Each has a file of its name in runtime/player/ship. */
const byName = { shooter, bounce, snake };

/** Tools keep their parts of a mode in tables of their own, by this name, so that shipped games do not carry them. */
export type ModeName = keyof typeof byName;

export const modeNames = Object.keys(byName) as ModeName[];
const modes: Mode[] = Object.values(byName);

/** The kinds whose items are whole games, which can be shipped. */
export const gameKinds = modes.flatMap((mode) => mode.games);

const playableKinds = modes.flatMap((mode) => mode.plays);

const modeFor = (address: Address): Mode | undefined =>
  modes.find(({ plays }) => plays.includes(splitAddress(address).kind));

export const modeNameFor = (address: Address): ModeName | undefined =>
  modeNames.find((name) => byName[name] === modeFor(address));

export function isPlayable(content: Content, address: Address): boolean {
  const mode = modeFor(address);
  return !!mode && (mode.canPlay?.(content, address) ?? true);
}

/** The items that playing an address reads, beyond those that it refers to. */
export const alsoReadFor = (content: Content, address: Address): Address[] =>
  modeFor(address)?.alsoReads?.(content, address) ?? [];

export const obstacleFor = (content: Content, address: Address, seed: number): string | undefined =>
  modeFor(address)?.obstacle?.(content, address, seed);

export const seedsWorthTryingFor = (content: Content, address: Address): number =>
  modeFor(address)?.seedsWorthTrying?.(content, address) ?? Infinity;

export const controlsFor = (address: Address): string => modeFor(address)?.controls ?? '';

/** Everything in a pack that can be played, whole games before their parts. */
export const playableAddresses = (content: Content): Address[] =>
  playableKinds.flatMap((kind) =>
    Object.keys(content[kind as keyof Content] ?? {})
      .sort()
      .map((id) => `${kind}/${id}`)
      .filter((address) => isPlayable(content, address)),
  );

export function startSession(content: Content, options: GameOptions): Session {
  const mode = modeFor(options.play);
  if (mode && !isPlayable(content, options.play))
    throw new Error(`"${options.play}" cannot be played alone. Give the address of what uses it.`);
  if (!mode) {
    throw new Error(
      `"${options.play}" cannot be played. Give the address of one of the ${playableKinds.join(', ')}, such as "rounds/set-a".`,
    );
  }
  return new Session(mode, content, options);
}

/** A game with no screen, for tests, bots and servers. */
export const createGame = (pack: Content, options: GameOptions): Game => startSession(pack, options);
