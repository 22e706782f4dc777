import type { Sound } from '../../content/kinds/sound.ts';
import type { Sprite } from '../../content/kinds/sprite.ts';

export interface TextStyle {
  font: string;
  size: number;
  color: string;
  align?: 'left' | 'center' | 'right';
  alpha?: number;
  /** Text wider than this is set smaller. It is most of the field's width unless given. */
  maxWidth?: number;
}

/** All that a game draws with. Positions are centres, in field pixels. */
export interface Screen {
  fill(color: string, alpha?: number): void;
  box(x: number, y: number, width: number, height: number, color: string, alpha?: number): void;
  ring(x: number, y: number, radius: number, thickness: number, color: string, alpha?: number): void;
  /** `seconds` chooses the frame; `turn` is in radians, clockwise. */
  sprite(sprite: Sprite, x: number, y: number, seconds: number, turn?: number): void;
  text(text: string, x: number, y: number, style: TextStyle): void;
}

export type PlaySound = (sound: Sound) => void;
