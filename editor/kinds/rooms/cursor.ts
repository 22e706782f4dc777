import { create } from 'zustand';
import type { Point } from '../../../content/math/vector.ts';

/** The cell that the pointer, or the keyboard's cursor, was last on. */
export const useCursor = create<{ cell?: Point | undefined }>(() => ({}));
