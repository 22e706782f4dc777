import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { centreOf } from '../../content/math/vector.ts';
import type { Action } from '../actions/action.ts';
import type { Editor } from '../ui/editor-context.ts';
import { moveCamera, viewportState, zoomed } from './camera.ts';

const enabled = ({ document }: Editor) => !!document.view(viewportState).getState().view;

const zoomBy =
  (factor: (zoom: number) => number) =>
  ({ document }: Editor) =>
    moveCamera(document, (camera, view) => zoomed(camera, factor(camera.zoom), centreOf(view)));

export const viewActions: Action[] = [
  {
    label: 'Zoom in',
    icon: ZoomIn,
    keys: ['+', '=', 'Mod+=', 'Mod++'],
    repeats: true,
    enabled,
    run: zoomBy(() => 1.25),
  },
  { label: 'Zoom out', icon: ZoomOut, keys: ['-', 'Mod+-'], repeats: true, enabled, run: zoomBy(() => 0.8) },
  { label: 'Zoom to 100%', keys: ['Shift+0', 'Mod+0'], enabled, run: zoomBy((zoom) => 1 / zoom) },
  {
    label: 'Zoom to fit',
    icon: Maximize,
    keys: ['Shift+1'],
    enabled,
    run: ({ document }) => moveCamera(document, () => undefined),
  },
];
