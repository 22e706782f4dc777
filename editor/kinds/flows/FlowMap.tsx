// The map that a seed makes of a flow. It stands beside the graph, and has a camera of its own.

import { Maximize } from 'lucide-react';
import { type PointerEvent, useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import type { DungeonRoom } from '../../../content/kinds/dungeons/dungeon.ts';
import { flowIdOf } from '../../../content/kinds/dungeons/flow-plan.ts';
import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import type { DungeonMap } from '../../../content/kinds/dungeons/seed-maps.ts';
import type { Flow } from '../../../content/kinds/flows/schema.ts';
import type { Box, Size } from '../../../content/math/vector.ts';
import { itemAt } from '../../../content/pack/content.ts';
import { type Camera, panned, toWorld, wheeled } from '../../canvas/camera.ts';
import { placeIn } from '../../canvas/Canvas.tsx';
import { boxAround, farCorner, holds } from '../../canvas/cells.ts';
import { Pen } from '../../canvas/pen.ts';
import { playFrom } from '../../playtest/playtest.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { COLORS } from '../../ui/colors.ts';
import { followDrag } from '../../ui/drag.ts';
import { useContent, useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import { Picture } from '../../ui/Picture.tsx';
import { drawDoorsAndKeys } from '../dungeons/draw-doors.ts';
import { drawRooms } from '../dungeons/dungeon-map.ts';
import { keyColorsIn } from '../dungeons/key-colors.ts';
import type { useHome } from './home.ts';
import { kitState, pointAt } from './kit.ts';
import { boxesOnMap, keyOnMap } from './map-parts.ts';
import { RoomNames, TemplateLabel } from './MapLabels.tsx';

/** In pixels. The seed's controls float over the top. */
const MARGIN = { top: 54, others: 16 };
const MOST_CELL = 12;
const SELECTED = '#7ea6ff';

function fitted(bounds: Box, view: Size): Camera {
  const free = { width: view.width - 2 * MARGIN.others, height: view.height - MARGIN.top - MARGIN.others };
  const zoom = Math.max(0.01, Math.min(free.width / bounds.width, free.height / bounds.height, MOST_CELL));
  return {
    zoom,
    x: MARGIN.others + (free.width - bounds.width * zoom) / 2 - bounds.x * zoom,
    y: MARGIN.top + (free.height - bounds.height * zoom) / 2 - bounds.y * zoom,
  };
}

interface FlowMapProps {
  id: string;
  flow: Flow;
  map: DungeonMap;
  place: ReturnType<typeof useHome>;
}

export function FlowMap({ id, flow, map, place: { home, zoneIndex } }: FlowMapProps) {
  const { document } = useEditor();
  const content = useContent();
  const selection = useDocument(useShallow(({ place }) => place.selection));
  const pointedAt = useView(kitState, (state) => state.pointedAt);
  const element = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<Size>({ width: 0, height: 0 });
  const [chosen, choose] = useState<{ seed: number; camera: Camera }>();
  const [underPointer, setUnderPointer] = useState<DungeonRoom>();

  const rooms = useMemo(() => map.rooms.filter((room) => room.zoneIndex === zoneIndex), [map, zoneIndex]);
  const camera = useMemo(
    () =>
      chosen?.seed === map.seed
        ? chosen.camera
        : fitted(boxAround(rooms.length > 0 ? rooms : [{ x: 0, y: 0, ...map }]), view),
    [chosen, map, rooms, view],
  );

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setView({ width: entry!.target.clientWidth, height: entry!.target.clientHeight }),
    );
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const surface = element.current!;
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      choose({ seed: map.seed, camera: wheeled(camera, event, placeIn(surface, event)) });
    };
    surface.addEventListener('wheel', onWheel, { passive: false });
    return () => surface.removeEventListener('wheel', onWheel);
  }, [camera, map.seed]);

  const colorOf = keyColorsIn(content);
  const draw = useCallback(
    (context: CanvasRenderingContext2D) => {
      const { x, y, zoom } = camera;
      context.scale(devicePixelRatio, devicePixelRatio);
      context.transform(zoom, 0, 0, zoom, x, y);
      drawRooms(context, { ...map, rooms }, content);
      drawDoorsAndKeys(
        new Pen(context, 1 / zoom),
        map.rooms,
        colorOf,
        (room) => room.zoneIndex === zoneIndex,
      );
    },
    [camera, map, rooms, content, colorOf, zoneIndex],
  );
  const drawLit = useCallback(
    (context: CanvasRenderingContext2D) => {
      context.scale(devicePixelRatio, devicePixelRatio);
      context.transform(camera.zoom, 0, 0, camera.zoom, camera.x, camera.y);
      const pen = new Pen(context, 1 / camera.zoom);
      const light = (keys: readonly string[], color: string) =>
        boxesOnMap(flow, map.rooms, zoneIndex, keys).forEach((box) =>
          pen.box(box, farCorner(box), { stroke: color, fill: `${color}22`, width: 2 }),
        );
      light(selection, SELECTED);
      if (pointedAt) light([pointedAt], COLORS.handle);
      if (map.fault?.at) pen.dots([map.fault.at], 18, { stroke: COLORS.gold, width: 2, dash: [4, 3] });
    },
    [camera, flow, map, zoneIndex, selection, pointedAt],
  );

  const roomAt = (event: PointerEvent) =>
    rooms.findLast((room) => holds(room, toWorld(camera, placeIn(element.current!, event))));
  function point(room: DungeonRoom | undefined): void {
    setUnderPointer(room);
    pointAt(document, room && keyOnMap(flow, room));
  }
  function onPointerDown(press: PointerEvent): void {
    const room = roomAt(press);
    const key = room && keyOnMap(flow, room);
    if (press.button > 1 || (press.target as Element).closest('button')) return;
    followDrag(press, {
      move: (offset) => choose({ seed: map.seed, camera: panned(camera, offset) }),
      release: (hasMoved) => !hasMoved && document.select(key ? [key] : []),
    });
  }

  // A table may give this seed another flow, and the game would then have another map.
  const zone = home && (itemAt(content, home.address) as Dungeon).zones[zoneIndex]!;
  const isPlayable =
    zone && flowIdOf(content, zone, zoneIndex, map.seed) === id && (!map.fault || map.fault.isBlocked);
  const size = {
    width: Math.round(view.width * devicePixelRatio),
    height: Math.round(view.height * devicePixelRatio),
  };
  return (
    <div
      ref={element}
      className="flow-map on-field"
      role="group"
      aria-label="Map"
      onPointerDown={onPointerDown}
      onPointerMove={(event) =>
        event.buttons === 0 && !(event.target as Element).closest('.map-label') && point(roomAt(event))
      }
      onPointerLeave={() => point(undefined)}
    >
      <Picture {...size} draw={draw} showsSprites />
      <Picture {...size} draw={drawLit} />
      <RoomNames rooms={rooms} camera={camera} isLit={(room) => keyOnMap(flow, room) === pointedAt} />
      {underPointer && !underPointer.isCorridor && rooms.includes(underPointer) && (
        <TemplateLabel
          room={underPointer}
          camera={camera}
          view={view}
          play={
            isPlayable
              ? () => playFrom(document, home.address, { room: map.rooms.indexOf(underPointer) }, map.seed)
              : undefined
          }
        />
      )}
      {chosen?.seed === map.seed && (
        <div className="floating refit">
          <IconButton icon={Maximize} label="Fit the map" side="top" onClick={() => choose(undefined)} />
        </div>
      )}
    </div>
  );
}
