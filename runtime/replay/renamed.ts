// Finding the items of a recording that have other ids by now, and carrying a run over to those ids.

import { type Address, MANIFEST, splitAddress } from '../../content/data/address.ts';
import { hashData } from '../../content/math/hash.ts';
import { ticksOf } from '../../content/math/time.ts';
import { type Content, type Item, itemAt, itemsOf } from '../../content/pack/content.ts';
import { withOwnKinds } from '../../content/pack/own-kinds.ts';
import { referencesIn } from '../../content/pack/references.ts';
import { type Renames, reversed, withRenames } from '../../content/project/renames.ts';
import { affectsPlay, changesBetween, withChanges } from '../../content/recording/changes.ts';
import type { Recording } from '../../content/recording/recording.ts';
import { withRenamedIds } from '../../content/recording/start-options.ts';
import { type Catalogue, gameFor } from '../core/catalogue.ts';
import { type GameOptions } from '../core/rules.ts';
import { firstDifference, readChecks } from './checksums.ts';
import { itemsBehind } from './reads.ts';
import { Timeline } from './timeline.ts';

/** So many of the likeliest items are played, for so long, to see which one a recording was made of. */
const MOST_TRIED = 8;
const TRIAL_TICKS = ticksOf(30);

export const shortHash = (value: unknown): string => hashData(value ?? null).slice(0, 8);

const kindOf = (address: Address): string => splitAddress(address).kind;

export function renamedOptions(
  { games }: Catalogue,
  { play, from }: GameOptions,
  renames: Renames,
): GameOptions {
  const fields = gameFor(games, play)?.startOptions ?? {};
  return { play: renames.get(play) ?? play, from: from && withRenamedIds(fields, from, renames) };
}

/** The same inputs and swaps under the new ids. None of it has been played yet. */
export function renamedTimeline(timeline: Timeline, renames: Renames): Timeline {
  const { catalogue, startContent, options, tape, asRecorded } = timeline;
  const start = withRenames(catalogue.kinds, startContent, renames);
  let [old, before] = [startContent, start];
  const swaps = [...timeline.swaps].map(([tick, changes]) => {
    old = withChanges(old, changes);
    const after = withRenames(catalogue.kinds, old, renames);
    const swap = { tick, changes: changesBetween(catalogue.kinds, before, after) };
    before = after;
    return swap;
  });
  const renamed = new Timeline(
    catalogue,
    start,
    { ...options, ...renamedOptions(catalogue, options, renames) },
    tape.copy(),
    swaps,
  );
  const byLatest = new Map(reversed(asRecorded?.renames ?? new Map()));
  for (const [from, to] of renames) {
    byLatest.set(to, byLatest.get(from) ?? from);
    byLatest.delete(from);
  }
  renamed.asRecorded = {
    timeline: asRecorded?.timeline ?? timeline,
    renames: reversed(new Map([...byLatest].filter(([to, from]) => to !== from))),
  };
  return renamed;
}

/** The hash of each item as the recording began. */
const hashesIn = ({ content, startsWith }: Recording): Map<Address, string> =>
  new Map([
    ...Object.entries(content),
    ...startsWith.flatMap(({ address, value }) => (value ? [[address, shortHash(value)] as const] : [])),
  ]);

const goneFrom = (content: Content, hashes: Map<Address, string>): Address[] =>
  [...hashes.keys()].filter((each) => each !== MANIFEST && !itemAt(content, each));

/** A hash covers the name too. The old one is not in the recording, but its id was most likely made from it. */
function hasHash(item: Item, hash: string | undefined, oldAddress: Address): boolean {
  const words = splitAddress(oldAddress).id.replaceAll('-', ' ');
  const capitals = [/^./, /\b./g].map((letters) => words.replace(letters, (each) => each.toUpperCase()));
  return [item.name, ...capitals].some((name) => shortHash({ ...item, name }) === hash);
}

/** Pairs what the recording has and the content lacks with what playing an address newly refers to. */
function renamesBehind(
  catalogue: Catalogue,
  hashes: Map<Address, string>,
  content: Content,
  play: Address,
  known: Renames,
): Renames {
  const renames = new Map(known);
  const behind = itemsBehind(catalogue, content, play);
  const kinds = withOwnKinds(catalogue.kinds, content);
  const referred = [...behind].flatMap((address) => {
    const item = itemAt(content, address);
    return item ? referencesIn(item, kinds, address, content.customFields).map(({ to }) => to) : [];
  });
  const fresh = new Set(
    [play, ...referred].filter((each) => behind.has(each) && !hashes.has(each) && itemAt(content, each)),
  );
  const gone = goneFrom(content, hashes);
  for (const to of known.values()) fresh.delete(to);
  for (const byHash of [true, false])
    for (const from of gone.filter((each) => !renames.has(each))) {
      const isAlike = (each: Address) => kindOf(each) === kindOf(from);
      const alike = [...fresh].filter(isAlike);
      const isOnlyPair = () =>
        alike.length === 1 && gone.filter((each) => isAlike(each) && !renames.has(each)).length === 1;
      const to = byHash
        ? alike.find((each) => hasHash(itemAt(content, each) as Item, hashes.get(from), from))
        : isOnlyPair() && alike[0];
      if (!to) continue;
      renames.set(from, to);
      fresh.delete(to);
    }
  return renames;
}

/**
 * What has been renamed since a recording was made. If that includes the item that it plays, another takes its place
 * only on evidence: it has the same hash, it plays the same, or it uses just the same items and starts the same.
 * `open` gives the recording's timeline on those renames, or nothing if it cannot be played so.
 */
export function renamesSince(
  catalogue: Catalogue,
  recording: Recording,
  content: Content,
  open: (renames: Renames) => Timeline | undefined,
): Renames {
  const { play } = recording;
  const hashes = hashesIn(recording);
  if (goneFrom(content, hashes).length === 0) return new Map();
  if (itemAt(content, play)) return renamesBehind(catalogue, hashes, content, play, new Map());
  if (!hashes.has(play)) return new Map();

  const candidates = Object.entries(itemsOf(content, kindOf(play)))
    .map(([id, item]) => ({ address: `${kindOf(play)}/${id}`, item }))
    .filter(({ address }) => !hashes.has(address))
    .map(({ address, item }) => {
      const used = [...itemsBehind(catalogue, content, address)].filter((each) =>
        affectsPlay(catalogue.kinds, each),
      );
      const shared = used.filter((each) => hashes.has(each)).length;
      // The two addresses of the item itself never agree.
      const unshared = used.length + hashes.size - 2 * shared - 2;
      return { address, unshared, isSame: hasHash(item, hashes.get(play), play) };
    })
    .sort((a, b) => Number(b.isSame) - Number(a.isSame) || a.unshared - b.unshared);

  const checks = readChecks(recording.checks.slice(0, 2 * TRIAL_TICKS));
  // A recording that brings the item itself plays the same whatever takes its place.
  const isBrought = !Object.hasOwn(recording.content, play);
  let best: { renames: Renames; differsAt: number } = { renames: new Map(), differsAt: 1 };
  for (const { address, unshared, isSame } of candidates.slice(0, MOST_TRIED)) {
    const renames = renamesBehind(catalogue, hashes, content, address, new Map([[play, address]]));
    if (isSame) return renames;
    const trial = open(renames)?.playOut(TRIAL_TICKS);
    const differsAt = trial ? (firstDifference(trial.checks, checks) ?? Infinity) : 0;
    const usesTheSame = unshared <= 2 * (renames.size - 1);
    if (differsAt > best.differsAt && (usesTheSame || (differsAt === Infinity && !isBrought)))
      best = { renames, differsAt };
  }
  return best.renames;
}
