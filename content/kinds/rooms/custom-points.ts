// A custom point on a marker or a door counts from its middle, so it is mirrored and turned with the room.

import { own } from '../../data/address.ts';
import type { FieldDeclaration } from '../../fields/declaration.ts';
import { isRecord } from '../../math/hash.ts';
import type { CustomField } from '../../pack/manifest.ts';
import type { Door, Marker } from './schema.ts';
import { type Orientation, orientBox } from './shape.ts';

const NOTHING = { width: 0, height: 0 };

const hasPoints = ({ type, fields = [] }: FieldDeclaration): boolean =>
  type === 'point' || (type === 'group' && fields.some(hasPoints));

function oriented(
  value: unknown,
  field: Pick<FieldDeclaration, 'type' | 'fields'>,
  orientation: Orientation,
): unknown {
  if (Array.isArray(value)) return value.map((entry) => oriented(entry, field, orientation));
  if (!isRecord(value)) return value;
  if (field.type === 'point') {
    const { x, y } = orientBox({ x: Number(value.x), y: Number(value.y), ...NOTHING }, NOTHING, orientation);
    return { ...value, x, y };
  }
  const inside = (field.fields ?? []).filter((each) => hasPoints(each) && own(value, each.key));
  return {
    ...value,
    ...Object.fromEntries(inside.map((each) => [each.key, oriented(value[each.key], each, orientation)])),
  };
}

/** For a room whose markers and doors are in their new places already. */
export function withOrientedPoints<Parts extends { markers: Marker[]; doors: Door[] }>(
  room: Parts,
  orientation: Orientation,
  customFields: readonly CustomField[] = [],
): Parts {
  const spatial = customFields.filter(hasPoints);
  if (spatial.length === 0) return room;
  function turned<Part extends Marker | Door>(part: Part, on: string, type = ''): Part {
    const fields = spatial.filter((field) => field.on === on && field.marker === type);
    return part.custom && fields[0]
      ? { ...part, custom: oriented(part.custom, { type: 'group', fields }, orientation) }
      : part;
  }
  return {
    ...room,
    markers: room.markers.map((marker) => turned(marker, 'markers', marker.type)),
    doors: room.doors.map((door) => turned(door, 'doors')),
  };
}
