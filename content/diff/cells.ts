import { eachCell, sizeOf, symbolAt } from '../kinds/rooms/room-shape.ts';
import { arrow } from './words.ts';

/** What each cell that differs has become, and the two sizes if they differ. Grids are laid together at the top left. */
export function cellChanges(before: string[], after: string[], same = (symbol: string) => symbol) {
  const sizes = [sizeOf(before), sizeOf(after)];
  const [older, newer] = sizes.map(({ width, height }) => `${width} × ${height}`);
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.min(...sizes.map((size) => size[side])),
  );
  const symbols: string[] = [];
  eachCell({ x: 0, y: 0, width: width!, height: height! }, (x, y) => {
    const symbol = symbolAt(after, x, y);
    if (same(symbol) !== same(symbolAt(before, x, y))) symbols.push(symbol);
  });
  return { symbols, size: older === newer ? undefined : arrow(older!, newer!) };
}
