import { xor } from 'es-toolkit';
import { Tag } from 'lucide-react';
import { splitAddress } from '../../../content/data/address.ts';
import { counted } from '../../../content/data/words.ts';
import { flowPoolOf } from '../../../content/kinds/dungeons/flow-plan.ts';
import { fitting } from '../../../content/kinds/dungeons/plan.ts';
import type { Flow } from '../../../content/kinds/flows/schema.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import { Menu } from '../../ui/menu.tsx';
import { useHome } from './home.ts';
import { withFields } from './tools/edits.ts';
import { type AnyRoom, isSideRoom } from './tools/shapes.ts';

/** Which templates a room can be made from, and the tags that there are to choose among. */
export function TemplateNote({ address, flow, room }: { address: string; flow: Flow; room: AnyRoom }) {
  const { document } = useEditor();
  const content = useContent();
  const { dungeon, zoneIndex } = useHome(splitAddress(address).id);
  const zone = dungeon.zones[zoneIndex]!;
  const doors = isSideRoom(room)
    ? 1
    : flow.links.filter(({ from, to }) => from === room.id || to === room.id).length +
      Number(room.id === flow.start && zoneIndex > 0) +
      Number(room.id === flow.goal && zoneIndex < dungeon.zones.length - 1);
  const needs = { ...room, doors, tags: room.tags.length > 0 ? room.tags : zone.tags };
  const fit = fitting(content.rooms, { ...needs, pool: flowPoolOf(content.rooms, zone, flow, needs) });
  const known = [...new Set(Object.values(content.rooms).flatMap(({ tags }) => tags))].sort();

  const templates = () =>
    fit.map((id) => ({ label: nameAt(content, `rooms/${id}`), choose: () => document.open(`rooms/${id}`) }));
  const tags = () =>
    known.map((tag) => ({
      label: tag,
      checked: room.tags.includes(tag),
      choose: () =>
        document.commit('Change room tags', {
          [address]: withFields(flow, [room], ({ tags: own }) => ({ tags: xor(own, [tag]) })),
        }),
    }));
  return (
    <div className="template-note">
      {fit.length > 0 ? (
        <Menu entries={templates}>
          <button type="button" className="button quiet small dim">
            {counted(fit.length, 'template fits', 'templates fit')}
          </button>
        </Menu>
      ) : (
        <span className="warning">No template fits</span>
      )}
      <Menu entries={tags}>
        <IconButton icon={Tag} label="Choose among the templates' tags" disabled={known.length === 0} />
      </Menu>
    </div>
  );
}
