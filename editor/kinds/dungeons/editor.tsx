import { Network } from 'lucide-react';
import { DEFAULT_ROOM } from '../../../content/builtin/items.ts';
import { own } from '../../../content/pack/address.ts';
import { nameAt } from '../../../content/pack/items.ts';
import { keysAt, Rows, Sections } from '../../panels/inspector/Fields.tsx';
import { useContent, useDocument, useEditor } from '../../ui/editor-context.ts';
import { useHint } from '../../ui/hint.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { RoomPicture } from '../rooms/RoomPicture.tsx';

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

/** Each zone's look, with the way to its tables. */
function View({ id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const { zones, testRoom } = content.dungeons[id]!;
  useHint(
    'Play-tests of rooms, enemies, attacks, tables and upgrades use the player and the zones of the first dungeon',
  );
  return (
    <div className="showcase">
      <div className="cards">
        {zones.map((zone, index) => (
          <section key={index}>
            <strong>
              {index + 1} {zone.name || zone.id}
            </strong>
            <RoomPicture room={own(content.rooms, testRoom) ?? DEFAULT_ROOM} zone={zone} side={400} />
            {[
              zone.enemyTable && `tables/${zone.enemyTable}`,
              zone.chestTable && `tables/${zone.chestTable}`,
              zone.boss,
            ].map(
              (address, at) =>
                address && (
                  <button key={at} type="button" className="button" onClick={() => document.open(address)}>
                    {nameAt(content, address)}
                  </button>
                ),
            )}
          </section>
        ))}
      </div>
    </div>
  );
}

function Inspector({ address }: ItemProps) {
  return (
    <>
      <div className="section lead">
        <Rows address={address} />
      </div>
      <Sections address={address} folded={keysAt(address).filter((key) => key !== 'player')} />
    </>
  );
}

export const dungeonEditor: KindEditor = { icon: Network, create: () => ({}), Thumbnail, View, Inspector };
