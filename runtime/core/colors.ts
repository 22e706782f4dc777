const known = new Map<string, Map<number, string>>();
/** Dragging a colour picker makes colours without end. */
const MOST_KNOWN = 512;

/** A `#rrggbb` colour moved a share of the way to white, or, below 0, to black. */
export function tinted(color: string, share: number): string {
  if (known.size > MOST_KNOWN) known.clear();
  const tints = known.get(color) ?? known.set(color, new Map()).get(color)!;
  const channel = (at: number) => {
    const value = parseInt(color.slice(at, at + 2), 16);
    return Math.round(value + (share > 0 ? 255 - value : value) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return tints.get(share) ?? tints.set(share, `#${channel(1)}${channel(3)}${channel(5)}`).get(share)!;
}
