// Edits of a flow. Each takes it with all its rooms placed, and keeps every mention of a room's id true.

import type { Flow, FlowLink, FlowRoom, SideRoom } from '../../../../content/kinds/flows/schema.ts';
import { add, mix, type Point } from '../../../../content/math/vector.ts';
import type { AnyRoom } from './shapes.ts';
import { freePlace, sideRoomPlace, snapped, STEP } from './tidy.ts';

export type PartList = 'rooms' | 'links' | 'sideRooms';

/** A room, a link or a side room, as the selection names it. */
export const partKey = (list: PartList, index: number): string => `${list}[${index}]`;

/** An edited flow, and what is then selected. */
interface FlowEdit {
  item: Flow;
  selection: string[];
}

export const allRooms = ({ rooms, sideRooms }: Flow): AnyRoom[] => [...rooms, ...sideRooms];

export const plainRoom = (id: string): FlowRoom => ({
  id,
  tags: [],
  chance: 100,
  gives: [],
  chest: false,
  boss: false,
});

export const plainLink = (from: string, to: string): FlowLink => ({
  from,
  to,
  spends: false,
  oneWay: false,
  secret: false,
  run: { min: 0, max: 0 },
});

/** The id itself if it is free, else the first free one of "id-2", "id-3" … */
function freeId(rooms: readonly AnyRoom[], wanted: string): string {
  const taken = new Set(rooms.map(({ id }) => id));
  const stem = wanted.replace(/-\d+$/, '').slice(0, 190);
  let id = wanted;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

export function addRoom(flow: Flow, at: Point, from?: string): FlowEdit {
  const room = { ...plainRoom(freeId(allRooms(flow), 'room')), at: snapped(at) };
  const links = from === undefined ? flow.links : [...flow.links, plainLink(from, room.id)];
  return {
    item: { ...flow, rooms: [...flow.rooms, room], links },
    selection: [partKey('rooms', flow.rooms.length)],
  };
}

export const addRoomAfter = (flow: Flow, from: FlowRoom): FlowEdit =>
  addRoom(flow, freePlace(allRooms(flow), plainRoom(''), add(from.at!, { x: 0, y: STEP.y })), from.id);

export function addSideRoom(flow: Flow, fields: Partial<SideRoom>): FlowEdit {
  const id = freeId(allRooms(flow), fields.id ?? 'side');
  const room: SideRoom = { ...plainRoom(id), beside: [], spends: false, secret: false, ...fields, id };
  room.at ??= sideRoomPlace(flow, room);
  return {
    item: { ...flow, sideRooms: [...flow.sideRooms, room] },
    selection: [partKey('sideRooms', flow.sideRooms.length)],
  };
}

export const linkBetween = ({ links }: Flow, a: string, b: string): number =>
  links.findIndex(({ from, to }) => (from === a && to === b) || (from === b && to === a));

/** Two rooms that are linked already have that link selected. */
export function addLink(flow: Flow, from: string, to: string): FlowEdit {
  const known = linkBetween(flow, from, to);
  return known >= 0
    ? { item: flow, selection: [partKey('links', known)] }
    : {
        item: { ...flow, links: [...flow.links, plainLink(from, to)] },
        selection: [partKey('links', flow.links.length)],
      };
}

/** Puts a room into a link. The first half keeps the door. */
export function splitLink(flow: Flow, index: number, at?: Point): FlowEdit {
  const link = flow.links[index]!;
  const [from, to] = [link.from, link.to].map((id) => flow.rooms.find((room) => room.id === id)!.at!);
  const { item, selection } = addRoom(
    flow,
    at ?? freePlace(allRooms(flow), plainRoom(''), mix(from!, to!, 0.5)),
  );
  const { id } = item.rooms.at(-1)!;
  return {
    item: { ...item, links: [...flow.links.with(index, { ...link, to: id }), plainLink(id, link.to)] },
    selection,
  };
}

/** With these fields in each of the chosen rooms and links. */
export function withFields<Part extends AnyRoom | FlowLink>(
  flow: Flow,
  chosen: readonly Part[],
  fields: (part: Part) => Partial<Part>,
): Flow {
  const edit = <Each extends object>(part: Each): Each =>
    chosen.includes(part as object as Part) ? { ...part, ...fields(part as object as Part) } : part;
  return {
    ...flow,
    rooms: flow.rooms.map(edit),
    links: flow.links.map(edit),
    sideRooms: flow.sideRooms.map(edit),
  };
}

export const moveRooms = (flow: Flow, rooms: readonly AnyRoom[], by: Point): Flow =>
  withFields(flow, rooms, ({ at }) => ({ at: add(at!, by) }));

/** Why a room cannot have an id, if it cannot. */
export function roomIdFault(flow: Flow, room: AnyRoom, id: string): string | undefined {
  if (!id) return 'A room needs an id.';
  return allRooms(flow).some((other) => other !== room && other.id === id)
    ? `Another room is called ${id}.`
    : undefined;
}

export function renameRoom(flow: Flow, room: AnyRoom, id: string): Flow {
  const renamed = withFields(flow, [room], () => ({ id }));
  // Where two rooms were written with one id, the other keeps the links.
  if (renamed.rooms.some((other) => other.id === room.id)) return renamed;
  const follow = (each: string) => (each === room.id ? id : each);
  const isTagToo = flow.rooms.some(({ tags }) => tags.includes(room.id));
  return {
    ...renamed,
    start: follow(flow.start),
    goal: follow(flow.goal),
    links: flow.links.map((link) => ({ ...link, from: follow(link.from), to: follow(link.to) })),
    sideRooms: renamed.sideRooms.map((side) => ({
      ...side,
      beside: [...new Set([...(isTagToo ? side.beside : []), ...side.beside.map(follow)])],
    })),
  };
}

/** A room takes its links with it, and hands the start or the goal to a neighbour. One room always stays. */
export function deleteParts(flow: Flow, parts: readonly object[]): Flow {
  const left = flow.rooms.filter((room) => !parts.includes(room));
  const rooms = left.length > 0 ? left : flow.rooms.slice(0, 1);
  const isGone = (id: string) =>
    flow.rooms.some((room) => room.id === id) && !rooms.some((room) => room.id === id);
  const heir = (id: string, unlike: string) => {
    if (!isGone(id)) return id;
    const others = rooms.filter((room) => room.id !== unlike);
    return (others.find((room) => linkBetween(flow, id, room.id) >= 0) ?? others[0] ?? rooms[0]!).id;
  };
  const start = heir(flow.start, flow.goal);
  const stillNames = (word: string) => !isGone(word) || rooms.some(({ tags }) => tags.includes(word));
  return {
    ...flow,
    start,
    goal: heir(flow.goal, start),
    rooms,
    links: flow.links.filter((link) => !parts.includes(link) && !isGone(link.from) && !isGone(link.to)),
    sideRooms: flow.sideRooms
      .filter((side) => !parts.includes(side))
      .map((side) => ({ ...side, beside: side.beside.filter(stillNames) })),
  };
}

type Piece = Pick<Flow, 'rooms' | 'links' | 'sideRooms'>;

/** These rooms, with the links between them. */
export function pieceOf(flow: Flow, chosen: readonly AnyRoom[]): Piece {
  const rooms = flow.rooms.filter((room) => chosen.includes(room));
  const has = (id: string) => rooms.some((room) => room.id === id);
  return {
    rooms,
    links: flow.links.filter(({ from, to }) => has(from) && has(to)),
    sideRooms: flow.sideRooms.filter((room) => chosen.includes(room)),
  };
}

/** Adds a piece to the right of all else, under ids that are free. */
export function addPiece(flow: Flow, piece: Piece): FlowEdit {
  const taken = allRooms(flow);
  const xs = (rooms: AnyRoom[]) => rooms.map(({ at }) => at!.x);
  const by = {
    x: Math.max(...xs(taken)) + STEP.x - Math.min(...xs([...piece.rooms, ...piece.sideRooms])),
    y: 0,
  };
  const ids = new Map<string, string>();
  const copy = <Room extends AnyRoom>(room: Room): Room => {
    const made = { ...room, id: freeId(taken, room.id), at: add(room.at!, by) };
    ids.set(room.id, made.id);
    taken.push(made);
    return made;
  };
  const follow = (id: string) => ids.get(id) ?? id;
  const rooms = piece.rooms.map(copy);
  const links = piece.links.map((link) => ({ ...link, from: follow(link.from), to: follow(link.to) }));
  const sideRooms = piece.sideRooms.map((side) => copy({ ...side, beside: side.beside.map(follow) }));
  return {
    item: {
      ...flow,
      rooms: [...flow.rooms, ...rooms],
      links: [...flow.links, ...links],
      sideRooms: [...flow.sideRooms, ...sideRooms],
    },
    selection: [
      ...rooms.map((_, index) => partKey('rooms', flow.rooms.length + index)),
      ...sideRooms.map((_, index) => partKey('sideRooms', flow.sideRooms.length + index)),
    ],
  };
}
