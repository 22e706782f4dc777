// The zone in which a flow is shown and played.

import { splitAddress } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { homeDungeon } from '../../../content/kinds/dungeons/home.ts';
import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import { outcomesOf } from '../../../content/kinds/tables/table-odds.ts';
import { nestedTableId } from '../../../content/kinds/tables/tables.ts';
import { type Content, nameAt, sortedIds } from '../../../content/pack/content.ts';
import { contentOf, type Project } from '../../../content/project/project.ts';
import { viewState } from '../../document/document.ts';
import { newItem } from '../../document/item-edits.ts';
import { useContent, useView } from '../../ui/editor-context.ts';
import type { Stage } from '../../ui/kind-editor.ts';
import { newDungeon } from '../dungeons/new-dungeon.ts';

export interface Home {
  /** The dungeon's. */
  address: string;
  zoneIndex: number;
  label: string;
}

/** The label of the zone that the designer has chosen, where several take a flow. */
export const chosenHomeState = viewState<{ label?: string }>(() => ({}));

/** The zones that take a flow, by itself or from a table. */
export function homesOf(content: Content, address: string): Home[] {
  return sortedIds(content.dungeons).flatMap((id) =>
    content.dungeons[id]!.zones.flatMap(({ flow, name, id: zoneId }, zoneIndex) => {
      const table = nestedTableId(flow);
      const label = `${nameAt(content, `dungeons/${id}`)} · ${name || zoneId}`;
      return (table ? outcomesOf(content, table) : [flow]).includes(address)
        ? { address: `dungeons/${id}`, zoneIndex, label }
        : [];
    }),
  );
}

/** The dungeon with this flow in one zone, whatever its table would pick. With no index, it has only its first zone. */
const withFlow = memoByItem((dungeon: Dungeon, flow: string, zoneIndex: number | undefined): Dungeon => ({
  ...dungeon,
  zones:
    zoneIndex === undefined
      ? [{ ...dungeon.zones[0]!, flow }]
      : dungeon.zones.with(zoneIndex, { ...dungeon.zones[zoneIndex]!, flow }),
}));

/** A flow that no zone takes borrows the first zone of the first dungeon. */
export function useHome(address: string) {
  const content = useContent();
  const { label } = useView(chosenHomeState);
  const homes = homesOf(content, address);
  const home = homes.find((each) => each.label === label) ?? homes[0];
  const dungeon = home ? content.dungeons[splitAddress(home.address).id]! : homeDungeon(content);
  return {
    homes,
    home,
    dungeon: withFlow(dungeon, address, home?.zoneIndex),
    zoneIndex: home?.zoneIndex ?? 0,
  };
}

/** A dungeon of its own for a flow, which gives the maps that the flow was shown with. */
export function stageFor(project: Project, id: string): Stage {
  const content = contentOf(project);
  const { fields, edits } =
    sortedIds(content.dungeons).length > 0
      ? { fields: homeDungeon(content), edits: {} }
      : newDungeon(project);
  const { address, item } = newItem(project, 'dungeons', `${nameAt(content, `flows/${id}`)} dungeon`, fields);
  return { play: address, edits: { ...edits, [address]: withFlow(item, `flows/${id}`, undefined) } };
}
