// A flow as its tools see it: drawn, with its selection, and with what lies under the pointer.

import { splitAddress } from '../../../../content/data/address.ts';
import { parsePath } from '../../../../content/data/path.ts';
import type { Flow, FlowLink } from '../../../../content/kinds/flows/schema.ts';
import { grown } from '../../../../content/math/grid.ts';
import type { Point } from '../../../../content/math/vector.ts';
import type { Project } from '../../../../content/project/project.ts';
import { holds } from '../../../canvas/cells.ts';
import { placeOnPaths, REACH } from '../../../canvas/reach.ts';
import type { Pointer, Tool } from '../../../canvas/tool.ts';
import type { DocumentState } from '../../../document/document.ts';
import { allRooms, partKey, type PartList } from './edits.ts';
import { boxOfRoom, curvesOf, isSideRoom, pathOfCurve, type AnyRoom } from './shapes.ts';
import { placed } from './tidy.ts';

export interface FlowScene {
  project: Project;
  /** With all its rooms placed. */
  flow: Flow;
  /** The keys of the selected parts. */
  selection: string[];
  /** Those that are selected. */
  rooms: AnyRoom[];
  links: FlowLink[];
  /** The key that the designer has chosen to lock with. */
  heldKey?: string | undefined;
  /** Opens a room's id for typing. */
  rename?(key: string): void;
}

export type FlowTool = Tool<FlowScene, Flow>;

/** The part that a path lies in, such as a problem's `links[2].needs`. */
export function partAt(flow: Flow, path: string): { list: PartList; index: number; key: string } | undefined {
  const [list, index] = parsePath(path);
  if (list === 'start' || list === 'goal')
    return partAt(flow, `rooms[${flow.rooms.findIndex(({ id }) => id === flow[list])}]`);
  const isList = list === 'rooms' || list === 'links' || list === 'sideRooms';
  return isList && typeof index === 'number' && flow[list][index]
    ? { list, index, key: partKey(list, index) }
    : undefined;
}

/** The scene of the open item, which must be a flow. */
export function openScene({ project, place }: Pick<DocumentState, 'project' | 'place'>): FlowScene {
  const flow = placed(project.items.flows[splitAddress(place.address).id]!);
  const parts = place.selection.flatMap((path) => partAt(flow, path) ?? []);
  return {
    project,
    flow,
    selection: parts.map(({ key }) => key),
    rooms: parts.flatMap(({ list, index }) => (list === 'links' ? [] : flow[list][index]!)),
    links: parts.flatMap(({ list, index }) => (list === 'links' ? flow.links[index]! : [])),
  };
}

export const keyOfRoom = (flow: Flow, room: AnyRoom): string =>
  isSideRoom(room)
    ? partKey('sideRooms', flow.sideRooms.indexOf(room))
    : partKey('rooms', flow.rooms.indexOf(room));

/** The topmost, which is the last that is drawn. */
export const roomAt = (flow: Flow, at: Point, margin = 0): AnyRoom | undefined =>
  allRooms(flow).findLast((room) => holds(grown(boxOfRoom(room), margin), at));

/** In pixels of the drawing. It covers a link's badges, and more than half a step of the keyboard's cursor. */
const LINK_REACH = 12;

export const linkAt = (flow: Flow, pointer: Pointer): number | undefined =>
  placeOnPaths(
    curvesOf(flow).map((curve) => (curve ? pathOfCurve(curve) : [])),
    { ...pointer, pixel: Math.max(pointer.pixel, LINK_REACH / REACH) },
  )?.path;

/** The key of the room, or else the link, under the pointer. */
export function keyAt(flow: Flow, pointer: Pointer): string | undefined {
  const room = roomAt(flow, pointer.at);
  if (room) return keyOfRoom(flow, room);
  const link = linkAt(flow, pointer);
  return link === undefined ? undefined : partKey('links', link);
}

/** The keys of rooms that go by their ids, and of links that go by their indexes. */
export const keysOfPlaces = (
  flow: Flow,
  { rooms, links }: { rooms: string[]; links: number[] },
): string[] => [
  ...allRooms(flow).flatMap((room) => (rooms.includes(room.id) ? keyOfRoom(flow, room) : [])),
  ...links.map((index) => partKey('links', index)),
];
