import {
  createContext,
  type KeyboardEventHandler,
  type PointerEvent,
  type ReactNode,
  useContext,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { Stage } from 'react-konva';
import type { Point } from '../../content/math/vector.ts';
import { followDrag, takeFocus } from '../ui/drag.ts';
import { useDocument, useEditor, useView } from '../ui/editor-context.ts';
import {
  type Camera,
  cameraOf,
  moveCamera,
  panned,
  toWorld,
  viewportState,
  wheeled,
  type World,
} from './camera.ts';
import { type CursorGrid, hideCursor, KeyCursorMark } from './key-cursor.tsx';
import { runGesture, toolState } from './tool-host.ts';
import type { Gesture, Mark, Pointer } from './tool.ts';

const DOUBLE_CLICK_MS = 400;

const CameraContext = createContext<Camera>({ x: 0, y: 0, zoom: 1 });

/** For what is drawn inside a Canvas, and for what floats over it. */
export const useCamera = (): Camera => useContext(CameraContext);

interface CanvasProps {
  label: string;
  world: World;
  cursor?: string;
  /** With no gesture, the press pans. */
  onPress?: (pointer: Pointer) => Gesture<object> | undefined;
  /** A press that began no gesture, and did not pan. */
  onClick?: (pointer: Pointer) => void;
  onHover?: (pointer: Pointer) => { cursor?: string | undefined; marks?: Mark[] | undefined } | undefined;
  onKeyDown?: KeyboardEventHandler;
  /** Lets the keyboard press too. The kind then lists `cursorActions`. */
  keyGrid?: CursorGrid | undefined;
  /** Konva layers, in world pixels. */
  children: ReactNode;
  /** Ordinary elements that float over the canvas. */
  overlay?: ReactNode;
}

/** Space, held while the pointer is over the canvas, pans with any tool. */
function useSpaceHeld(surface: { current: HTMLElement | null }): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onKeyDown = (event: KeyboardEvent) => {
      const isTaken =
        event.defaultPrevented || (event.target as HTMLElement).matches('input, textarea, select');
      if (event.code !== 'Space' || isTaken || !surface.current?.matches(':hover')) return;
      event.preventDefault();
      setHeld(true);
    };
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('keyup', (event) => event.code === 'Space' && setHeld(false), { signal });
    addEventListener('blur', () => setHeld(false), { signal });
    return () => listening.abort();
  }, [surface]);
  return held;
}

function useViewportOf(surface: { current: HTMLElement | null }, { x, y, width, height }: World): void {
  const { document } = useEditor();
  useLayoutEffect(() => {
    document.view(viewportState).setState({ world: { x, y, width, height }, chosen: undefined });
  }, [document, x, y, width, height]);

  useLayoutEffect(() => {
    const element = surface.current!;
    const measure = () =>
      document
        .view(viewportState)
        .setState({ view: { width: element.clientWidth, height: element.clientHeight } });
    const observer = new ResizeObserver(measure);
    // React listens to the wheel passively, and could not stop the page from zooming.
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      moveCamera(document, (camera) => wheeled(camera, event, placeIn(element, event)));
    };
    measure();
    observer.observe(element);
    element.parentElement!.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      observer.disconnect();
      element.parentElement?.removeEventListener('wheel', onWheel);
      document.view(viewportState).setState({ view: undefined });
    };
  }, [document, surface]);
}

export function placeIn(
  element: HTMLElement,
  { clientX, clientY }: { clientX: number; clientY: number },
): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** A Konva stage that pans and zooms, and hands presses to a tool. */
export function Canvas({
  label,
  world,
  cursor = 'grab',
  onPress,
  onClick,
  onHover,
  onKeyDown,
  keyGrid,
  children,
  overlay,
}: CanvasProps) {
  const { document } = useEditor();
  const address = useDocument(({ place }) => place.address);
  const surface = useRef<HTMLDivElement>(null);
  const lastClick = useRef({ timeMs: -Infinity, x: 0, y: 0 });
  const viewport = useView(viewportState);
  const camera = useMemo(() => cameraOf(viewport), [viewport]);
  const hoverCursor = useView(toolState, (state) => state.cursor);
  const spaceHeld = useSpaceHeld(surface);
  useViewportOf(surface, world);

  function pointerOf(
    place: { clientX: number; clientY: number },
    keys: Pick<KeyboardEvent, 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>,
  ): Pointer {
    const now = cameraOf(document.view(viewportState).getState())!;
    const at = toWorld(now, placeIn(surface.current!, place));
    return {
      at,
      pixel: 1 / now.zoom,
      shift: keys.shiftKey,
      alt: keys.altKey,
      mod: keys.ctrlKey || keys.metaKey,
    };
  }

  function onPointerDown(press: PointerEvent<HTMLDivElement>): void {
    if (press.button > 1 || !press.isPrimary || !camera) return;
    takeFocus(press);
    const { timeMs, x, y } = lastClick.current;
    const isDoubleClick =
      press.timeStamp - timeMs < DOUBLE_CLICK_MS && Math.hypot(press.clientX - x, press.clientY - y) < 4;
    const pointer = pointerOf(press, press);
    const start = (asDoubleClick: boolean) => {
      const gesture =
        press.button === 0 && !spaceHeld
          ? onPress?.({ ...pointer, isDoubleClick: asDoubleClick })
          : undefined;
      return gesture && { ...runGesture(document, gesture), asDoubleClick };
    };
    let running = start(isDoubleClick);
    lastClick.current.timeMs = -Infinity;
    if (!running)
      return followDrag(press, {
        move: (offset) => moveCamera(document, () => panned(camera, offset)),
        release: (hasMoved) => !hasMoved && press.button === 0 && !spaceHeld && onClick?.(pointer),
      });
    followDrag(press, {
      move(_offset, event, keys) {
        // A click and then a quick drag is a drag.
        if (running?.asDoubleClick) {
          running.cancel();
          running = start(false);
        }
        if (surface.current) running?.move(pointerOf(event, keys));
      },
      release(hasMoved) {
        if (!hasMoved && !isDoubleClick)
          lastClick.current = { timeMs: press.timeStamp, x: press.clientX, y: press.clientY };
        running?.release(hasMoved);
      },
      cancel: () => running?.cancel(),
    });
  }

  function showHover(pointer: Pointer): void {
    const hover = onHover?.(pointer);
    if (
      hover?.marks?.length ||
      document.view(toolState).getState().marks.length > 0 ||
      hover?.cursor !== hoverCursor
    ) {
      document.view(toolState).setState({ marks: hover?.marks ?? [], cursor: hover?.cursor });
    }
  }

  function onPointerMove(event: PointerEvent): void {
    if (event.buttons !== 0 || !camera) return;
    const pointer = pointerOf(event, event);
    if (keyGrid) hideCursor(document, pointer.at);
    showHover(pointer);
  }

  return (
    <div className="canvas">
      <div
        ref={surface}
        className="surface on-field"
        role="application"
        aria-label={label}
        tabIndex={0}
        data-camera={camera && `${camera.x} ${camera.y} ${camera.zoom}`}
        style={{
          cursor: spaceHeld ? 'grab' : (hoverCursor ?? cursor),
          backgroundPosition: camera && `${camera.x}px ${camera.y}px`,
        }}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onKeyDown={onKeyDown}
        onPointerLeave={(event) => event.buttons === 0 && document.view(toolState).setState({ marks: [] })}
      >
        {camera && viewport.view!.width > 0 && viewport.view!.height > 0 && (
          <Stage
            {...viewport.view}
            x={camera.x}
            y={camera.y}
            scaleX={camera.zoom}
            scaleY={camera.zoom}
            listening={false}
          >
            <CameraContext value={camera}>{children}</CameraContext>
          </Stage>
        )}
      </div>
      {camera && <CameraContext value={camera}>{overlay}</CameraContext>}
      {camera && keyGrid && onPress && (
        <KeyCursorMark
          key={address}
          camera={camera}
          host={{ grid: keyGrid, press: onPress, hover: showHover, focus: () => surface.current?.focus() }}
        />
      )}
    </div>
  );
}
