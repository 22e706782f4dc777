import { LayoutGrid } from 'lucide-react';
import { DEFAULT_ROOM } from '../../../content/builtin/items.ts';
import { useDocument } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { RoomPicture } from './RoomPicture.tsx';

function Thumbnail({ id }: ItemProps) {
  return <RoomPicture room={useDocument(({ project }) => project.items.rooms[id]!)} side={52} />;
}

function View({ id }: ItemProps) {
  return (
    <div className="showcase">
      <RoomPicture room={useDocument(({ project }) => project.items.rooms[id]!)} side={600} />
    </div>
  );
}

export const roomEditor: KindEditor = { icon: LayoutGrid, create: () => DEFAULT_ROOM, Thumbnail, View };
