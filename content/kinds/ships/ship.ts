import { own } from '../../data/address.ts';
import type { Size } from '../../math/vector.ts';
import { type Content, nameAt } from '../../pack/content.ts';
import { DEFAULT_SHIP } from './built-in.ts';
import type { Ship } from './schema.ts';

export const shipOf = (content: Pick<Content, 'ships'>, id: string | undefined): Ship =>
  own(content.ships, id) ?? DEFAULT_SHIP;

export const shipName = (content: Pick<Content, 'ships'>, id: string | undefined): string =>
  id === undefined ? 'the built-in ship' : nameAt(content, `ships/${id}`);

export const shipY = (ship: Ship, field: Size): number => field.height - ship.altitude;

export const muzzleY = (ship: Ship, field: Size): number => shipY(ship, field) - ship.hitBox.height / 2;
