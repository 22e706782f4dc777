import type * as z from 'zod/mini';
import {
  anyText,
  between,
  type Fault,
  flag,
  group,
  item,
  list,
  number,
  optional,
  range,
  reference,
  tags,
  text,
  withDefault,
  xAndY,
} from '../../fields/fields.ts';
import type { KindFormat } from '../../pack/format.ts';

const contents = {
  id: text('room'),
  tags: tags(),
  chance: number(100, 0, 100, '%'),
  gives: withDefault(list(reference(), 16), []),
  chest: flag(),
  boss: flag(),
};
const lock = { needs: optional(reference()), spends: flag() };
const at = optional(group(xAndY(between(-100_000, 100_000, 'px')), 'pair'));

const room = group({ ...contents, at }, 'line');

const sideRoom = group({ ...contents, beside: tags(), ...lock, secret: flag(), at }, 'line');

const link = group(
  {
    from: anyText(),
    to: anyText(),
    ...lock,
    oneWay: flag(),
    secret: flag(),
    run: range(0, 0, 0, 3, 'rooms', true),
  },
  'line',
);

export const flowSchema = item({
  start: text('start'),
  goal: text('goal'),
  rooms: withDefault(list(room, 200, 1), [{ id: 'start' }, { id: 'goal' }]),
  links: withDefault(list(link, 400), []),
  sideRooms: withDefault(list(sideRoom, 32), []),
});

export type Flow = z.output<typeof flowSchema>;
export type FlowRoom = z.output<typeof room>;
export type SideRoom = z.output<typeof sideRoom>;
export type FlowLink = z.output<typeof link>;

export function flowFaults(flow: Flow): Fault[] {
  const faults: Fault[] = [];
  const ids = new Map<string, string>();
  for (const key of ['rooms', 'sideRooms'] as const)
    flow[key].forEach(({ id }, index) => {
      if (ids.has(id))
        faults.push({ path: `${key}[${index}].id`, message: `"${id}" is another room's id too` });
      else ids.set(id, key);
    });
  function expectRoom(path: string, id: string): void {
    if (ids.get(id) !== 'rooms')
      faults.push({ path, message: `"${id}" is ${ids.has(id) ? 'a side room' : 'no room of this flow'}` });
  }
  expectRoom('start', flow.start);
  expectRoom('goal', flow.goal);
  flow.links.forEach(({ from, to }, index) => {
    expectRoom(`links[${index}].from`, from);
    expectRoom(`links[${index}].to`, to);
    if (from === to) faults.push({ path: `links[${index}]`, message: `leads from "${from}" to itself` });
  });
  return faults;
}

export const format: KindFormat<Flow> = { schema: flowSchema, faults: flowFaults };
