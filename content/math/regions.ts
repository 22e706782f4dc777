// Where in a grid of solid cells a ball fits, and which of those places it can roll between.
import type { Point, Size } from './vector.ts';

/** Places lie on a lattice. All lengths are in cells. */
export interface Regions extends Size {
  /** Place (column, row) is at `origin + column × step`, `origin + row × step`. */
  origin: number;
  step: number;
  /** For each place, row by row: 0 where the ball does not fit, and else the number of its region. */
  labels: Int32Array;
  /** How many places each region has, by its number. */
  sizes: number[];
}

/**
 * The places blocked for a ball as wide as a cell or wider, on a lattice of half cells. The narrowest point of any
 * gap lies on that lattice, and so does the nearest point of any wall, so the distances are exact.
 */
function blockedHalfCells(
  solid: Uint8Array,
  cells: Size,
  { width, height }: Size,
  radius: number,
): Uint8Array {
  // How far each place is from a wall straight above or below it.
  const gaps = new Int32Array(width * height);
  const isSolid = (x: number, y: number) => solid[y * cells.width + x] === 1;
  for (let y = 1; y < height - 1; y++)
    for (let x = 1; x < width - 1; x++) {
      const [left, top] = [(x - 1) >> 1, (y - 1) >> 1];
      const isInWall =
        isSolid(left, top) || isSolid(x >> 1, top) || isSolid(left, y >> 1) || isSolid(x >> 1, y >> 1);
      if (!isInWall) gaps[y * width + x] = gaps[(y - 1) * width + x]! + 1;
    }
  for (let at = gaps.length - width - 1; at >= 0; at--) gaps[at] = Math.min(gaps[at]!, gaps[at + width]! + 1);

  // Each place then blocks a span of its row, which one sweep each way spreads.
  const reach = 2 * radius;
  const spans = Array.from({ length: height }, (_, gap) =>
    gap <= reach ? Math.floor(Math.sqrt(reach * reach - gap * gap)) + 1 : 0,
  );
  const blocked = new Uint8Array(gaps.length);
  for (const way of [1, -1])
    for (let at = way > 0 ? 0 : gaps.length - 1, left = 0; at >= 0 && at < gaps.length; at += way) {
      if (at % width === (way > 0 ? 0 : width - 1)) left = 0;
      left = Math.max(left - 1, spans[gaps[at]!]!);
      if (left > 0) blocked[at] = 1;
    }
  return blocked;
}

/** `solid` is row by row, and all beyond it is solid too. A gap exactly as wide as the ball counts as shut. */
export function regionsOf(solid: Uint8Array, cells: Size, radius: number): Regions {
  const isSmall = radius < 0.5;
  const { width, height } = isSmall ? cells : { width: 2 * cells.width + 1, height: 2 * cells.height + 1 };
  const blocked = isSmall ? solid : blockedHalfCells(solid, cells, { width, height }, radius);
  const labels = new Int32Array(width * height);
  const queue = new Int32Array(labels.length);
  const sizes = [0];
  let end = 0;
  const visit = (at: number) => {
    if (blocked[at] === 0 && labels[at] === 0) labels[(queue[end++] = at)] = sizes.length;
  };
  for (let first = 0; first < labels.length; first++) {
    if (blocked[first] || labels[first]) continue;
    end = 0;
    visit(first);
    for (let next = 0; next < end; next++) {
      const at = queue[next]!;
      if (at % width > 0) visit(at - 1);
      if (at % width < width - 1) visit(at + 1);
      if (at >= width) visit(at - width);
      if (at + width < labels.length) visit(at + width);
      // A gap between two corners is passed on the slant. The half-cell lattice has a blocked border, so none wraps.
      for (let corner = 0; !isSmall && corner < 4; corner++)
        visit(at + (corner & 1 ? 1 : -1) + (corner & 2 ? width : -width));
    }
    sizes.push(end);
  }
  return { width, height, origin: isSmall ? 0.5 : 0, step: isSmall ? 1 : 0.5, labels, sizes };
}

/** The nearest place in a region that passes the test, no farther than `within`. */
export function nearestPlace(
  { width, height, origin, step, labels }: Regions,
  to: Point,
  within: number,
  isWanted: (region: number) => boolean = () => true,
): (Point & { region: number }) | undefined {
  const first = (centre: number) => Math.max(0, Math.ceil((centre - within - origin) / step));
  let [nearest, least] = [-1, within * within + 1e-9];
  for (let row = first(to.y); row < height && origin + row * step <= to.y + within; row++)
    for (let column = first(to.x); column < width && origin + column * step <= to.x + within; column++) {
      const region = labels[row * width + column]!;
      const [dx, dy] = [origin + column * step - to.x, origin + row * step - to.y];
      if (region > 0 && dx * dx + dy * dy < least && isWanted(region))
        [nearest, least] = [row * width + column, dx * dx + dy * dy];
    }
  if (nearest < 0) return undefined;
  return {
    x: origin + (nearest % width) * step,
    y: origin + Math.floor(nearest / width) * step,
    region: labels[nearest]!,
  };
}
