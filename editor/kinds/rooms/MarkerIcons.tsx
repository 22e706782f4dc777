import { type CSSProperties, memo } from 'react';
import type { Marker } from '../../../content/kinds/rooms/schema.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { toScreen, viewportState } from '../../canvas/camera.ts';
import { useCamera } from '../../canvas/Canvas.tsx';
import { holds, sameCell } from '../../canvas/cells.ts';
import { useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import { ICON_CELL } from './draw-room.ts';
import { markerLook } from './marker-types.ts';
import { CELL, type RoomScene } from './tools/scene.ts';

const Icon = memo(function Icon({
  marker,
  isSelected,
  under,
}: {
  marker: Marker;
  isSelected: boolean;
  under: number;
}) {
  const { icon: Glyph, color, label } = markerLook(marker.type, useEditor(), marker.item);
  const name = useDocument(({ project }) => marker.item && nameAt(project.items, marker.item));
  const style = { color, '--x': marker.x + under * 0.15, '--y': marker.y - under * 0.15 } as CSSProperties;
  const isOwn = label === marker.type;
  return (
    <span className="marker" style={style} data-selected={isSelected || undefined}>
      <Glyph />
      {(isOwn || marker.chance < 100) && (
        <small>
          {[isOwn && (name || label), marker.chance < 100 && `${marker.chance}%`].filter(Boolean).join(' ')}
        </small>
      )}
    </span>
  );
});

/** The markers in view, as icons that float over the canvas. */
export function MarkerIcons({ scene: { room, markers } }: { scene: RoomScene }) {
  const camera = useCamera();
  const view = useView(viewportState, (state) => state.view);
  const cell = CELL * camera.zoom;
  if (!view || cell < ICON_CELL) return null;
  const sight = { x: -cell, y: -cell, width: view.width + cell, height: view.height + cell };
  return (
    <div className="markers on-field" aria-hidden style={{ left: camera.x, top: camera.y, fontSize: cell }}>
      {room.markers.map(
        (marker, index) =>
          holds(sight, toScreen(camera, { x: marker.x * CELL, y: marker.y * CELL })) && (
            <Icon
              key={index}
              marker={marker}
              isSelected={markers.includes(marker)}
              under={room.markers.findIndex((other) => sameCell(other, marker)) < index ? 1 : 0}
            />
          ),
      )}
    </div>
  );
}
