// From patterns such as `enemies/*.hitPoints=0.5x..2x` to knobs: what a search may turn, and how far.

import { type Address, splitAddress } from '../../content/data/address.ts';
import { cached } from '../../content/data/memo.ts';
import { parseNumber } from '../../content/data/parse-number.ts';
import { formatPath, parsePath, type Path, valueAt } from '../../content/data/path.ts';
import { refuse } from '../../content/data/problem.ts';
import { clamp } from '../../content/math/vector.ts';
import { type Content, itemAt } from '../../content/pack/content.ts';
import type { Catalogue } from '../core/catalogue.ts';
import { type ItemNumber, itemsWithNumbers, type NumberChange, playedNumbers } from './numbers.ts';

/** Some numbers, and the range that each may take. */
export interface Vary {
  /** Such as `enemies/*[element=gravity].hitPoints`. */
  pattern: string;
  from: number;
  to: number;
  /** The range is in times each number's own value. */
  isFactor: boolean;
  /** They keep their proportions. */
  isTogether?: boolean;
}

export interface PlayedNumber extends ItemNumber {
  address: Address;
}

interface Member extends PlayedNumber {
  least: number;
  most: number;
  /** What a turn of 1 adds to it: its own value, or for 0 the width of its range. */
  scale: number;
}

/** Numbers that move as one. A turn of 0 leaves them as they are, and one of −0.25 takes a quarter off. */
export interface Knob {
  members: Member[];
  low: number;
  high: number;
  /** How many numbers it counts for in the size of a change. The two ends of a range are one. */
  weight: number;
}

const PATTERN = /^([^/\s]+\/[^.[\]]+)(?:\[([^=\]]+)=([^\]]*)\])?\.(\S+)$/;
const EXAMPLE = 'enemies/*.hitPoints=0.5x..2x';

export const numberName = ({ address, path }: Pick<PlayedNumber, 'address' | 'path'>): string =>
  `${address}.${formatPath(path)}`;

const varyText = ({ pattern, from, to, isFactor }: Vary): string =>
  `${pattern}=${from}${isFactor ? 'x' : ''}..${to}${isFactor ? 'x' : ''}`;

function checkRange(vary: Vary): Vary {
  const { from, to, isFactor } = vary;
  if (from > to)
    refuse(
      `the range of ${varyText(vary)} is the wrong way round; write ${varyText({ ...vary, from: to, to: from })}`,
    );
  if (isFactor && from < 0) refuse(`the range of ${varyText(vary)} has a factor below 0`);
  return vary;
}

/** Throws a PackError that says how to write it. */
export function parseVary(text: string): Vary {
  const [, pattern = '', first = '', last = ''] =
    /^(.*?)\s*=([^=\]]*?)\.\.([^=\]]*)$/.exec(text.trim()) ?? [];
  if (!PATTERN.test(pattern))
    refuse(`give numbers and their range, such as ${EXAMPLE} or enemies/clod.mass=1..5`);
  const [from, to] = [first, last].map((end) => {
    const parsed = parseNumber(end.trim().replace(/[x×]$/i, ''));
    return 'value' in parsed
      ? parsed.value
      : refuse(`"${end}" is not a number or a factor, such as 20 or 0.5x`);
  });
  const [isFactor, isLastFactor] = [first, last].map((end) => /[x×]\s*$/i.test(end));
  if (isFactor !== isLastFactor) refuse('give both ends as factors, such as 0.5x..2x, or both as values');
  return checkRange({ pattern, from: from!, to: to!, isFactor: isFactor! });
}

const globOf = (text: string): RegExp =>
  RegExp(`^${text.replace(/\*+|[^\w/-]/g, (sign) => (sign[0] === '*' ? '.*' : `\\${sign}`))}$`);

/** A pattern may leave out a list's index, the word `custom`, and the end of the path. */
function leadsTo(keys: Path, path: Path): boolean {
  if (keys.length === 0) return true;
  if (path.length === 0) return false;
  const [key, step] = [keys[0]!, path[0]!];
  if ((key === '*' || String(key) === String(step)) && leadsTo(keys.slice(1), path.slice(1))) return true;
  return (
    typeof key === 'string' && (typeof step === 'number' || step === 'custom') && leadsTo(keys, path.slice(1))
  );
}

export const allNumbers = (catalogue: Catalogue, content: Content, play: Address): PlayedNumber[] =>
  itemsWithNumbers(catalogue, content, play)
    .sort()
    .flatMap((address) => playedNumbers(catalogue, content, address).map((each) => ({ ...each, address })));

const some = (words: string[]): string => {
  const distinct = [...new Set(words)];
  return distinct.slice(0, 12).join(', ') + (distinct.length > 12 ? ', …' : '');
};

/** Among the numbers that a game reads. If there is none, it throws a PackError that says which part matches nothing. */
export function numbersMatching(
  content: Content,
  numbers: readonly PlayedNumber[],
  pattern: string,
): PlayedNumber[] {
  const none = (why: string) => refuse(`${pattern} matches no number: ${why}`);
  const [, items = '', key, wanted, field = ''] = PATTERN.exec(pattern) ?? none(`write it as in ${EXAMPLE}`);
  const glob = globOf(items);
  const ofItems = numbers.filter(({ address }) => glob.test(address));
  if (!ofItems[0]) {
    const kindOf = (address: Address) => splitAddress(address).kind;
    const addresses = numbers.map(({ address }) => address);
    const ofKind = addresses.filter((address) => kindOf(address) === kindOf(items));
    const read = some(ofKind[0] ? ofKind : addresses.map(kindOf)) || 'nothing';
    none(
      `the game reads ${itemAt(content, items) ? 'none of that item' : 'no such item'}, but those of ${read}`,
    );
  }
  const wordsOf = ({ address }: PlayedNumber) => {
    const item = itemAt(content, address);
    return [valueAt(item, parsePath(key!)) ?? valueAt(item, ['custom', ...parsePath(key!)]) ?? []]
      .flat()
      .map(String);
  };
  const chosen = key ? ofItems.filter((number) => wordsOf(number).includes(wanted!)) : ofItems;
  if (!chosen[0])
    none(`no item's ${key} is "${wanted}"; there is ${some(ofItems.flatMap(wordsOf)) || 'no such field'}`);
  const keys = parsePath(field);
  const matched = chosen.filter(({ path }) => leadsTo(keys, path));
  if (!matched[0])
    none(
      `the game reads ${some(chosen.map(({ path }) => String(path[path[0] === 'custom' ? 1 : 0])))} there`,
    );
  return matched;
}

/** The path of a range for either of its ends, and else the number's own. */
export const wholePath = (path: Path): Path =>
  path.length > 1 && (path.at(-1) === 'min' || path.at(-1) === 'max') ? path.slice(0, -1) : path;

function memberOf(number: PlayedNumber, { from, to, isFactor }: Omit<Vary, 'pattern'>): Member | undefined {
  const { value, range } = number;
  const ends = [from, to].map((end) => Number((isFactor ? end * value : end).toPrecision(12)));
  const [low, high] = [Math.max(range.min, Math.min(...ends)), Math.min(range.max, Math.max(...ends))];
  const [least, most] = range.whole ? [Math.ceil(low), Math.floor(high)] : [low, high];
  const canMove = least <= most && (least !== value || most !== value);
  return canMove ? { ...number, least, most, scale: value || most - least || 1 } : undefined;
}

/** It leaves out numbers that the range gives no other value. */
export function knobsOver(numbers: readonly PlayedNumber[], range: Omit<Vary, 'pattern'>): Knob[] {
  const wholes = new Map<string, Member[]>();
  for (const member of numbers.flatMap((number) => memberOf(number, range) ?? []))
    cached(wholes, numberName({ ...member, path: wholePath(member.path) }), () => []).push(member);
  const groups = range.isTogether && wholes.size > 0 ? [[...wholes.values()].flat()] : [...wholes.values()];
  return groups.map((members) => {
    const turns = members.flatMap(({ least, most, value, scale }) =>
      [least, most].map((end) => (end - value) / scale),
    );
    return {
      members,
      low: Math.min(...turns),
      high: Math.max(...turns),
      weight: range.isTogether ? wholes.size : 1,
    };
  });
}

/** A number that two patterns match goes by the later one. Throws a PackError for a pattern that can change nothing. */
export function knobsFor(
  content: Content,
  numbers: readonly PlayedNumber[],
  varies: readonly Vary[],
): Knob[] {
  const matches = varies.map((vary) => numbersMatching(content, numbers, checkRange(vary).pattern));
  return varies.flatMap((vary, index) => {
    const matched = matches[index]!;
    if (!knobsOver(matched, vary)[0]) {
      const { value, range } = matched[0]!;
      const why =
        value === 0 && vary.isFactor
          ? 'is 0, which no factor changes; give the range as values'
          : `is ${value}, and may be ${range.whole ? 'a whole number ' : ''}from ${range.min} to ${range.max}`;
      refuse(`${varyText(vary)} allows no other value: ${numberName(matched[0]!)} ${why}`);
    }
    const later = new Set(matches.slice(index + 1).flat());
    return knobsOver(
      matched.filter((number) => !later.has(number)),
      vary,
    );
  });
}

/** To so many digits, unless its own value or an end of its range is nearer. */
function tidyValue({ value, scale, least, most, range }: Member, turn: number, digits: number): number {
  const exact = clamp(value + turn * scale, least, most);
  const rounded = Number(exact.toPrecision(digits));
  const tidy = clamp(range.whole ? Math.round(rounded) : rounded, least, most);
  const isAllowed = value >= least && value <= most;
  return isAllowed && Math.abs(value - exact) <= Math.abs(tidy - exact) ? value : tidy;
}

/** The numbers that these turns change. */
export const changesAt = (knobs: readonly Knob[], turns: readonly number[], digits: number): NumberChange[] =>
  knobs.flatMap(({ members }, index) =>
    members.flatMap((member) => {
      const value = tidyValue(member, turns[index]!, digits);
      return value === member.value ? [] : { address: member.address, path: member.path, value };
    }),
  );

/** The turn that a knob really makes, once its numbers are tidy. Of several numbers, it is their mean. */
export const realTurn = ({ members }: Knob, turn: number, digits: number): number =>
  members.reduce((sum, member) => sum + (tidyValue(member, turn, digits) - member.value) / member.scale, 0) /
  members.length;
