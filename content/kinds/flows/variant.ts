// What chance makes of a flow: which rooms are there, and where its side rooms hang. The layout and the proof share it.

import type { Flow, FlowLink, FlowRoom, SideRoom } from './schema.ts';

/** What stands in a link's doorway. */
export type Gate = Partial<Pick<FlowLink, 'needs' | 'spends' | 'oneWay' | 'secret'>>;

export interface Passage extends Gate {
  from: string;
  to: string;
  /** Its index in the flow's links. The way into a side room has none. */
  link?: number;
}

export interface Variant {
  /** The start is the first. */
  rooms: FlowRoom[];
  passages: Passage[];
}

export const isCertain = (flow: Flow, { id, chance }: FlowRoom): boolean =>
  chance === 100 || id === flow.start || id === flow.goal;

/** The flow without the rooms that are not there, and without all that only they join to the start. */
export function variantOf(flow: Flow, isThere: (room: FlowRoom) => boolean): Variant {
  const there = new Map(
    flow.rooms.filter((room) => isCertain(flow, room) || isThere(room)).map((room) => [room.id, room]),
  );
  const links = flow.links
    .map((each, link) => ({ ...each, link }))
    .filter(({ from, to }) => from !== to && there.has(from) && there.has(to));
  const joined = new Set(there.has(flow.start) ? [flow.start] : []);
  for (const id of joined)
    for (const { from, to } of links) if (from === id || to === id) joined.add(from).add(to);
  return {
    rooms: [...joined].map((id) => there.get(id)!),
    passages: links.filter(({ from }) => joined.has(from)),
  };
}

/** Those of these rooms from which a side room may hang. */
export const hostsOf = (flow: Flow, rooms: FlowRoom[], { beside }: SideRoom): FlowRoom[] =>
  rooms.filter(({ id, tags, boss }) =>
    beside.length > 0 ? beside.some((word) => word === id || tags.includes(word)) : id !== flow.goal && !boss,
  );

export const wayInto = ({ id, needs, spends, secret }: SideRoom, host: FlowRoom): Passage => ({
  from: host.id,
  to: id,
  needs,
  spends,
  secret,
});

export const roomsOfFlow = ({ rooms, sideRooms }: Flow) => [...rooms, ...sideRooms];
