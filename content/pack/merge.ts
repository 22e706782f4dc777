import { kindNames } from '../kinds/kinds.ts';
import { MANIFEST } from './address.ts';
import { loadPack, type Pack } from './load.ts';
import { errorAt, PackError } from './problem.ts';

/** Orders versions by their three numbers. */
function compare(a: string, b: string): number {
  const [first, second] = [a, b].map((version) => version.split('.', 3).map((part) => parseInt(part))) as [
    number[],
    number[],
  ];
  return first.map((part, at) => part - second[at]!).find(Boolean) ?? 0;
}

/**
 * One pack with the items of all, where a later item replaces an earlier one of the same address. Throws a PackError
 * if an add-on requires a pack that is not before it, or if the whole has errors.
 */
export function mergePacks(base: Pack, ...addOns: Pack[]): Pack {
  const packs = [base, ...addOns];
  const problems = packs.flatMap((pack, index) =>
    pack.requires.flatMap(({ id, atLeast, below = `${parseInt(atLeast) + 1}.0.0` }, at) => {
      const found = packs.slice(0, index).find((each) => each.id === id)?.version;
      return found && compare(found, atLeast) >= 0 && compare(found, below) < 0
        ? []
        : errorAt(
            MANIFEST,
            `requires[${at}]`,
            `${pack.id} needs ${id} from ${atLeast} and below ${below}, but ${found ? `it is ${found}` : 'no pack before it has that id'}`,
          );
    }),
  );
  if (problems.length > 0) throw new PackError(problems);
  const latest = <Value>(values: Value[], keyOf: (value: Value) => string) => [
    ...new Map(values.map((value) => [keyOf(value), value])).values(),
  ];
  return loadPack({
    ...base,
    ...Object.fromEntries(
      kindNames.map((kind) => [kind, Object.assign({}, ...packs.map((pack) => pack[kind]))]),
    ),
    customFields: latest(
      packs.flatMap((pack) => pack.customFields),
      ({ on, marker, key }) => `${on} ${marker} ${key}`,
    ),
    customStats: latest(
      packs.flatMap((pack) => pack.customStats),
      ({ key }) => key,
    ),
  });
}
