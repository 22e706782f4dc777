import { own } from '../../data/address.ts';
import { counted } from '../../data/words.ts';
import { cellChanges, nameIn } from '../../diff/values.ts';
import { excerpt, listed } from '../../diff/words.ts';
import { OUTSIDE } from '../../math/grid.ts';
import type { Content } from '../../pack/content.ts';
import type { Describer } from '../../project/describer.ts';
import { FLOOR, WALL } from '../tiles/symbols.ts';
import type { DecorLayer, Door, Marker, Room } from './schema.ts';

const PLAIN_CELLS = { [WALL]: 'wall', [FLOOR]: 'floor', [OUTSIDE]: 'outside' };

function cellName(symbol: string, content: Content): string {
  const id = Object.keys(content.tiles).find((each) => content.tiles[each]!.symbol === symbol);
  return own(PLAIN_CELLS, symbol) ?? (id ? nameIn(content, `tiles/${id}`) : `“${symbol}”`);
}

export const roomDescriber: Describer<Room> = {
  lists: {
    markers: {
      key: (marker: Marker) => marker.type,
      readsWhole: true,
      summary: ({ type, x, y, item }: Marker, content) =>
        `${excerpt(type)}${item ? ` (${nameIn(content, item)})` : ''} at ${x}, ${y}`,
    },
    doors: {
      key: (door: Door) => door.side,
      readsWhole: true,
      summary: ({ side, x, y, width }: Door) => `${side}, ${width} wide at ${x}, ${y}`,
    },
    decor: {
      key: (layer: DecorLayer) => layer.name,
      title: ({ name }: DecorLayer, index) => `Decoration ${name ? `“${excerpt(name)}”` : index + 1}`,
    },
  },
  fields: {
    rows(before: string[], after: string[], comparison) {
      const { symbols, size } = cellChanges(before, after);
      const counts = new Map<string, number>();
      for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
      const kinds = [...counts]
        .sort((a, b) => b[1] - a[1])
        .map(([symbol, count]) => `${count} to ${cellName(symbol, comparison.after)}`);
      const cells =
        symbols.length > 0 ? [`${counted(symbols.length, 'cell')} changed: ${listed(kinds)}`] : [];
      return size
        ? [`Size ${size} cells`, ...cells]
        : cells.length > 0
          ? cells
          : ['Rows rewritten, with the same cells'];
    },
    'decor[].rows': () => ['repainted'],
    'decor[].pictures': (before: unknown[] | undefined, after: unknown[] | undefined) => [
      before?.length === after?.length
        ? 'pictures changed'
        : `${before?.length ?? 0} → ${counted(after?.length ?? 0, 'picture')}`,
    ],
  },
};
