import { type Address, splitAddress } from '../data/address.ts';
import { LIMITS } from '../data/limits.ts';
import { refuse } from '../data/problem.ts';
import type { Size } from '../math/vector.ts';
import { type Content, itemAt, type KindName } from '../pack/content.ts';
import { addressesUsedBy } from '../pack/references.ts';
import type { Files } from '../project/folder.ts';
import type { Kinds } from '../project/kind.ts';

/** Both ends are included. */
export interface Seeds {
  first: number;
  last: number;
}

export interface ExportOptions {
  /** One item, with what it uses. With none, the whole project. */
  address: Address | undefined;
  /** The field that paths are fitted to. */
  size: Size;
  yAxis: 'down' | 'up';
  seeds: Seeds;
}

export type OptionName = Exclude<keyof ExportOptions, 'address'>;

export interface Exporter {
  label: string;
  summary: string;
  /** For the name of the file. */
  extension: string;
  /** Every file that it writes matches this, which is how a later export knows that it may replace the file. */
  signature: RegExp;
  /** The kinds of item that it can write alone. */
  takes: readonly KindName[];
  /** Whether it can write a project's own kinds in the same way. */
  takesOwnKinds?: boolean;
  /** Whether the name of one of those kinds is an address too, which means all its items. */
  takesWholeKind?: boolean;
  /** The options that it reads. */
  options: readonly OptionName[];
  /** Whether it writes a dungeon for only one seed, and only when given its address. */
  takesOneSeed?: boolean;
  /** Gives a file's text, or many files for a folder or a zip. Throws a PackError for content that it cannot write. */
  write(content: Content, options: ExportOptions, kinds: Kinds): string | Files;
  /** Moves what the format's own tool cannot read inline into files beside it. Each is named after its bytes. */
  setApart?(whole: Uint8Array): { bytes: Uint8Array; beside: Map<string, Uint8Array> };
}

export const DEFAULT_SEEDS: Seeds = { first: 1, last: 10 };
/** @limit Seeds in one export. */
export const MOST_SEEDS = 1000;
export const HIGHEST_SEED = 0xffff_ffff;
export const LONGEST_SIDE_PX = 100_000;

export function refuseAsTooLarge(): never {
  refuse('the export would be larger than the limit of 64 MB a file; choose one item, or fewer seeds');
}

/** Counts what a file will come to before the work is done, so that one over the limit is refused quickly. */
export class Budget {
  bytesLeft: number = LIMITS.fileBytes;

  spend(bytes: number): void {
    this.bytesLeft -= bytes;
    if (this.bytesLeft < 0) refuseAsTooLarge();
  }
}

/** JSON with its outer levels on lines of their own, so that a changed entry is one changed line. */
export function jsonLines(value: unknown, levels: number, indent = ''): string {
  if (levels === 0 || typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const lines = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(
      ([key, member]) =>
        `${inner}${isList ? '' : `${JSON.stringify(key)}: `}${jsonLines(member, levels - 1, inner)}`,
    );
  const body = lines.length > 0 ? `\n${lines.join(',\n')}\n${indent}` : '';
  return isList ? `[${body}]` : `{${body}}`;
}

/**
 * An address and all that it uses. An add-on may refer to items that it does not hold: samplers would pass over
 * those in silence, so one of a `needed` kind is refused.
 */
export function usedBy(
  kinds: Kinds,
  content: Content,
  address: Address,
  needed: readonly KindName[],
): Set<Address> {
  const used = addressesUsedBy(kinds, content, address);
  for (const each of used)
    if (!itemAt(content, each) && needed.some((kind) => kind === splitAddress(each).kind))
      refuse(`uses ${each}, which is in another pack; merge the packs, and export the result`, '', address);
  return used;
}
