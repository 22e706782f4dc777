// What the commands that have bots play share: their options, opening the project, and the threads.

import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Address } from '../content/data/address.ts';
import type { Seeds } from '../content/formats/exporter.ts';
import { itemAt } from '../content/pack/content.ts';
import { contentOf, type Project } from '../content/project/project.ts';
import { countOf, type Runner, TRIAL_LIMITS, USUAL_SECONDS } from '../runtime/balance/trial.ts';
import { asWhole } from '../runtime/balance/wording.ts';
import { botNames } from '../runtime/core/bot.ts';
import { type Catalogue, gameFor, isPlayable } from '../runtime/core/catalogue.ts';
import type { GameCode, GameDefinition } from '../runtime/core/game.ts';
import { obstacleIn } from '../runtime/replay/reads.ts';
import { numberFrom, seedsFrom, wholeFrom } from './arguments.ts';
import type { GameFlag } from './game/named-game.ts';
import { openToPlay, refuseIn } from './server/disk.ts';

export interface BotFlags extends GameFlag {
  bot: string;
  seeds: Seeds;
  maxSeconds: number;
  workers?: number;
}

const botsOf = ({ games }: Catalogue): string[] => [...new Set(games.flatMap(botNames))];

export const botOption = (catalogue: Catalogue): Option =>
  new Option('--bot <name>', 'who plays; your own game may have others')
    .choices(botsOf(catalogue))
    .argParser(String)
    .default('novice');

export function seedsOption(help: string, usual: number, most: number): Option {
  function bounded(text: string): Seeds {
    const seeds = seedsFrom(text);
    if (seeds.last < seeds.first) throw new InvalidArgumentError('The last seed comes before the first.');
    if (seeds.last > TRIAL_LIMITS.seed)
      throw new InvalidArgumentError(`The highest seed is ${TRIAL_LIMITS.seed}.`);
    if (countOf(seeds) > most)
      throw new InvalidArgumentError(`The limit is ${asWhole(most)} seeds at a time.`);
    return seeds;
  }
  return new Option('--seeds <A..B>', `${help}; at most ${asWhole(most)}`)
    .argParser(bounded)
    .default({ first: 1, last: usual }, `1..${usual}`);
}

export const secondsOption = (): Option =>
  new Option(
    '--max-seconds <number>',
    `game time after which a run ends as "timeout"; at most ${asWhole(TRIAL_LIMITS.seconds)}`,
  )
    .argParser(numberFrom(1, TRIAL_LIMITS.seconds))
    .default(USUAL_SECONDS);

export const workersOption = (): Option =>
  new Option('--workers <number>', 'threads (default: one for each core)').argParser(
    wholeFrom(1, TRIAL_LIMITS.workers),
  );

/** What a user's game plays, and with which bots, is known only once it is loaded. */
export function checkBotUsage(
  catalogue: Catalogue,
  command: Command,
  play: Address,
  { game, bot }: BotFlags,
): void {
  if (!/\/./.test(play) || !(game || gameFor(catalogue.games, play)))
    command.error(
      'error: give something to play, such as dungeons/descent, or name your own game with --game',
    );
  if (!game && !botsOf(catalogue).includes(bot))
    command.error(`error: --bot must be one of ${botsOf(catalogue).join(', ')}`);
}

/** Throws a PackError if the address cannot be played. Errors matter only in what the game reads. */
export function openForBots(
  catalogue: Catalogue,
  path: string,
  play: Address,
  options: BotFlags,
): { project: Project; game: GameDefinition } {
  const project = openToPlay(catalogue.kinds, path);
  const content = contentOf(project);

  if (!itemAt(content, play)) refuseIn(path, 'does not exist', play);
  const game = gameFor(catalogue.games, play);
  if (!game)
    refuseIn(
      path,
      `is not played by ${options.game}, which starts from ${catalogue.games[0]!.plays.join(' and ')}`,
      play,
    );
  const obstacle = obstacleIn(catalogue, project, play, options.seeds.first);
  if (obstacle) refuseIn(path, `cannot be played: ${obstacle}`, play);
  if (!isPlayable(catalogue.games, content, play))
    refuseIn(path, 'cannot be played alone; give the address of what uses it', play);
  return { project, game };
}

const WORKER_FILE = join(fileURLToPath(import.meta.url), '../simulate-worker.js');

export async function onThreads<Result>(
  count: number,
  workerData: GameCode | undefined,
  work: (runners: Runner[]) => Promise<Result>,
): Promise<Result> {
  const threads = Array.from({ length: count }, () => new Worker(WORKER_FILE, { workerData }));
  const runners = threads.map((thread) => wrap<Runner>(nodeEndpoint(thread)));
  const crashes = threads.map(async (thread) => Promise.reject((await once(thread, 'error'))[0]));
  try {
    return await Promise.race([work(runners), ...crashes]);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
