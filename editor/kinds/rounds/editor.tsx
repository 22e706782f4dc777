import { Star } from 'lucide-react';
import { useDocument } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { PathsThumbnail } from '../waves/PathsThumbnail.tsx';
import { screenActions } from '../waves/ScreenMenu.tsx';
import { timelineDock } from '../waves/timeline-dock.ts';
import { transport } from '../waves/transport-actions.ts';
import { removeWave, repeatWave } from './actions.ts';
import { RoundInspector } from './RoundInspector.tsx';
import { RoundView } from './RoundView.tsx';

function Thumbnail({ id }: ItemProps) {
  const waves = useDocument(({ project }) => project.items.rounds[id]?.waves) ?? [];
  return <PathsThumbnail patternIds={waves.slice(0, 5).map((wave) => wave.pattern)} />;
}

export const roundEditor: KindEditor = {
  icon: Star,
  // A new round belongs to the same game as the others.
  create: ({ items }) => ({
    ...Object.values(items.rounds)[0],
    waves: [],
    custom: undefined,
    muted: undefined,
  }),
  Thumbnail,
  View: RoundView,
  Inspector: RoundInspector,
  dock: timelineDock,
  actions: [repeatWave, removeWave, ...Object.values(transport), ...screenActions],
};
