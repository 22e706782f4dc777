import { BrickWall } from 'lucide-react';
import { homeDungeon } from '../../../content/builtin/resolve.ts';
import { nameAt } from '../../../content/pack/items.ts';
import { SPARE_SYMBOLS } from '../../document/item-edits.ts';
import { SERIES } from '../../ui/colors.ts';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import { counted } from '../../ui/words.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { TilePicture } from './TilePicture.tsx';

const SAMPLE = ['#######', '#.....#', '#.@@@.#', '#.@@@.#', '#.....#', '#######'].join('\n');
const MOST_LISTED = 12;

function Thumbnail({ id }: ItemProps) {
  const content = useContent();
  return (
    <TilePicture
      cells={content.tiles[id]!.symbol}
      tiles={content.tiles}
      look={homeDungeon(content).zones[0]!}
      cell={48}
    />
  );
}

function View({ id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const { symbol } = content.tiles[id]!;
  const users = Object.keys(content.rooms).filter((room) =>
    content.rooms[room]!.rows.some((row) => row.includes(symbol)),
  );
  return (
    <div className="showcase">
      <div className="sprite-stage">
        <TilePicture
          cells={SAMPLE.replaceAll('@', () => symbol)}
          tiles={content.tiles}
          look={homeDungeon(content).zones[0]!}
          cell={104}
        />
      </div>
      <p className="note">
        {users.length > 0
          ? `Painted in ${counted(users.length, 'room')}.`
          : "No room has it yet. It is in every room's palette."}
      </p>
      <div className="chips">
        {users.slice(0, MOST_LISTED).map((room) => (
          <button
            key={room}
            type="button"
            className="button small"
            onClick={() => document.open(`rooms/${room}`)}
          >
            {nameAt(content, `rooms/${room}`)}
          </button>
        ))}
      </div>
    </div>
  );
}

export const tileEditor: KindEditor = {
  icon: BrickWall,
  create: ({ items: { tiles } }) => ({
    solid: true,
    color: SERIES[Object.keys(tiles).length % SERIES.length],
    symbol: SPARE_SYMBOLS.find((each) => Object.values(tiles).every(({ symbol }) => symbol !== each)),
  }),
  Thumbnail,
  View,
};
