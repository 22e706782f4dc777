import { BrickWall } from 'lucide-react';
import { useMemo } from 'react';
import { SPARE_SYMBOLS } from '../../document/item-edits.ts';
import { useDocument } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { RoomPicture } from '../rooms/RoomPicture.tsx';

const SAMPLE = ['#######', '#.....#', '#.@@@.#', '#.@@@.#', '#.....#', '#######'];

function Thumbnail({ id }: ItemProps) {
  const { symbol, color } = useDocument(({ project }) => project.items.tiles[id]!);
  return (
    <code
      style={{ background: color, color: '#000', borderRadius: 3, lineHeight: '24px', textAlign: 'center' }}
      aria-hidden
    >
      {symbol}
    </code>
  );
}

function View({ id }: ItemProps) {
  const symbol = useDocument(({ project }) => project.items.tiles[id]!.symbol);
  const room = useMemo(() => ({ rows: SAMPLE.map((row) => row.replaceAll('@', () => symbol)) }), [symbol]);
  return (
    <div className="showcase">
      <div className="sprite-stage">
        <RoomPicture room={room} side={728} />
      </div>
      <p className="note">
        Type <code>{symbol}</code> in a room's rows to place it.
      </p>
    </div>
  );
}

export const tileEditor: KindEditor = {
  icon: BrickWall,
  create: ({ items }) => ({
    solid: true,
    symbol: SPARE_SYMBOLS.find((each) => Object.values(items.tiles).every(({ symbol }) => symbol !== each)),
  }),
  Thumbnail,
  View,
};
