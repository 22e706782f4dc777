import { Grid2x2 } from 'lucide-react';
import { useMemo } from 'react';
import { homeDungeon } from '../../../content/kinds/dungeons/home.ts';
import { useDocument } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../../ui/kind-editor.ts';
import { TilePicture } from '../rooms/RoomPicture.tsx';

const SAMPLE = ['#########', '#.......#', '#.##..#.#', '#.##....#', '#....#..#', '#...###.#', '#########'];

function Sample({ id, cell }: { id: string; cell: number }) {
  const zone = useDocument(({ project }) => homeDungeon(project.items).zones[0]!);
  const look = useMemo(() => ({ ...zone, tilesets: [{ tileset: id }] }), [zone, id]);
  return <TilePicture cells={SAMPLE.join('\n')} look={look} cell={cell} />;
}

export const tilesetEditor: KindEditor = {
  icon: Grid2x2,
  Thumbnail: ({ id }: ItemProps) => <Sample id={id} cell={8} />,
  View: ({ id }: ItemProps) => (
    <div className="showcase">
      <div className="sprite-stage">
        <Sample id={id} cell={64} />
      </div>
    </div>
  ),
};
