// What the passes of a fitness check share: the game, a pack that it may spoil, and the problems found so far.

import type { Address } from '../../content/data/address.ts';
import { formatPath, valueAt } from '../../content/data/path.ts';
import type { Problem } from '../../content/data/problem.ts';
import { isRecord } from '../../content/math/hash.ts';
import type { Content } from '../../content/pack/content.ts';
import type { GameDefinition } from '../core/game.ts';
import type { Input } from '../core/input.ts';
import { Session } from '../core/session.ts';
import type { Outside } from './outside.ts';
import { type Difference, differenceBetween, valueText } from './plain-state.ts';

const MOST_PROBLEMS = 8;

export interface Audit {
  game: GameDefinition;
  play: Address;
  /** The game plays with a copy, so that what it does to it shows, and harms nothing. */
  content: Content;
  pack: Content;
  items: Map<unknown, string>;
  problems: Problem[];
  /** What is being played, for an exception. `from` is the tick of the snapshot that it went on from. */
  now: { seed: number; tick: number; from?: number };
  report: (seed: number, tick: number, path: string, message: string, severity?: Problem['severity']) => void;
}

const when = (seed: number, tick: number): string =>
  `tick ${tick}${tick ? '' : ' (the start)'} of seed ${seed}`;

function itemsOf(pack: Content): Map<unknown, string> {
  const kinds = Object.entries<unknown>({ ...pack, ...(valueAt(pack, ['own']) as object) });
  const items = kinds.flatMap(([kind, byId]) =>
    Object.entries(isRecord(byId) && kind !== 'own' ? byId : {})
      .filter(([, item]) => isRecord(item))
      .map(([id, item]): [unknown, string] => [item, `the item ${kind}/${id}`]),
  );
  return new Map([[pack, 'the pack'], ...items]);
}

export function createAudit(game: GameDefinition, content: Content, play: Address): Audit {
  const pack = structuredClone(content);
  const problems: Problem[] = [];
  const told = new Set<string>();
  return {
    game,
    play,
    content,
    pack,
    items: itemsOf(pack),
    problems,
    now: { seed: 1, tick: 0 },
    report(seed, tick, path, message, severity = 'error') {
      // A list of a hundred enemies, on every tick, is one mistake.
      const mistake = `${severity} ${path.replaceAll(/\d+/g, '')}`;
      if (told.has(mistake) || problems.filter((each) => each.severity === severity).length === MOST_PROBLEMS)
        return;
      told.add(mistake);
      problems.push({ severity, item: play, path, message: `at ${when(seed, tick)}, ${message}` });
    },
  };
}

export function start(audit: Audit, outside: Outside, seed: number): Session {
  audit.now = { seed, tick: 0 };
  return outside.listen(() => new Session(audit.game, audit.pack, { play: audit.play, seed }));
}

export function step(audit: Audit, outside: Outside, session: Session, inputs: Input[]): void {
  audit.now.tick = session.tick + 1;
  outside.listen(() => session.step(inputs[session.tick]));
}

/** Whether the pack is as it was. If not, the inputs are played on a new copy, to find the first tick that changes it. */
export function checkPack(
  { game, play, content, pack, report }: Audit,
  seed: number,
  inputs: Input[],
  who: string,
): boolean {
  let change = differenceBetween(content, pack);
  if (!change) return true;
  const session = new Session(game, structuredClone(content), { play, seed });
  let first: Difference | undefined;
  while (
    !(first = differenceBetween(content, session.content)) &&
    session.tick < inputs.length &&
    !session.outcome
  )
    session.step(inputs[session.tick]);
  change = first ?? change;
  report(
    seed,
    session.tick,
    formatPath(['pack', ...change.path]),
    `is changed from ${valueText(change.was)} to ${valueText(change.is)} by ${first ? (session.tick ? 'step' : 'start') : who}. A rewind cannot undo that, and the next run starts with it. Copy what must change into the state.`,
  );
  return false;
}
