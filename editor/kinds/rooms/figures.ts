// What the sheet works out for rooms.

import { own } from '../../../content/data/address.ts';
import { roomAppearances, sourcesOf } from '../../../content/kinds/dungeons/odds.ts';
import { sizeOf } from '../../../content/math/grid.ts';
import { type Content, nameAt, sortedIds } from '../../../content/pack/content.ts';
import type { Figure } from '../../ui/kind-editor.ts';
import { SEEDS_TRIED } from './Appearances.tsx';

const MOST_DUNGEONS = 12;

export const roomFigures = (project: Content): Figure[] => [
  ...sortedIds(project.dungeons)
    .slice(0, MOST_DUNGEONS)
    .map((dungeon): Figure => ({
      label: 'Appears',
      group: nameAt(project, `dungeons/${dungeon}`),
      unit: '%',
      decimals: 1,
      help: `The share of this dungeon's runs that have the room, over up to ${SEEDS_TRIED} seeds.`,
      of(content, id, inWorker) {
        const zones = own(content.dungeons, dungeon)?.zones;
        const [odds] =
          (zones && inWorker(dungeon, roomAppearances, sourcesOf(content), [zones], SEEDS_TRIED)) ?? [];
        return odds && (100 * (own(odds.appearances, id) ?? 0)) / odds.seeds;
      },
    })),
  ...(['Width', 'Height'] as const).map((label): Figure => ({
    label,
    unit: 'cells',
    decimals: 0,
    help: 'Walls included. Resize it on its canvas.',
    of: ({ rooms }, id) => sizeOf(rooms[id]!.rows)[label === 'Width' ? 'width' : 'height'],
  })),
];
