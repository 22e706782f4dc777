// A level's art as layers of decoration.

import { DECOR_LIMITS } from '../../data/limits.ts';
import type { DecorLayer } from '../../kinds/rooms/schema.ts';
import { stacked } from '../decor-stacks.ts';
import { exportedLayerOf } from './exported-decor.ts';
import type { Layer } from './importer.ts';
import { isAbove, isEditorOnly } from './map-names.ts';
import { framesOf, type RoomArt } from './placed-frames.ts';

/** Of decoration, for one layer of a map. */
const MOST_STACKS = 16;

/** Where the layers that lie over the player begin. Their names say so, but the order of the map's tiles comes first. */
function firstAbove(layers: Layer[]): number {
  const lastBelow = layers.findLastIndex(
    ({ sort, path, decor }) => !(decor?.isAbove ?? (isAbove(path) || sort === 'objects' || sort === 'image')),
  );
  const first = layers.findIndex(
    ({ path, decor }, at) => at > lastBelow && (decor?.isAbove ?? isAbove(path)),
  );
  return first < 0 ? layers.length : first;
}

/** `byRules` may take a layer to be drawn by a tileset, and then gives that tileset's id. */
export function decorOf(
  art: RoomArt,
  byRules?: (layer: Layer, isAbove: boolean) => string | undefined,
): DecorLayer[] {
  const { draft, level, grid } = art;
  const note = (message: string) => draft.note(level.file, message);
  const shown = level.layers.filter(({ art: stamps, decor, auto, isVisible, path, name }) => {
    if (!stamps[0] && !decor && !(auto && byRules && isVisible)) return false;
    if (!isVisible) note(`the art of the hidden layer "${path}" is left out`);
    else if (!decor && isEditorOnly(name)) note(`the art of the helper layer "${path}" is left out`);
    else return true;
    return false;
  });
  const above = firstAbove(shown);
  const decor: DecorLayer[] = [];
  let lost = 0;
  shown.forEach((layer, index) => {
    if (layer.decor) {
      if (layer.decor.isPictures && shown[index - 1]?.decor?.isPictures === false) return;
      const next = shown[index + 1];
      const hasPictures = !layer.decor.isPictures && next?.decor?.isPictures;
      const exported = exportedLayerOf(art, hasPictures ? [layer, next] : [layer]);
      if (exported) decor.push(exported);
      return;
    }
    const tileset = byRules?.(layer, index >= above);
    if (tileset) {
      for (const lower of decor) if (lower.isAbove === index >= above) lower.under ??= tileset;
      return;
    }
    const left = DECOR_LIMITS.layers - decor.length;
    const most = Math.min(left, MOST_STACKS, Math.max(1, left - (shown.length - index - 1)));
    const side =
      layer.sort === 'objects' || layer.sort === 'image'
        ? undefined
        : layer.grid.cell.width / grid.cell.width;
    const result = stacked(left > 0 ? framesOf(art, layer) : [], side, most);
    lost += left > 0 ? result.lost : layer.art.length;
    decor.push(
      ...result.layers.map((fields, at) => ({
        name: `${layer.name.slice(0, 190)}${at > 0 ? ` ${at + 1}` : ''}`,
        isAbove: index >= above,
        ...fields,
      })),
    );
  });
  if (lost > 0)
    note(
      `"${level.name}" needs more than the limit of ${DECOR_LIMITS.layers} layers of decoration, or of 10,000 pictures a layer; ${lost} tiles are left out`,
    );
  return decor;
}
