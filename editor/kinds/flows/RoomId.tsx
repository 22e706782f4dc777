import { useState } from 'react';
import type { Flow } from '../../../content/kinds/flows/schema.ts';
import { toScreen } from '../../canvas/camera.ts';
import { useCamera } from '../../canvas/Canvas.tsx';
import { useEditor, useView } from '../../ui/editor-context.ts';
import { useHelp } from '../../ui/help.tsx';
import { Fault } from '../../ui/notices.tsx';
import { kitState } from './kit.ts';
import { renameRoom, roomIdFault } from './tools/edits.ts';
import { partAt } from './tools/scene.ts';
import { type AnyRoom, boxOfRoom, ROOM_WIDTH } from './tools/shapes.ts';

interface RoomIdProps {
  address: string;
  flow: Flow;
  room: AnyRoom;
}

/** An id is taken on Enter or on leaving, since half of it could be another room's. */
export function RoomIdInput({ address, flow, room, onDone }: RoomIdProps & { onDone?: () => void }) {
  const { document } = useEditor();
  const described = useHelp();
  const [typed, setTyped] = useState<string>();
  const fault = typed === undefined ? undefined : roomIdFault(flow, room, typed.trim());

  function finish(isTaken: boolean): void {
    if (isTaken && typed !== undefined && !fault && typed.trim() !== room.id)
      document.commit('Rename a room', { [address]: renameRoom(flow, room, typed.trim()) });
    setTyped(undefined);
    onDone?.();
  }

  return (
    <>
      <label className="input">
        <input
          aria-label={onDone ? 'New id' : 'Id'}
          {...described}
          maxLength={200}
          spellCheck={false}
          autoFocus={!!onDone}
          data-editing={typed === undefined ? undefined : true}
          data-follows-history
          value={typed ?? room.id}
          onFocus={({ target }) => onDone && target.select()}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={() => finish(true)}
          onKeyDown={(event) => {
            if (event.key !== 'Escape' && (event.key !== 'Enter' || fault)) return;
            event.preventDefault();
            finish(event.key === 'Enter');
          }}
        />
      </label>
      <Fault className="field-problem">{fault}</Fault>
    </>
  );
}

/** The same field, over the room that is being renamed on the canvas. */
export function RenameOnCanvas({ address, flow }: Omit<RoomIdProps, 'room'>) {
  const { document } = useEditor();
  const camera = useCamera();
  const part = partAt(flow, useView(kitState, (state) => state.renaming) ?? '');
  if (!part || part.list === 'links') return null;
  const room = flow[part.list][part.index]!;
  const { x, y } = toScreen(camera, boxOfRoom(room));
  const done = () => document.view(kitState).setState({ renaming: undefined });
  return (
    <div className="room-id" style={{ left: x, top: y, width: ROOM_WIDTH * Math.max(1, camera.zoom) }}>
      <RoomIdInput address={address} flow={flow} room={room} onDone={done} />
    </div>
  );
}
