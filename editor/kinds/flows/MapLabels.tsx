import { Play } from 'lucide-react';
import type { DungeonRoom } from '../../../content/kinds/dungeons/dungeon.ts';
import { clamp, middleOf, type Size } from '../../../content/math/vector.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { type Camera, toScreen } from '../../canvas/camera.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import { signRadius } from '../dungeons/draw-doors.ts';

/** In pixels. A narrower room has its id only while it is lit. */
const NAME_WIDTH = 36;
const NAME_HEIGHT = 14;
/** A template's label opens to the left where less than this is left on the right. */
const LABEL_WIDTH = 180;

export function RoomNames({
  rooms,
  camera,
  isLit,
}: {
  rooms: DungeonRoom[];
  camera: Camera;
  isLit: (room: DungeonRoom) => boolean;
}) {
  const aboveKeys = signRadius({ pixel: 1 / camera.zoom }) * camera.zoom + NAME_HEIGHT / 2;
  return rooms.map((room) => {
    const width = room.width * camera.zoom;
    if (room.node === undefined || (width < NAME_WIDTH && !isLit(room))) return null;
    const { x, y } = toScreen(camera, middleOf(room));
    return (
      <span
        key={room.node}
        className="room-name grow"
        data-lit={isLit(room) || undefined}
        style={{ left: x, top: room.gives ? y - aboveKeys : y, maxWidth: isLit(room) ? undefined : width }}
      >
        {room.node}
      </span>
    );
  });
}

interface TemplateLabelProps {
  room: DungeonRoom;
  camera: Camera;
  view: Size;
  play: (() => void) | undefined;
}

/** It stands on the top edge of the room that is pointed at, so that the pointer can get to it. */
export function TemplateLabel({ room, camera, view, play }: TemplateLabelProps) {
  const { document } = useEditor();
  const name = nameAt(useContent(), `rooms/${room.template}`);
  const { x, y } = toScreen(camera, room);
  const side =
    x > view.width - LABEL_WIDTH
      ? { right: Math.max(0, view.width - x - room.width * camera.zoom) }
      : { left: Math.max(0, x) };
  return (
    <div className="map-label" data-open style={{ ...side, top: clamp(y - 18, 0, view.height) }}>
      {play && <IconButton icon={Play} label="Play from this room" onClick={play} />}
      <button type="button" title="Open its template" onClick={() => document.open(`rooms/${room.template}`)}>
        {name}
      </button>
    </div>
  );
}
