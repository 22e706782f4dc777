import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { centreOf, clamp, type Point, type Size } from '../../content/math/vector.ts';
import { EditorDocument, viewState } from '../document/document.ts';
import type { Editor } from '../ui/editor-context.ts';
import type { Action } from '../ui/kind-editor.ts';

/** A world point shows at `point × zoom + (x, y)`. */
export interface Camera extends Point {
  zoom: number;
}

const MIN_ZOOM = 0.02;
/** A world as large as a long dungeon is fitted from farther off than the designer can zoom. */
const MIN_FITTED_ZOOM = 0.00001;
const MAX_ZOOM = 32;
/** The tools float over the left edge. */
const TOOLBAR_PX = 56;

export const toWorld = ({ x, y, zoom }: Camera, screen: Point): Point => ({
  x: (screen.x - x) / zoom,
  y: (screen.y - y) / zoom,
});

export const toScreen = ({ x, y, zoom }: Camera, world: Point): Point => ({
  x: world.x * zoom + x,
  y: world.y * zoom + y,
});

export const panned = (camera: Camera, by: Point): Camera => ({
  ...camera,
  x: camera.x + by.x,
  y: camera.y + by.y,
});

/** What is under `around` stays under it. */
function zoomed(camera: Camera, factor: number, around: Point): Camera {
  const zoom = clamp(camera.zoom * factor, Math.min(MIN_ZOOM, camera.zoom), MAX_ZOOM);
  const world = toWorld(camera, around);
  return { zoom, x: around.x - world.x * zoom, y: around.y - world.y * zoom };
}

/** What a canvas fits in view. Its corner is at the origin unless it says otherwise. */
export type World = Size & Partial<Point>;

/** Shows a world of this size with room around it, where ships wait off screen. */
function fitted(world: World, view: Size): Camera {
  const zoom = clamp(
    Math.min((view.width - TOOLBAR_PX) / (world.width * 1.25), (view.height - 24) / (world.height * 1.18)),
    MIN_FITTED_ZOOM,
    MAX_ZOOM,
  );
  const left = Math.max((view.width - world.width * zoom) / 2, TOOLBAR_PX + world.width * zoom * 0.115);
  const top = (view.height - world.height * zoom) / 2;
  return { zoom, x: Math.round(left - (world.x ?? 0) * zoom), y: Math.round(top - (world.y ?? 0) * zoom) };
}

type Wheel = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'metaKey' | 'shiftKey'>;

/** Two fingers and the wheel pan. A pinch, which browsers report as the wheel with Ctrl, zooms at the pointer. */
export function wheeled(camera: Camera, wheel: Wheel, pointer: Point): Camera {
  const pixels = wheel.deltaMode === 0 ? 1 : 32;
  const [x, y] = [-wheel.deltaX * pixels, -wheel.deltaY * pixels];
  // A mouse's notch is many times a pinch's step; the limit makes both feel alike.
  if (wheel.ctrlKey || wheel.metaKey) return zoomed(camera, Math.exp(clamp(y, -25, 25) / 100), pointer);
  return panned(camera, wheel.shiftKey && x === 0 ? { x: y, y: 0 } : { x, y });
}

interface Viewport {
  /** Both are unset while no canvas shows. */
  view?: Size | undefined;
  world?: World | undefined;
  /** Until the designer pans or zooms, the camera keeps the world fitted as panels change size. */
  chosen?: Camera | undefined;
}

export const viewportState = viewState<Viewport>(() => ({}));

export const cameraOf = ({ view, world, chosen }: Viewport): Camera | undefined =>
  view && world && (chosen ?? fitted(world, view));

export function moveCamera(
  document: EditorDocument,
  move: (camera: Camera, view: Size) => Camera | undefined,
): void {
  const viewport = document.view(viewportState).getState();
  const camera = cameraOf(viewport);
  if (camera) document.view(viewportState).setState({ chosen: move(camera, viewport.view!) });
}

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
