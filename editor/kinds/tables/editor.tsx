import { Dices } from 'lucide-react';
import { useDocument } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { entryColor, TableInspector, TableView } from './TableView.tsx';

function Thumbnail({ id }: ItemProps) {
  const entries = useDocument(({ project }) => project.items.tables[id]!.entries).slice(0, 5);
  const most = Math.max(...entries.map(({ weight }) => weight)) || 1;
  return (
    <svg viewBox={`-1 -0.6 12 ${Math.max(3, entries.length) + 0.9}`} preserveAspectRatio="none" aria-hidden>
      {entries.map((entry, index) => (
        <rect
          key={index}
          y={index}
          width={1 + (9 * entry.weight) / most}
          height={0.7}
          fill={entryColor(entry, index)}
        />
      ))}
    </svg>
  );
}

export const tableEditor: KindEditor = {
  icon: Dices,
  create: ({ items }) => ({
    entries: [
      ...Object.keys(items.pickups)
        .slice(0, 1)
        .map((id) => ({ item: `pickups/${id}`, weight: 10 })),
      { weight: 90 },
    ],
  }),
  Thumbnail,
  View: TableView,
  Inspector: TableInspector,
};
