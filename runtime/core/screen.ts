import type { Sound } from '../../content/kinds/sounds/schema.ts';
import type { Sprite } from '../../content/kinds/sprites/schema.ts';
import type { RoomTile } from '../../content/kinds/tilesets/layers.ts';
import { secondsOf } from '../../content/math/time.ts';
import type { Box } from '../../content/math/vector.ts';

export interface TextStyle {
  font: string;
  size: number;
  color: string;
  align?: 'left' | 'center' | 'right';
  alpha?: number;
  /** Text wider than this is set smaller. It is most of the field's width unless given. */
  maxWidth?: number;
}

export interface SpriteStyle {
  /** Times the sprite's own. */
  scale?: number;
  /** In place of `scale`: how wide it is drawn. */
  width?: number;
  /** Its height, times what `scale` gives. */
  stretch?: number;
  alpha?: number;
  /** In place of the one that the time chooses. −1 is the last, and so is any past it. */
  frame?: number;
  /** The name of one of the sprite's animations. Count the seconds from when it starts. */
  animation?: string;
  /** Left to right, before it is turned. */
  mirrored?: boolean;
  /** Centred whatever its pivot, as a cell of decoration is. */
  isTile?: boolean;
}

/** What some tiles of a room's art are drawn from, and how. */
export interface TileSheet {
  sprite: Sprite;
  /** A cell's side. */
  cell: number;
  /** The cells that are in view. */
  range: Box;
  /** From 0 to 1. */
  opacity: number;
  /** If given, it chooses the frame of every tile. */
  seconds?: number | undefined;
}

/** In a large crowd, small ones lie over the others, and a sprite is turned in steps of under 6°. */
export interface Crowd {
  glow(x: number, y: number, radius: number, color: string): void;
  sprite(sprite: Sprite, x: number, y: number, seconds: number, turn: number, width: number): void;
}

/** All that a game draws with. Positions are centres, in field pixels. */
export interface Screen {
  /** For anything else. It is scaled to the field. */
  context: CanvasRenderingContext2D;
  /** What is on screen, in the pixels that are being drawn in. */
  sight: Box;
  /** A player's settings. They change what is drawn, and never the play. */
  noShake?: boolean;
  noFlashes?: boolean;
  fill(color: string, alpha?: number): void;
  box(x: number, y: number, width: number, height: number, color: string, alpha?: number): void;
  ring(x: number, y: number, radius: number, thickness: number, color: string, alpha?: number): void;
  disc(x: number, y: number, radius: number, color: string, alpha?: number): void;
  /** A bright disc with a halo, as a bullet is. It is quick enough for thousands. */
  glow(x: number, y: number, radius: number, color: string): void;
  /** The quick way to draw about `count` small things, such as bullets. */
  crowd(count: number, draw: (crowd: Crowd) => void): void;
  /** Its corners are x, y, x, y … */
  polygon(corners: readonly number[], color: string): void;
  /** Draws with the origin moved to (x, y), at another scale. */
  within(x: number, y: number, scale: number, draw: (screen: Screen) => void): void;
  /** `seconds` chooses the frame; `turn` is in radians, clockwise. */
  sprite(sprite: Sprite, x: number, y: number, seconds: number, turn?: number, style?: SpriteStyle): void;
  /** Tiles as `roomLayers` gives them, with no seams. It is quick enough for a whole room. */
  tiles(tiles: readonly RoomTile[], sheet: TileSheet): void;
  text(text: string, x: number, y: number, style: TextStyle): void;
}

export type PlaySound = (sound: Sound) => void;

export interface Comfort {
  shake: boolean;
  reducedFlashing: boolean;
}

/** The moment that a frame shows: `blend` of the way from the tick before this one. */
export const drawnSeconds = (tick: number, blend: number): number => secondsOf(Math.max(0, tick - 1 + blend));

const known = new Map<string, Map<number, string>>();
/** Dragging a colour picker makes colours without end. */
const MOST_KNOWN = 512;

/** A `#rrggbb` colour moved a share of the way to white, or, below 0, to black. */
export function tinted(color: string, share: number): string {
  if (known.size > MOST_KNOWN) known.clear();
  const tints = known.get(color) ?? known.set(color, new Map()).get(color)!;
  return tints.get(share) ?? tints.set(share, mixed(color, share)).get(share)!;
}

const mixed = (color: string, share: number): string =>
  color.slice(0, 7).replace(/\w\w/g, (digits) => {
    const value = parseInt(digits, 16);
    return Math.round(value + (share > 0 ? 255 - value : value) * share)
      .toString(16)
      .padStart(2, '0');
  });
