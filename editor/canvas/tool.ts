import type { LucideIcon } from 'lucide-react';
import type { Anchor } from '../../content/math/bezier.ts';
import type { Point } from '../../content/math/vector.ts';
import type { Edits } from '../document/change.ts';

export interface Pointer {
  /** In the pixels of the thing being edited. */
  at: Point;
  /** The size of one screen pixel there, for tolerances that feel the same at any zoom. */
  pixel: number;
  shift?: boolean;
  alt?: boolean;
  /** Ctrl, or ⌘ on a Mac. */
  mod?: boolean;
  isDoubleClick?: boolean;
}

/** Drawn over the canvas for as long as a gesture or a hover lasts. */
export type Mark =
  | { type: 'box'; from: Point; to: Point }
  | { type: 'guide'; from: Point; to: Point }
  | { type: 'stroke'; path: readonly Anchor[] }
  | { type: 'label'; at: Point; text: string }
  | { type: 'dot'; at: Point };

/** How things should look now. What it leaves out stays as the press left it. */
export interface Draft<Item> {
  item?: Item | undefined;
  /** Other items that the same step makes. */
  also?: Edits | undefined;
  selection?: readonly string[] | undefined;
  marks?: Mark[] | undefined;
  /** The tool to change to when the gesture ends. */
  nextTool?: string | undefined;
}

/** What one press does. Every draft is worked out from the state at the press, so cancelling needs no code. */
export interface Gesture<Item> extends Draft<Item> {
  /** Names the undo step. */
  label: string;
  /** The item that it edits, when that is not the open one. */
  address?: string;
  move?(pointer: Pointer): Draft<Item>;
  release?(hasMoved: boolean): Draft<Item>;
}

export interface ToolInfo {
  id: string;
  label: string;
  icon: LucideIcon;
  key: string;
  /** For the status bar. */
  hint: string;
  cursor: string;
}

export interface Tool<Scene, Item> extends ToolInfo {
  /** With no gesture, the press pans the canvas. */
  press(scene: Scene, pointer: Pointer): Gesture<Item> | undefined;
  hover?(scene: Scene, pointer: Pointer): { cursor?: string | undefined; marks?: Mark[] | undefined };
}
