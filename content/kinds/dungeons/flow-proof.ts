// The proof of a flow as it is really played: with the keys that earlier zones give, and the locks that later ones have.

import { own, splitAddress } from '../../data/address.ts';
import { cached, memoByItem } from '../../data/memo.ts';
import { highest } from '../../math/rng.ts';
import { sumOf } from '../../math/vector.ts';
import { type Content, sortedIds } from '../../pack/content.ts';
import type { FlowCheck, FlowFinding, WayStep } from '../flows/findings.ts';
import type { Leg } from '../flows/mazes.ts';
import { MOST_PROOF_STEPS, type Proof, proveLegs } from '../flows/proof.ts';
import { type Flow, flowFaults } from '../flows/schema.ts';
import type { Allowance } from '../flows/search.ts';
import { variantOf } from '../flows/variant.ts';
import { flowIdsOf } from './home.ts';
import { forPlay } from './odds.ts';
import type { Dungeon } from './schema.ts';

export type ProofContent = Pick<Content, 'flows' | 'dungeons' | 'tables' | 'upgrades'>;

/** A finding as it bears on one flow. Rooms go by id, and links by index. */
export interface ProofFinding {
  check: FlowCheck;
  message: string;
  /** The field at fault. */
  path: string;
  rooms: string[];
  links: number[];
  /** As far as it lies in this flow. */
  way?: WayStep[];
  /** Its variant: the rooms that are not there, and by side room the room that it hangs from. */
  absent: string[];
  hosts: Record<string, string>;
}

export interface FlowProof {
  /** With none, every variant can be finished and nobody can get stuck. A partial proof always has one. */
  findings: ProofFinding[];
  variants: number;
  isPartial: boolean;
  /** With every room there, and every run at its longest. */
  through?: {
    way: WayStep[];
    isShortest: boolean;
    /** How many doors it passes, and how many of those lead to a room that it has been in. */
    doors: number;
    backtracking: number;
    /** The rooms that it never enters, and their share of all rooms, from 0 to 1. */
    optional: string[];
    optionalShare: number;
  };
}

const needsOf = (flow: Flow): string[] =>
  [...flow.links, ...flow.sideRooms].flatMap(({ needs }) => needs ?? []);
const givesOf = (flow: Flow): string[] => [...flow.rooms, ...flow.sideRooms].flatMap(({ gives }) => gives);
const isSound = memoByItem((flow: Flow) => flowFaults(flow).length === 0);

/** Zones that share keys, with those between them. Each has the ids of the flows that it may take. */
interface Span {
  options: string[][];
  goesOn: boolean;
}

function spansOf(content: ProofContent, { zones }: Dungeon): Span[] {
  const options = zones.map((zone) => flowIdsOf(content, zone).filter((id) => isSound(content.flows[id]!)));
  const flows = options.map((ids) => ids.map((id) => content.flows[id]!));
  const needed = new Set(flows.flat().flatMap(needsOf));
  const keys = flows.map((each) =>
    each.flatMap((flow) => [...needsOf(flow), ...givesOf(flow)]).filter((item) => needed.has(item)),
  );
  const lastUse = new Map(keys.flatMap((items, index) => items.map((item) => [item, index])));
  const spans: Span[] = [];
  for (let [first, last, index] = [0, 0, 0]; index < zones.length; index++) {
    last = keys[index]!.reduce((most, item) => Math.max(most, lastUse.get(item)!), Math.max(last, index));
    if (last > index) continue;
    spans.push({
      options: options.slice(first, index + 1).filter((ids) => ids.length > 0),
      goesOn: index < zones.length - 1,
    });
    first = index + 1;
  }
  return spans;
}

const spansIn = memoByItem(
  (
    dungeons: Content['dungeons'],
    flows: Content['flows'],
    tables: Content['tables'],
    upgrades: Content['upgrades'],
  ) => [
    ...new Map(
      sortedIds(dungeons)
        .flatMap((id) => spansOf({ dungeons, flows, tables, upgrades }, dungeons[id]!))
        .map((span) => [JSON.stringify(span), span]),
    ).values(),
  ],
);

function* combinations([first, ...rest]: string[][]): Generator<string[]> {
  if (!first) yield [];
  else for (const others of combinations(rest)) for (const id of first) yield [id, ...others];
}

/** An edit to one flow leaves the proofs of the others. */
const proofsFrom = memoByItem(
  (_first: Flow) => new Map<string, { flows: Flow[]; proof: Proof; steps: number }>(),
);

function proofOf(legs: Leg[], goesOn: boolean) {
  const proofs = proofsFrom(legs[0]!.flow);
  const key = `${goesOn} ${legs.map(({ id }) => id).join(' ')}`;
  if (proofs.get(key)?.flows.some((flow, at) => flow !== legs[at]!.flow)) proofs.delete(key);
  return cached(proofs, key, () => {
    const allowance = { steps: MOST_PROOF_STEPS };
    const proof = proveLegs(legs, goesOn, allowance);
    return { flows: legs.map(({ flow }) => flow), proof, steps: MOST_PROOF_STEPS - allowance.steps };
  });
}

function pathOf(
  flow: Flow,
  { room, link }: { room?: string | undefined; link?: number | undefined } = {},
): string {
  if (link !== undefined) return `links[${link}]`;
  const key = flow.rooms.some(({ id }) => id === room) ? 'rooms' : 'sideRooms';
  return room === undefined ? '' : `${key}[${flow[key].findIndex(({ id }) => id === room)}]`;
}

function inFlow(
  flow: Flow,
  leg: number,
  { check, message, places, way, absent = [], hung = [] }: FlowFinding,
): ProofFinding {
  const ours = <Part extends { leg: number }>(parts: Part[]) => parts.filter((part) => part.leg === leg);
  return {
    check,
    message,
    path: pathOf(flow, ours(places)[0]),
    rooms: ours(places).flatMap(({ room }) => room ?? []),
    links: [...new Set(ours(places).flatMap(({ link }) => link ?? []))],
    ...(way && { way: ours(way) }),
    absent: ours(absent).map(({ id }) => id),
    hosts: Object.fromEntries(ours(hung).map(({ id, host }) => [id, host])),
  };
}

function throughOf(
  flow: Flow,
  leg: number,
  { way: whole, isShortest, rooms }: NonNullable<Proof['through']>,
): FlowProof['through'] {
  const way = whole.filter((step) => step.leg === leg);
  const runOf = (link: number | undefined) => (link === undefined ? 0 : highest(flow.links[link]!.run));
  const there = rooms.filter((room) => room.leg === leg).map(({ id }) => id);
  const entered = new Set(way.map(({ room }) => room));
  const visited = entered.size + sumOf([...new Set(way.map(({ link }) => link))].map(runOf));
  const all =
    there.length +
    sumOf(
      flow.links.map(({ from, to }, link) => (there.includes(from) && there.includes(to) ? runOf(link) : 0)),
    );
  const doors = sumOf(way.map(({ link }) => 1 + runOf(link))) - 1;
  return {
    way,
    isShortest,
    doors,
    backtracking: doors + 1 - visited,
    optional: there.filter((id) => !entered.has(id)),
    optionalShare: 1 - visited / all,
  };
}

const keysIn = memoByItem((flows: Content['flows']) => new Set(Object.values(flows).flatMap(needsOf)));

/**
 * Rooms may give gold too, so only what is called a key, or is one in another flow, should open something.
 * @check {flows} unused-key A key opens nothing. A key is an item with "key" in its id, or one that a lock needs.
 * @check {flows} unreachable-room No order of play reaches a room.
 */
function looseEnds(content: ProofContent, flow: Flow, needed: Set<string>): FlowFinding[] {
  const isKey = (item: string) =>
    keysIn(content.flows).has(item) || /key(s|card)?(?![a-z])/i.test(splitAddress(item).id);
  const joined = variantOf(flow, () => true).rooms;
  return [
    ...[...flow.rooms, ...flow.sideRooms].flatMap(({ id, gives }) =>
      [...new Set(gives)]
        .filter((item) => isKey(item) && !needed.has(item))
        .map((item): FlowFinding => ({
          check: 'unused-key',
          message: `${item} in "${id}" opens nothing`,
          places: [{ leg: 0, room: id }],
        })),
    ),
    ...flow.rooms
      .filter((room) => !joined.includes(room) && room.id !== flow.goal)
      .map(({ id }): FlowFinding => ({
        check: 'unreachable-room',
        message: `no links lead to "${id}", so it is never there`,
        places: [{ leg: 0, room: id }],
      })),
  ];
}

/** @check {flows} partial-proof The search met its limit. What it found is true, but it never shows green. */
const PARTIAL: FlowFinding = {
  check: 'partial-proof',
  message:
    'was proved only in part: its variants and orders of play pass the limit of 5,000,000 steps. Use fewer keys, one-way doors or rooms with a chance',
  places: [],
};

/** @limit Steps of proving all the flows of a project together. */
const MOST_PROJECT_STEPS = 25_000_000;

const UNPROVED: FlowFinding = {
  check: 'partial-proof',
  message:
    "was not proved: the project's flows before it, by id, pass the limit of 25,000,000 steps in all. Simplify those whose proofs are partial",
  places: [],
};

/** Flows are proved in the order of their ids, as far as has been asked, so that each always meets the same allowance. */
const progressIn = memoByItem((flows: Content['flows'], ..._read: object[]) => ({
  proofs: new Map<string, FlowProof>(),
  waiting: sortedIds(flows).toReversed(),
  allowance: { steps: MOST_PROJECT_STEPS },
}));

/** Over every variant, in every dungeon that takes the flow; or alone, if none does. A flow with faults of format has no proof. */
export function proveFlow({ flows: drawn, dungeons, tables, upgrades }: ProofContent, id: string): FlowProof {
  const flows = forPlay(drawn);
  const { proofs, waiting, allowance } = progressIn(flows, dungeons, tables, upgrades);
  while (!proofs.has(id)) {
    const next = waiting.pop() ?? id;
    proofs.set(next, prove({ flows, dungeons, tables, upgrades }, next, allowance));
  }
  return proofs.get(id)!;
}

function prove(content: ProofContent, id: string, project: Allowance): FlowProof {
  const flow = own(content.flows, id);
  const result: FlowProof = { findings: [], variants: 0, isPartial: !flow || !isSound(flow) };
  if (!flow || result.isPartial) return result;
  if (project.steps < 0) return { ...result, isPartial: true, findings: [inFlow(flow, 0, UNPROVED)] };
  const homes = spansIn(content.dungeons, content.flows, content.tables, content.upgrades).flatMap(
    ({ options, goesOn }) =>
      options.flatMap((ids, leg) =>
        ids.includes(id) ? { options: options.with(leg, [id]), goesOn, leg } : [],
      ),
  );
  const found = new Map<string, ProofFinding>();
  const note = (finding: ProofFinding) => cached(found, `${finding.check} ${finding.path}`, () => finding);
  let left = MOST_PROOF_STEPS;
  for (const { options, goesOn, leg } of homes.length > 0
    ? homes
    : [{ options: [[id]], goesOn: false, leg: 0 }])
    for (const ids of combinations(options)) {
      result.isPartial ||= left < 0;
      if (left < 0) break;
      const { proof, steps } = proofOf(
        ids.map((each) => ({ id: each, flow: content.flows[each]! })),
        goesOn,
      );
      left -= steps;
      project.steps -= steps;
      result.variants += proof.variants;
      result.isPartial ||= proof.isPartial;
      if (proof.through) result.through ??= throughOf(flow, leg, proof.through)!;
      // What stops the player in one zone leaves the others unproved, so they all hear of it.
      const isGrave = ({ check }: FlowFinding) => check === 'cannot-finish' || check === 'soft-lock';
      for (const finding of proof.findings)
        if (isGrave(finding) || finding.places[0]!.leg === leg) note(inFlow(flow, leg, finding));
    }
  const fellows = [id, ...homes.flatMap(({ options }) => options.flat())];
  const needed = new Set([...new Set(fellows)].flatMap((each) => needsOf(content.flows[each]!)));
  for (const finding of [...looseEnds(content, flow, needed), ...(result.isPartial ? [PARTIAL] : [])])
    note(inFlow(flow, 0, finding));
  return { ...result, findings: [...found.values()] };
}
