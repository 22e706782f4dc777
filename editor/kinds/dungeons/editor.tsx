import { Network } from 'lucide-react';
import { newItem } from '../../document/item-edits.ts';
import { useDocument } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { newRoom } from '../rooms/new-room.ts';
import { DungeonInspector } from './DungeonInspector.tsx';
import { DungeonView } from './DungeonView.tsx';
import { Gallery, SuccessRate } from './Gallery.tsx';
import './dungeons.css';

function Thumbnail({ id }: ItemProps) {
  const zones = useDocument(({ project }) => project.items.dungeons[id]!.zones);
  return (
    <svg viewBox={`0 0 1 ${zones.length}`} preserveAspectRatio="none" aria-hidden>
      {zones.map(({ wallColor }, index) => (
        <rect key={index} y={index} width={1} height={1} fill={wallColor} />
      ))}
    </svg>
  );
}

export const dungeonEditor: KindEditor = {
  icon: Network,
  create: () => ({}),
  alsoCreate(project) {
    if (Object.keys(project.items.rooms).length > 0) return {};
    const { address, item } = newItem(project, 'rooms', 'First room', newRoom());
    return { [address]: item };
  },
  Thumbnail,
  View: DungeonView,
  Inspector: DungeonInspector,
  dock: { label: 'Seeds', Panel: Gallery, Controls: SuccessRate, height: 190 },
};
