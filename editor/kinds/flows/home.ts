// The zone in which a flow is shown and played.

import { range } from 'es-toolkit';
import { splitAddress } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { flowIdOf } from '../../../content/kinds/dungeons/flow-plan.ts';
import { flowIdsOf, homeDungeon } from '../../../content/kinds/dungeons/home.ts';
import { layOut } from '../../../content/kinds/dungeons/layout.ts';
import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import { type Content, nameAt, sortedIds } from '../../../content/pack/content.ts';
import { contentOf, type Project } from '../../../content/project/project.ts';
import { viewState } from '../../document/document.ts';
import { newItem } from '../../document/item-edits.ts';
import { MOST_SEED, playTestOf } from '../../playtest/playtest.ts';
import { useContent, useView } from '../../ui/editor-context.ts';
import type { KindEditor, TestBed } from '../../ui/kind-editor.ts';
import { itemsGiven, itemsNeeded } from '../dungeons/key-colors.ts';
import { newDungeon } from '../dungeons/new-dungeon.ts';
import { allRooms } from './tools/edits.ts';

export interface Home {
  /** The dungeon's. */
  address: string;
  zoneIndex: number;
  label: string;
}

/** The zone that the designer has chosen, where several take a flow. */
export const chosenHomeState = viewState<{ home?: Home | undefined }>(() => ({}));

/** The zones that take a flow, by itself or from a table. */
export const homesOf = (content: Content, flowId: string): Home[] =>
  sortedIds(content.dungeons).flatMap((id) =>
    content.dungeons[id]!.zones.flatMap((zone, zoneIndex) => {
      const label = `${nameAt(content, `dungeons/${id}`)} · ${zone.name || zone.id}`;
      return flowIdsOf(content, zone).includes(flowId) ? { address: `dungeons/${id}`, zoneIndex, label } : [];
    }),
  );

const among = (homes: Home[], chosen: Home | undefined): Home | undefined =>
  homes.find(({ address, zoneIndex }) => address === chosen?.address && zoneIndex === chosen.zoneIndex) ??
  homes[0];

const SEEDS_TRIED = 1000;

/** The first seed from this one on in which a zone's table picks the flow. */
export function seedGiving(
  content: Content,
  { address, zoneIndex }: Home,
  id: string,
  from: number,
): number | undefined {
  const zone = content.dungeons[splitAddress(address).id]!.zones[zoneIndex]!;
  return range(from, Math.min(from + SEEDS_TRIED, MOST_SEED + 1)).find(
    (seed) => flowIdOf(content, zone, zoneIndex, seed) === id,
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
export function useHome(id: string) {
  const content = useContent();
  const { home: chosen } = useView(chosenHomeState);
  const homes = homesOf(content, id);
  const home = among(homes, chosen);
  const dungeon = home ? content.dungeons[splitAddress(home.address).id]! : homeDungeon(content);
  return {
    homes,
    home,
    dungeon: withFlow(dungeon, `flows/${id}`, home?.zoneIndex),
    zoneIndex: home?.zoneIndex ?? 0,
  };
}

/** A play-test starts in the flow's zone, with a seed that picks it. A flow that needs an earlier zone's keys starts before them. */
export const runFor: KindEditor['runFor'] = ({ document }, id) => {
  const content = contentOf(document.state.project);
  const home = among(homesOf(content, id), document.view(chosenHomeState).getState().home);
  if (!home) return undefined;
  const now = playTestOf(document).getState().seed;
  const seed = seedGiving(content, home, id, now) ?? now;
  const flow = content.flows[id]!;
  if (home.zoneIndex === 0 || itemsNeeded(flow).some((key) => !itemsGiven(flow).includes(key)))
    return { play: home.address, seed };
  const { rooms } = layOut(content, content.dungeons[splitAddress(home.address).id]!.zones, seed);
  const room = rooms.findIndex(
    ({ slot }) => slot.marks?.node !== undefined && slot.zoneIndex === home.zoneIndex,
  );
  return { play: home.address, seed, from: { room: Math.max(0, room) } };
};

/** A dungeon of its own for a flow, which gives the maps that the flow was shown with. */
export function testBedFor(project: Project, id: string): TestBed {
  const content = contentOf(project);
  const { fields, edits } =
    sortedIds(content.dungeons).length > 0
      ? { fields: homeDungeon(content), edits: {} }
      : newDungeon(project);
  const { address, item } = newItem(project, 'dungeons', `${nameAt(content, `flows/${id}`)} dungeon`, fields);
  const [zone] = withFlow(item, `flows/${id}`, undefined).zones;
  const boss = allRooms(content.flows[id]!).some((room) => room.boss) ? zone!.boss : undefined;
  return { play: address, edits: { ...edits, [address]: { ...item, zones: [{ ...zone, boss }] } } };
}
