import { compareVersions } from 'compare-versions';
import { MANIFEST, own } from '../data/address.ts';
import { errorAt, PackError } from '../data/problem.ts';
import { isRecord } from '../math/hash.ts';
import { kindNames } from './content.ts';
import { fieldAt, type Formats } from './format.ts';
import { manifestFieldsOf, type Pack, readPack } from './load.ts';
import type { Manifest } from './manifest.ts';
import { withoutOwnKinds } from './own-kinds.ts';
import { kindClashes } from './same-kinds.ts';

const releaseOf = (version: string): string => version.replace(/[-+].*/, '');

/** Orders versions by their three numbers, so 2.0.0-beta counts as 2.0.0. */
export const compareReleases = (a: string, b: string): number => compareVersions(releaseOf(a), releaseOf(b));

/**
 * What the packs hold that this Setpiece does not know, such as a game's undeclared data. Items by id are merged as any kind's
 * are, and lists are joined. Any other value describes its pack, so the first stays, as the base's name does.
 */
function unknownParts(kinds: Formats, packs: Pack[]): Record<string, unknown> {
  const parts = new Map<string, unknown>();
  for (const [key, value] of packs.flatMap((pack) => Object.entries(manifestFieldsOf(kinds, pack)))) {
    if (key === 'own' || fieldAt(kinds, MANIFEST, [key])) continue;
    const earlier = parts.get(key);
    if (isRecord(earlier) && isRecord(value)) parts.set(key, { ...earlier, ...value });
    else if (Array.isArray(earlier) && Array.isArray(value)) parts.set(key, earlier.concat(value));
    else parts.set(key, earlier ?? value);
  }
  return Object.fromEntries(parts);
}

/** Whether the pack that holds them declares their kind or not. */
const ownItems = (packs: Pack[]): unknown =>
  packs
    .map((pack): unknown => pack.own ?? {})
    .reduce((all, next) => {
      if (!isRecord(all) || !isRecord(next)) return all;
      const joined = Object.entries(next).map(([kind, byId]) => {
        const earlier = own(all, kind);
        return [kind, isRecord(earlier) && isRecord(byId) ? { ...earlier, ...byId } : (earlier ?? byId)];
      });
      return { ...all, ...(Object.fromEntries(joined) as object) };
    });

type Release = Pick<Manifest, 'id' | 'version'>;

export const packsHeldBy = ({ id, version, mergedWith = [] }: Manifest): Release[] => [
  { id, version },
  ...mergedWith,
];

export const unmetRequirements = (pack: Manifest, held: Release[]) =>
  pack.requires.flatMap(({ id, atLeast, below = `${parseInt(atLeast) + 1}.0.0` }, at) => {
    const found = held.find((each) => each.id === id)?.version;
    if (found && compareReleases(found, atLeast) >= 0 && compareReleases(found, below) < 0) return [];
    const instead = found ? `it is ${found}` : 'no pack before it has that id';
    return {
      id,
      path: `requires[${at}]`,
      message: `${pack.id} needs ${id} from ${atLeast} and below ${below}, but ${instead}`,
    };
  });

const latest = <Value>(values: Value[], keyOf: (value: Value) => string) => [
  ...new Map(values.map((value) => [keyOf(value), value])).values(),
];

export const mergedDeclarations = (packs: Manifest[]) => ({
  customFields: latest(
    packs.flatMap((pack) => pack.customFields),
    ({ on, marker, key }) => `${on} ${marker} ${key}`,
  ),
  customStats: latest(
    packs.flatMap((pack) => pack.customStats),
    ({ key }) => key,
  ),
});

export function mergeAll(kinds: Formats, base: Pack, addOns: Pack[]): Pack {
  const packs = [base, ...addOns];
  const problems = packs
    .flatMap((pack, index) => unmetRequirements(pack, packs.slice(0, index).flatMap(packsHeldBy)))
    .map(({ path, message }) => errorAt(MANIFEST, path, message));
  problems.push(...kindClashes(packs));
  if (problems.length > 0) throw new PackError(problems);
  const [, ...mergedWith] = latest(packs.flatMap(packsHeldBy), ({ id, version }) => `${id} ${version}`);
  return readPack(kinds, {
    ...base,
    ...unknownParts(kinds, packs),
    ...Object.fromEntries(
      kindNames(withoutOwnKinds(kinds)).map((kind) => [
        kind,
        Object.assign({}, ...packs.map((pack) => pack[kind])),
      ]),
    ),
    // They mean the same in every pack, so the base's words stay.
    kinds: Object.assign({}, ...packs.toReversed().map((pack) => pack.kinds)) as object,
    own: ownItems(packs),
    ...mergedDeclarations(packs),
    ...(mergedWith[0] && { mergedWith }),
  });
}
