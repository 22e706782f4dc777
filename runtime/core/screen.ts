import type { Sound } from '../../content/kinds/sounds/schema.ts';
import type { Sprite } from '../../content/kinds/sprites/schema.ts';

interface TextStyle {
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
  /** In place of the one that the time chooses. −1 is the last, and so is any past it. */
  frame?: number;
  /** Left to right, before it is turned. */
  mirrored?: boolean;
  /** Centred whatever its pivot, as a cell of decoration is. */
  isTile?: boolean;
}

/** All that a game draws with. Positions are centres, in field pixels. */
export interface Screen {
  /** For anything else. It is scaled to the field. */
  context: CanvasRenderingContext2D;
  /** A player's settings. They change what is drawn, and never the play. */
  noShake?: boolean;
  noFlashes?: boolean;
  fill(color: string, alpha?: number): void;
  box(x: number, y: number, width: number, height: number, color: string, alpha?: number): void;
  ring(x: number, y: number, radius: number, thickness: number, color: string, alpha?: number): void;
  disc(x: number, y: number, radius: number, color: string, alpha?: number): void;
  /** Its corners are x, y, x, y … */
  polygon(corners: readonly number[], color: string): void;
  /** Draws with the origin moved to (x, y), at another scale. */
  within(x: number, y: number, scale: number, draw: (screen: Screen) => void): void;
  /** `seconds` chooses the frame; `turn` is in radians, clockwise. */
  sprite(sprite: Sprite, x: number, y: number, seconds: number, turn?: number, style?: SpriteStyle): void;
  text(text: string, x: number, y: number, style: TextStyle): void;
}

export type PlaySound = (sound: Sound) => void;

export interface Comfort {
  shake: boolean;
  reducedFlashing: boolean;
}
