import type { Kinds } from '../../content/project/kind.ts';

/** The kinds and games that a program knows. Its entry makes one, and hands it down. */
export interface Catalogue {
  kinds: Kinds;
}
