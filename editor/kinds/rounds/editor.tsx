import { Star } from 'lucide-react';
import { useContent } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { previewOf, waveColor } from '../waves/preview.ts';
import { screenActions } from '../waves/ScreenMenu.tsx';
import { timelineDock } from '../waves/timeline-dock.ts';
import { transport } from '../waves/transport-actions.ts';
import { removeWave, repeatWave } from './actions.ts';
import { RoundInspector } from './RoundInspector.tsx';
import { RoundView } from './RoundView.tsx';

/** The round's timeline in small. */
function Thumbnail({ address }: ItemProps) {
  const preview = previewOf(useContent(), address, {});
  const { waves, durationSeconds } = preview.schedule;
  return (
    <svg
      viewBox={`-0.08 -0.4 1.16 ${Math.max(4, waves.length) + 0.6}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {waves.map(({ startSeconds, endSeconds }, wave) => (
        <rect
          key={wave}
          x={startSeconds / (durationSeconds || 1)}
          y={wave}
          width={(endSeconds - startSeconds) / (durationSeconds || 1)}
          height={0.7}
          fill={waveColor(preview, wave)}
        />
      ))}
    </svg>
  );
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
