import { useState } from 'react';
import type { Box } from '../../../content/math/vector.ts';
import { cameraOf, toScreen, viewportState } from '../../canvas/camera.ts';
import { boxAround, farCorner, holds } from '../../canvas/cells.ts';
import { useDocument, useView } from '../../ui/editor-context.ts';

/** A small flow is not blown up to fill the canvas. */
const LEAST = { width: 300, height: 440 };
/** Of the drawing's width. The camera leaves wide margins, and the canvas shares its place with the map. */
const FITTED_SHARE = 0.87;

function framed(bounds: Box): Box {
  const [x, y] = [bounds.x + (bounds.width - LEAST.width) / 2, bounds.y + (bounds.height - LEAST.height) / 2];
  const width = bounds.width * FITTED_SHARE;
  return boxAround([
    { ...bounds, x: bounds.x + (bounds.width - width) / 2, width },
    { x, y, ...LEAST },
  ]);
}

/** What the canvas fits. It keeps still under the designer's hand, until the drawing leaves the view or a fit is asked for. */
export function useFrame(bounds: Box): Box {
  const viewport = useView(viewportState);
  const inGesture = useDocument((state) => state.inGesture);
  const [held, hold] = useState({ viewport, bounds });
  const camera = cameraOf(viewport);
  const isInView =
    !camera || [bounds, farCorner(bounds)].every((corner) => holds(viewport.view!, toScreen(camera, corner)));
  const isDue = held.viewport !== viewport || (held.bounds !== bounds && !isInView);
  if (isDue && !viewport.chosen && !inGesture) hold({ viewport, bounds });
  return framed(held.bounds);
}
