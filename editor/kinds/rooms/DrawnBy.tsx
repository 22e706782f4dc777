// What drew the art under the pointer.

import { uniqBy } from 'es-toolkit';
import type { FrameSource } from '../../../content/kinds/tilesets/layers.ts';
import { drawnAt } from '../../../content/kinds/tilesets/pointing.ts';
import type { ArtContent, ArtScene } from '../../../content/kinds/tilesets/scene.ts';
import type { Tileset } from '../../../content/kinds/tilesets/schema.ts';
import { sizeOf } from '../../../content/math/grid.ts';
import type { Point } from '../../../content/math/vector.ts';
import { holds } from '../../canvas/cells.ts';
import { loneFrame, StampPicture } from '../sprites/StampPicture.tsx';

const MOST_NAMED = 4;

/** What is selected, in a tileset, to show a case or a rule. */
export const sourceKey = (source: FrameSource): string =>
  'case' in source ? `case[${source.case}]` : `groups[${source.group}].rules[${source.rule}]`;

export const ruleName = ({ groups }: Tileset, group: number, rule: number): string =>
  groups[group]!.rules[rule]!.name || `${groups[group]!.name || 'Rule'} ${rule + 1}`;

/** Each case or rule once, the topmost first. */
export const sourcesAt = (content: ArtContent, scene: ArtScene, at: Point | undefined) =>
  at && holds(sizeOf(scene.rows), at)
    ? uniqBy(drawnAt(content, scene, at), (source) => `${source.tileset} ${sourceKey(source)}`)
    : [];

export function DrawnBy({
  content,
  sources,
}: {
  content: ArtContent;
  sources: ReturnType<typeof sourcesAt>;
}) {
  if (!sources[0]) return null;
  return (
    <ul className="floating drawn-by" aria-label="Drawn by">
      {sources.slice(0, MOST_NAMED).map((source, at) => {
        const tileset = content.tilesets[source.tileset]!;
        return (
          <li key={at}>
            <StampPicture sprite={content.sprites[tileset.sprite!]} cells={loneFrame(source.tile)} />
            <span className="grow">
              {'case' in source ? `Case ${source.case}` : ruleName(tileset, source.group, source.rule)}{' '}
              <span className="note">{tileset.name || source.tileset}</span>
            </span>
          </li>
        );
      })}
      {sources.length > MOST_NAMED && <li className="note">and {sources.length - MOST_NAMED} more</li>}
    </ul>
  );
}
