import { type Content, nameAt } from '../../pack/content.ts';
import type { Warning } from '../../project/finding.ts';
import type { Ship } from './schema.ts';

export const shipName = (content: Content, id: string | undefined): string =>
  id === undefined ? 'the built-in ship' : nameAt(content, `ships/${id}`);

export function checkShip({ ships, field }: Content, id: string): Warning<Ship>[] {
  const { altitude, hitBox } = ships[id]!;
  if (altitude + hitBox.height / 2 < field.height) return [];
  return [
    {
      check: 'out-of-reach',
      path: 'altitude',
      message: `puts the gun above the field, which is ${field.height} px high`,
    },
  ];
}
