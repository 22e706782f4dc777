import { counted } from '../../data/words.ts';
import { excerpt } from '../../diff/words.ts';
import type { Describer } from '../../project/describer.ts';
import type { Flow, FlowLink, FlowRoom } from './schema.ts';

const roomWords = (noun: string) => ({
  key: ({ id }: FlowRoom) => id,
  title: ({ id }: FlowRoom) => `${noun} ${excerpt(id)}`,
  summary: ({ gives }: FlowRoom) => (gives.length > 0 ? `gives ${counted(gives.length, 'item')}` : ''),
});

export const flowDescriber: Describer<Flow> = {
  lists: {
    rooms: roomWords('Room'),
    sideRooms: roomWords('Side room'),
    links: {
      key: ({ from, to }: FlowLink) => JSON.stringify([from, to].sort()),
      title: ({ from, to }: FlowLink) => `Link from ${excerpt(from)} to ${excerpt(to)}`,
    },
  },
};
