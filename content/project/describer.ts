// What a kind may add to the sentences that every item gets from its schema.

import type { Address } from '../data/address.ts';
import type { Content } from '../pack/content.ts';
import { type Kinds } from './kind.ts';

/** Which number of a semantic version something calls for. */
export type Bump = 'major' | 'minor' | 'patch';

export interface Comparison {
  kinds: Kinds;
  /** With every rename already made in it, so that an id means the same on both sides. */
  before: Content;
  after: Content;
  /** The items that are added, removed or not the same. */
  edited: ReadonlySet<Address>;
}

/** A sentence. It counts as tuning unless it says otherwise. */
export type Said = string | { text: string; bump: Bump };

export interface ListWords<Entry> {
  /** What an entry goes by, such as "Wave 3". */
  title?(entry: Entry, index: number, content: Content): string;
  /** Said of an entry that is added or removed. */
  summary?(entry: Entry, content: Content): string;
  /** Whether an edited entry is told by its two summaries, with a sentence only for each field that they leave out. */
  readsWhole?: boolean;
  /** Entries with the same key are taken for the same entry, wherever they stand. */
  key?(entry: Entry): unknown;
  /** For entries that a game relies on by their key: what gaining and losing one calls for. */
  bumps?: { added: Bump; removed: Bump };
}

/** Fields and lists go by their path with no numbers, such as `lanes[].path`. */
export interface Describer<Item> {
  lists?: Record<string, ListWords<never>>;
  /** Called for values that differ. When it has nothing to say, the schema's sentence stands. */
  fields?: Record<string, (before: never, after: never, comparison: Comparison) => Said[]>;
  effects?: {
    /** Whether edits elsewhere may reach an item. Asked of every item, so it must be quick. */
    isReached?(item: Item, comparison: Comparison, id: string): boolean;
    /** `effort`, up to 1, falls as more items need describing, and scales any costly work. */
    describe(before: Item, after: Item, comparison: Comparison, id: string, effort: number): string[];
  };
}
