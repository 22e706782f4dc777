// What rooms' art is made of, and the tilesets and optional groups of rules that a zone, a board or a room chooses.

import { own } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import type { ArtChoice } from '../../../content/kinds/tiles/schema.ts';
import type { ArtContent } from '../../../content/kinds/tilesets/scene.ts';
import type { Content } from '../../../content/pack/content.ts';
import { contentOf } from '../../../content/project/project.ts';
import { useDocument } from '../../ui/editor-context.ts';

type Chosen = NonNullable<ArtChoice['tilesets']>;

/**
 * A list with one more tileset. One that has a layout takes the place of another with a layout for the same cells,
 * which it would hide.
 */
export function withTileset(tilesets: Content['tilesets'], chosen: Chosen, id: string): Chosen {
  if (chosen.some(({ tileset }) => tileset === id)) return chosen;
  const { cells, layout, isAbove } = tilesets[id]!;
  const hidden = chosen.findIndex(({ tileset }) => {
    const other = own(tilesets, tileset);
    return (
      layout !== 'none' && other?.layout !== 'none' && other?.cells === cells && other.isAbove === isAbove
    );
  });
  return hidden < 0 ? [...chosen, { tileset: id }] : chosen.with(hidden, { tileset: id });
}

export const optionalGroupsOf = (tilesets: Content['tilesets'], chosen: Chosen): string[] => [
  ...new Set(
    chosen.flatMap(({ tileset }) =>
      (own(tilesets, tileset)?.groups ?? []).flatMap(({ name, isOptional }) =>
        isOptional && name ? name : [],
      ),
    ),
  ),
];

const artContentOf = memoByItem(
  (
    tilesets: ArtContent['tilesets'],
    tiles: ArtContent['tiles'],
    sprites: ArtContent['sprites'],
  ): ArtContent => ({ tilesets, tiles, sprites }),
);

/** It stays the same object while a room is painted. */
export const useArtContent = (): ArtContent =>
  useDocument(({ project }) => {
    const { tilesets, tiles, sprites } = contentOf(project);
    return artContentOf(tilesets, tiles, sprites);
  });
