// Packs of the built-in kinds, as games load them.

import { type Pack, type PackSource, readPack } from '../pack/load.ts';
import { mergeAll } from '../pack/merge.ts';
import { formats } from './formats.ts';

/** Reads a pack from its text, its bytes or its parsed JSON. Throws a PackError that lists every problem. */
export const loadPack = (source: PackSource): Pack => readPack(formats, source);

/**
 * One pack with the items of all, where a later item replaces an earlier one of the same address. Throws a PackError
 * if an add-on requires a pack that is not before it, or if the whole has errors.
 */
export const mergePacks = (base: Pack, ...addOns: Pack[]): Pack => mergeAll(formats, base, addOns);
