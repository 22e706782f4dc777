import { Crown, Flag, Gift, type LucideIcon, Orbit, Skull, User } from 'lucide-react';
import { type Address, own, slugOf } from '../../../content/data/address.ts';
import { memoByItem } from '../../../content/data/memo.ts';
import { type Content, idsOf, itemsOf, sortedIds } from '../../../content/pack/content.ts';
import { kindAt } from '../../../content/project/kind.ts';
import type { Project } from '../../../content/project/project.ts';
import { COLORS, SERIES } from '../../ui/colors.ts';
import type { Editor } from '../../ui/editor-context.ts';
import { editorAt } from '../../ui/kind-editor.ts';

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

/** One of the designer's own type takes the icon of the kind that it places. */
export const markerLook = (type: string, editor?: Editor, item = ''): MarkerLook =>
  own(MARKER_TYPES, type) ?? {
    label: type || 'No type',
    icon: (editor && editorAt(editor, item)?.icon) ?? Flag,
    color: SERIES[2],
  };

/** A type of marker for each own kind that has items, such as "shop", with the item that a new one places. */
export const ownMarkerItems = ({ kinds, items }: Project): Record<string, Address> =>
  Object.fromEntries(
    idsOf(items.kinds).flatMap((kind) => {
      const [id] = sortedIds(itemsOf(items, kind));
      const type = slugOf(kindAt(kinds, kind).singular, kind);
      return id ? [[own(MARKER_TYPES, type) ? `own-${type}` : type, `${kind}/${id}`]] : [];
    }),
  );

/** The built-in types, and then those of the designer's own that some room uses. */
export const markerTypesIn = memoByItem((rooms: Content['rooms']): string[] => {
  const used = new Set<string>();
  for (const id of idsOf(rooms)) for (const { type } of rooms[id]!.markers) used.add(type);
  return [...new Set([...Object.keys(MARKER_TYPES), ...[...used].sort()])];
});
