import type { Project } from '../../../content/project/project.ts';
import { transportActions } from '../../timeline/transport-actions.ts';
import { TIMELINE_KEYS } from '../../timeline/WaveRow.tsx';
import { useContent } from '../../ui/editor-context.ts';
import type { ItemProps, KindParts } from '../../ui/kind-editor.ts';
import { screenActions } from './FieldPreview.tsx';
import { addWave, patternIn, shipIn } from './new-round.ts';
import { previewOf, waveColor } from './preview.ts';
import { removeWave, repeatWave, RoundInspector } from './RoundInspector.tsx';
import { timelineDock } from './RoundTimeline.tsx';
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

const hasPatterns = ({ items }: Project): boolean => Object.keys(items.patterns).length > 0;

export const roundEditor: KindParts = {
  // A new round belongs to the same game as the others.
  create: (project) => ({
    ...Object.values(project.items.rounds)[0],
    ship: shipIn(project),
    waves: hasPatterns(project) ? [] : [{ pattern: patternIn(project).pattern }],
    custom: undefined,
    muted: undefined,
  }),
  alsoCreate: (project) => (hasPatterns(project) ? {} : patternIn(project).edits),
  fillIn(project, id) {
    const round = project.items.rounds[id]!;
    if (round.waves.length > 0) return undefined;
    const { pattern, edits } = patternIn(project);
    return { edits: { ...edits, [`rounds/${id}`]: addWave(round, pattern) }, gained: 'a wave' };
  },
  Thumbnail,
  View: RoundView,
  Inspector: RoundInspector,
  dock: timelineDock,
  controlKeys: TIMELINE_KEYS,
  actions: [repeatWave, removeWave, ...transportActions, ...screenActions],
};
