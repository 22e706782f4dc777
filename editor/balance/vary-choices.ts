// What the two lists of a row of numbers offer: items or groups of them, and then their fields.

import { type Address, splitAddress } from '../../content/data/address.ts';
import { cached, memoByItem } from '../../content/data/memo.ts';
import { formatPath } from '../../content/data/path.ts';
import { isRecord } from '../../content/math/hash.ts';
import { type Content, itemAt, nameAt } from '../../content/pack/content.ts';
import { fieldAt } from '../../content/pack/format.ts';
import { fieldHelpAt, kindAt, type Kinds } from '../../content/project/kind.ts';
import type { Catalogue } from '../../runtime/core/catalogue.ts';
import { allNumbers, type PlayedNumber, type Vary, wholePath } from '../../runtime/tuning/knobs.ts';
import { numberLabel } from './sweeps.ts';

interface ItemsChoice {
  /** The first half of a pattern. */
  value: string;
  label: string;
  /** The plural of its kind. */
  heading: string;
  addresses: Address[];
}

export const numbersOfGame = memoByItem((content: Content, catalogue: Catalogue, play: Address) =>
  allNumbers(catalogue, content, play),
);

/** A field with more values than this, such as a description, sorts nothing into groups. */
const MOST_GROUPS = 12;

/** Such as "element=gravity", from an item's words, choices and tags. */
function traitsOf(
  kinds: Kinds,
  content: Content,
  address: Address,
): { key: string; label: string; word: string }[] {
  const {
    name: _name,
    muted: _muted,
    custom,
    ...fields
  } = itemAt(content, address) as Record<string, unknown>;
  const declared = (key: string) =>
    content.customFields.find((each) => each.key === key && address.startsWith(`${each.on}/`));
  const sorts = [
    ...Object.entries(fields).map(([key, value]) => {
      const field = fieldAt(kinds, address, [key]);
      const type = field?.type === 'list' && field.isTags ? 'text' : field?.type;
      return { key, value, type, label: fieldHelpAt(kinds, address, [key])?.[0] };
    }),
    ...Object.entries(isRecord(custom) ? custom : {}).map(([key, value]) => ({
      key,
      value,
      type: declared(key)?.type,
      label: declared(key)?.label,
    })),
  ];
  return sorts.flatMap(({ key, value, type, label }) =>
    type === 'text' || type === 'choice'
      ? [value]
          .flat()
          .flatMap((word) =>
            typeof word === 'string' && /^[^\]]{1,30}$/.test(word) ? { key, label: label || key, word } : [],
          )
      : [],
  );
}

export const itemsChoices = memoByItem(
  (numbers: PlayedNumber[], kinds: Kinds, content: Content): ItemsChoice[] => {
    const byKind = new Map<string, Address[]>();
    for (const address of new Set(numbers.map((each) => each.address)))
      cached(byKind, splitAddress(address).kind, () => []).push(address);
    return [...byKind].flatMap(([kind, addresses]) => {
      const heading = kindAt(kinds, kind).plural;
      const all = `All ${heading.toLowerCase()}`;
      const groups = new Map<string, ItemsChoice & { key: string }>();
      for (const address of addresses)
        for (const { key, label, word } of traitsOf(kinds, content, address)) {
          const value = `${kind}/*[${key}=${word}]`;
          cached(groups, value, () => ({
            key,
            value,
            heading,
            label: `${all} with ${label.toLowerCase()} ${word}`,
            addresses: [],
          })).addresses.push(address);
        }
      const shared = [...groups.values()].filter(
        (group) => group.addresses.length > 1 && group.addresses.length < addresses.length,
      );
      return [
        ...(addresses[1] ? [{ value: `${kind}/*`, label: all, heading, addresses }] : []),
        ...shared
          .filter(({ key }) => shared.filter((other) => other.key === key).length <= MOST_GROUPS)
          .sort((a, b) => (a.value < b.value ? -1 : 1)),
        ...addresses.map((address) => ({
          value: address,
          label: nameAt(content, address),
          heading,
          addresses: [address],
        })),
      ];
    });
  },
);

/** The second halves of patterns, with their labels. One item also offers each entry of its lists alone. */
export const fieldChoices = memoByItem(
  (addresses: Address[], numbers: PlayedNumber[], kinds: Kinds, content: Content) => {
    const choices = new Map<string, string>();
    const chosen = new Set(addresses);
    for (const number of numbers.filter(({ address }) => chosen.has(address))) {
      const path = wholePath(number.path);
      const label = (isOfAll: boolean) => numberLabel(kinds, content, number.address, path, isOfAll);
      const keys = path.filter((key) => typeof key === 'string');
      cached(choices, formatPath(keys), () => label(true) + (keys.length < path.length ? ', all' : ''));
      if (!addresses[1]) cached(choices, formatPath(path), () => label(false));
    }
    return choices;
  },
);

export function splitPattern(pattern: string): [items: string, field: string] {
  const [, items = '', field = ''] = /^([^.[]+(?:\[[^\]]*\])?)\.(.*)$/.exec(pattern) ?? [];
  return [items, field];
}

export const varying = (pattern: string): Vary => ({ pattern, from: 0.5, to: 2, isFactor: true });

export const patternOf = ({ address, path }: PlayedNumber): string =>
  `${address}.${formatPath(wholePath(path))}`;
