// All that one kind means, as the editor and the command line need it.

import { type Address, own, splitAddress } from '../data/address.ts';
import { memoByItem } from '../data/memo.ts';
import type { Path } from '../data/path.ts';
import type { Problem } from '../data/problem.ts';
import type { Fault } from '../fields/fields.ts';
import { type AnyHelp, commonHelp, type FieldHelp, type Help } from '../fields/help.ts';
import type { Point } from '../math/vector.ts';
import type { Content, ItemOf, Items, KindName } from '../pack/content.ts';
import type { KindFormat } from '../pack/format.ts';
import { type Manifest, manifestSchema } from '../pack/manifest.ts';
import type { Reference } from '../pack/references.ts';
import type { Course, Handing } from './course.ts';
import type { Describer } from './describer.ts';
import { manifestWords } from './manifest-help.ts';

export type Task = (...args: never[]) => unknown;

export interface Kind<Item = object> extends KindFormat<Item> {
  declares?: ((declaration: ItemOf<'kinds'>, name: string) => Kind) | undefined;
  singular: string;
  plural: string;
  summary: string;
  /** For every field but those that all items have. */
  help: Help<Omit<Item, 'name' | 'custom' | 'muted'>>;
  /** Whether a reference to it that is left out means a built-in item. */
  hasBuiltIn?: boolean;
  /** Whether a reference that may lead to any kind, such as a table's row, usually leads to this one. */
  isOftenGiven?: boolean;
  /** Whether players see the names of its items. */
  showsName?: boolean;
  /** Texts that players see when a field is left out. */
  usualTexts?(this: void, item: Item): [field: string, text: string][];
  /** Of its own items, and of those that it makes use of. */
  checks?: readonly Check[];
  /** What an item comes to, for `setpiece odds`. */
  odds?(content: Content, id: string, question: OddsQuestion): OddsAnswer;
  /** For a reference by which an item hands the player something, or rolls a table: how it does so. */
  handsOut?(item: Item, path: Path): Handing | undefined;
  /** For a whole game: what a run of it holds, found with no play. */
  course?: Course;
  /** Whether a field, with all that it holds, has no effect on how the item plays. A sweep does not offer it. */
  isUnplayed?(item: Item, path: Path): boolean;
  /** Why a field has no effect as its item is now, in words that follow "No effect". */
  whyIdle?(item: Item, path: Path): string | false | undefined;
  /** The same, where the reason lies in other items. */
  whyUnread?(item: Item, path: Path, around: Around): string | false | undefined;
  /** Functions of plain data that may take longer than a frame, which the editor then runs in a worker. */
  tasks?: readonly Task[];
  /** Diff wording, where the schema says too little. */
  describer?: Describer<Item>;
  /** The labels for the choices of `declared`. */
  declaredLabels?(manifest: Manifest): Record<string, string>;
  /** What is wrong with the manifest's declarations for this kind. They block a build. */
  manifestFaults?(manifest: Manifest): Fault[];
  /** For a kind that other items use by some other means than a reference. */
  otherUses?: {
    /** What stands for it in its users, and all such keys in any item. */
    keyOf(item: Item): string;
    keysIn(address: Address, user: object): string[];
    find(items: Items, id: string): Reference[];
    /** The users as they are without it. */
    remove(items: Items, id: string): Record<Address, object>;
  };
}

/** An item among the others. An address that is left out is its own. */
export interface Around {
  id: string;
  content: Content;
  /** Translations aside. */
  usesOf(this: void, address?: Address): Reference[];
  /** Whether it is used, and by no other kind than these. */
  isOnlyUsedBy(this: void, kinds: readonly string[], address?: Address): boolean;
}

/** How things stand when odds are asked for. Each kind reads what bears on it. */
export interface OddsQuestion {
  zone?: string | undefined;
  upgrades?: Record<string, number> | undefined;
  variables?: Record<string, number> | undefined;
  /** From 0 to 1. */
  health: number;
  distance?: number | undefined;
}

export interface OddsAnswer {
  exact: boolean;
  odds: { outcome: string; chance: number; expectedCount: number }[];
  /** For people: how the figures were found, and a table of them under its headings. */
  method: string;
  rows: string[][];
}

/** By name, in the order of the library and of a pack. */
export type Kinds = Record<KindName, Kind>;

export const defineKind = <Item extends object>(
  format: KindFormat<Item>,
  meaning: Omit<Kind<NoInfer<Item>>, keyof KindFormat>,
): Kind<Item> => ({ ...format, declares: undefined, ...meaning });

/** A design check. It runs again for an item that is edited, and for all when something that it reads has changed. */
export interface Check<On extends KindName = KindName, Reads extends keyof Content = keyof Content> {
  on: On;
  /** The kinds, and the manifest's fields, that it reads beside the one item. `on` among them means the item's fellows. */
  reads: readonly Reads[] | 'all';
  /** For a check that reads only a little of the item's fellows: a value that changes when that does. */
  among?: (content: Pick<Content, NoInfer<On | Reads>>) => unknown;
  /** It can find an error, which stops play, so whatever plays an edit waits for it. */
  findsErrors?: true;
  run: (content: Pick<Content, NoInfer<On | Reads>>, id: string, kinds: Kinds) => Warning<ItemOf<On>>[];
}

export const defineCheck = <On extends KindName, Reads extends keyof Content = never>(
  check: Check<On, Reads>,
) => check as Check;

const manifestKind: Kind = { schema: manifestSchema, ...manifestWords };

/** The manifest counts as a kind of its own here. */
export const kindAt = (kinds: Partial<Kinds>, address: Address): Kind =>
  own(kinds, splitAddress(address).kind) ?? manifestKind;

const rootHelp = memoByItem(({ help }: Kind): FieldHelp => ['', '', { ...commonHelp, ...help }]);

/** The help for one field, or with an empty path for all of them. A list's entries share the list's. */
export function fieldHelpAt(kinds: Partial<Kinds>, address: Address, path: Path): FieldHelp | undefined {
  return path
    .filter((key) => typeof key === 'string')
    .reduce<FieldHelp | undefined>(
      (help, key) => (help?.[2] as AnyHelp | undefined)?.[key],
      rootHelp(kindAt(kinds, address)),
    );
}

/** A problem as the editor knows it. A design check adds its name, a place on the canvas and perhaps a remedy. */
export interface Finding<Item = object> extends Problem {
  /** The name under which an item mutes it. */
  check?: string;
  /** In pixels of the field that was checked, or in a room's cells. */
  at?: Point;
  fix?: { label: string; apply(): Item };
}

/** It is an error only where the item can never be played to its end. */
export type Warning<Item> = Omit<Finding<Item>, 'severity' | 'item'> & { check: string; severity?: 'error' };
