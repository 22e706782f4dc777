import { memo } from 'react';
import { splitAddress } from '../../../content/data/address.ts';
import { lookOfRoom } from '../../../content/kinds/dungeons/home.ts';
import { type Orientation, orientationsOf } from '../../../content/kinds/rooms/shape.ts';
import { createRng, pickOne } from '../../../content/math/rng.ts';
import type { Content } from '../../../content/pack/content.ts';
import { homeOf, loneExcess, loneLayout } from '../../../runtime/rooms/lone-room.ts';
import { playFrom } from '../../playtest/playtest.ts';
import { useContent, useEditor, useSettled } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { SeedCard, useStripSeeds } from '../../ui/seed-strip.tsx';
import { isLarge, RoomPicture } from './RoomPicture.tsx';

export const describeOrientation = ({ mirrored, turns }: Orientation): string[] => [
  ...(mirrored ? ['mirrored'] : []),
  ...(turns > 0 ? [`${turns * 90}°`] : []),
];

const Variation = memo(function Variation({
  content,
  address,
  seed,
}: {
  content: Content;
  address: string;
  seed: number;
}) {
  const { document } = useEditor();
  const { room } = homeOf(content, address);
  const ways = orientationsOf(room);
  const orientation = seed === 1 ? ways[0]! : pickOne(ways, createRng(seed, 'variation'))!;
  return (
    <SeedCard
      caption={[`seed ${seed}`, ...describeOrientation(orientation)].join(' · ')}
      title="Play this one"
      onClick={() => playFrom(document, address, orientation, seed)}
    >
      <RoomPicture
        layout={loneLayout(content, address, seed, orientation)}
        tiles={content.tiles}
        look={lookOfRoom(content, splitAddress(address).id)}
        side={240}
      />
    </SeedCard>
  );
});

/** What chance makes of the room, just as a play-test with each seed has it. */
export function Variations({ address, id }: ItemProps) {
  const live = useContent();
  const content = useSettled(live, isLarge(live.rooms[id]!));
  const seeds = useStripSeeds();
  const excess = loneExcess(content, address);
  if (excess) return <p className="empty">This room cannot be played: {excess}.</p>;
  return (
    <div className="seed-strip">
      {seeds.map((seed) => (
        <Variation key={seed} content={content} address={address} seed={seed} />
      ))}
    </div>
  );
}
