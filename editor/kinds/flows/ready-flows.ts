// Flows to start from. No room has more than four links, so a plain template with four doors serves for all.

import type { Flow, FlowLink, FlowRoom } from '../../../content/kinds/flows/schema.ts';
import type { Project } from '../../../content/project/project.ts';
import type { Edits } from '../../document/change.ts';
import { plainLink, plainRoom } from './tools/edits.ts';
import { spareKeys } from './tools/keys.ts';
import { snapped, STEP } from './tools/tidy.ts';

type Plan = Pick<Flow, 'start' | 'goal' | 'rooms' | 'links'>;

interface ReadyFlow {
  label: string;
  about: string;
  keyCount: number;
  plan: (keys: readonly string[]) => Plan;
}

const room = (id: string, column: number, row: number, fields?: Partial<FlowRoom>): FlowRoom => ({
  ...plainRoom(id),
  ...fields,
  at: snapped({ x: column * STEP.x, y: row * STEP.y }),
});

const link = (from: string, to: string, fields?: Partial<FlowLink>): FlowLink => ({
  ...plainLink(from, to),
  ...fields,
});

export const READY_FLOWS: ReadyFlow[] = [
  {
    label: 'A loop with a short cut back',
    about: 'The long way round leads to the key, and a one-way door drops the player back at its lock.',
    keyCount: 1,
    plan: ([key]) => ({
      start: 'entrance',
      goal: 'exit',
      rooms: [
        room('entrance', 0, 0),
        room('hall', 0, 1),
        room('gallery', 1.3, 1),
        room('tower', 1.3, 2.2, { chest: true }),
        room('vault', 0, 2.2, { gives: [key!] }),
        room('exit', -1.3, 1),
      ],
      links: [
        link('entrance', 'hall'),
        link('hall', 'gallery'),
        link('gallery', 'tower', { run: { min: 0, max: 1 } }),
        link('tower', 'vault'),
        link('vault', 'hall', { oneWay: true }),
        link('hall', 'exit', { needs: key }),
      ],
    }),
  },
  {
    label: 'A hub with three keys',
    about: 'Two wings in any order open the third, whose key opens the way out.',
    keyCount: 3,
    plan: ([first, second, third]) => ({
      start: 'entrance',
      goal: 'exit',
      rooms: [
        room('entrance', 0, 0),
        room('hub', 0, 1),
        room('west-wing', -1.1, 1, { gives: [first!] }),
        room('east-wing', 1.1, 1, { gives: [second!] }),
        room('gate', 0, 2.1),
        room('deep-wing', 1.3, 3, { gives: [third!], chest: true }),
        room('exit', 0, 3.3),
      ],
      links: [
        link('entrance', 'hub'),
        link('hub', 'west-wing'),
        link('hub', 'east-wing'),
        link('hub', 'gate', { needs: first }),
        link('gate', 'deep-wing', { needs: second }),
        link('gate', 'exit', { needs: third }),
      ],
    }),
  },
  {
    label: 'A lock seen before its key',
    about: 'The player passes the locked door, finds the key further on, and comes back.',
    keyCount: 1,
    plan: ([key]) => ({
      start: 'entrance',
      goal: 'exit',
      rooms: [
        room('entrance', 0, 0),
        room('gate', 0, 1),
        room('passage', 1.2, 1),
        room('vault', 1.2, 2.2, { gives: [key!], chest: true }),
        room('exit', 0, 2.2),
      ],
      links: [
        link('entrance', 'gate'),
        link('gate', 'passage'),
        link('passage', 'vault', { run: { min: 0, max: 1 } }),
        link('gate', 'exit', { needs: key, spends: true }),
      ],
    }),
  },
];

/** A flow with a ready one's rooms and links in place of its own, and the keys that had to be made for it. */
export function fromReady(
  project: Project,
  flow: Flow,
  { keyCount, plan }: ReadyFlow,
): { item: Flow; also: Edits } {
  const { keys, also } = spareKeys(project, undefined, keyCount);
  return { item: { ...flow, ...plan(keys), sideRooms: [] }, also };
}
