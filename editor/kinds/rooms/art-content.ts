import { memoByItem } from '../../../content/data/memo.ts';
import type { ArtContent } from '../../../content/kinds/tilesets/scene.ts';
import { contentOf } from '../../../content/project/project.ts';
import { useDocument } from '../../ui/editor-context.ts';

const artContentOf = memoByItem(
  (
    tilesets: ArtContent['tilesets'],
    tiles: ArtContent['tiles'],
    sprites: ArtContent['sprites'],
  ): ArtContent => ({ tilesets, tiles, sprites }),
);

/** What rooms' art is made of. It stays the same object while a room is painted. */
export const useArtContent = (): ArtContent =>
  useDocument(({ project }) => {
    const { tilesets, tiles, sprites } = contentOf(project);
    return artContentOf(tilesets, tiles, sprites);
  });
