import type { Content } from '../../content/kinds/kinds.ts';
import { type Address, splitAddress } from '../../content/pack/address.ts';
import type { GameOptions, Mode } from '../core/mode.ts';
import { type Game, Session } from '../core/session.ts';
import { shooter } from './shooter/shooter.ts';

const modes: readonly Mode[] = [shooter];

const playableKinds = modes.flatMap((mode) => mode.plays);

export const isPlayable = (address: Address): boolean => playableKinds.includes(splitAddress(address).kind);

/** Everything in a pack that can be played, whole games before their parts. */
export const playableAddresses = (content: Content): Address[] =>
  playableKinds.flatMap((kind) =>
    Object.keys(content[kind as keyof Content] ?? {})
      .sort()
      .map((id) => `${kind}/${id}`),
  );

export function startSession(content: Content, options: GameOptions): Session {
  const mode = modes.find(({ plays }) => plays.includes(splitAddress(options.play).kind));
  if (!mode) {
    throw new Error(
      `"${options.play}" cannot be played. Give the address of one of the ${playableKinds.join(' or ')}, such as "rounds/set-a".`,
    );
  }
  return new Session(mode, content, options);
}

/** A game with no screen, for tests, bots and servers. */
export const createGame = (pack: Content, options: GameOptions): Game => startSession(pack, options);
