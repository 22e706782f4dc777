import { Crown, Flag, Gift, type LucideIcon, Orbit, Skull, User } from 'lucide-react';
import { own } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { type Content, idsOf } from '../../../content/pack/content.ts';
import { COLORS, SERIES } from '../../ui/colors.ts';

interface MarkerLook {
  label: string;
  icon: LucideIcon;
  color: string;
}

/** The types that the runtime knows. */
export const MARKER_TYPES: Record<string, MarkerLook> = {
  start: { label: 'Start', icon: User, color: SERIES[0] },
  enemy: { label: 'Enemy slot', icon: Skull, color: '#ff8a80' },
  chest: { label: 'Chest', icon: Gift, color: COLORS.gold },
  boss: { label: 'Boss', icon: Crown, color: SERIES[1] },
  well: { label: 'Gravity well', icon: Orbit, color: SERIES[4] },
};

export const markerLook = (type: string): MarkerLook =>
  own(MARKER_TYPES, type) ?? { label: type || 'No type', icon: Flag, color: SERIES[2] };

/** The built-in types, and then those of the designer's own that some room uses. */
export const markerTypesIn = memoByItem((rooms: Content['rooms']): string[] => {
  const used = new Set<string>();
  for (const id of idsOf(rooms)) for (const { type } of rooms[id]!.markers) used.add(type);
  return [...new Set([...Object.keys(MARKER_TYPES), ...[...used].sort()])];
});
