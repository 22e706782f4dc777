import { LayoutGrid } from 'lucide-react';
import { homeOfTags } from '../../../content/builtin/resolve.ts';
import { toolAction } from '../../canvas/tool-host.ts';
import { useContent } from '../../ui/editor-context.ts';
import { RollAgain } from '../../ui/seed-strip.tsx';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { roomActions } from './actions.ts';
import { pieceClipboard } from './clipboard.ts';
import { cursorActions } from './cursor.ts';
import { newRoom } from './new-room.ts';
import { RoomInspector } from './RoomInspector.tsx';
import { RoomPicture } from './RoomPicture.tsx';
import { RoomView } from './RoomView.tsx';
import { roomTools } from './tools/tools.ts';
import { Variations } from './Variations.tsx';
import './rooms.css';

function Thumbnail({ id }: ItemProps) {
  const content = useContent();
  const room = content.rooms[id]!;
  return (
    <RoomPicture layout={room} tiles={content.tiles} zone={homeOfTags(content, room.tags).zone} side={48} />
  );
}

export const roomEditor: KindEditor = {
  icon: LayoutGrid,
  create: () => newRoom(),
  Thumbnail,
  View: RoomView,
  Inspector: RoomInspector,
  dock: { label: 'Variations', Panel: Variations, Controls: RollAgain, height: 190 },
  actions: [...roomTools.map(toolAction), ...roomActions, ...cursorActions],
  clipboard: pieceClipboard,
};
