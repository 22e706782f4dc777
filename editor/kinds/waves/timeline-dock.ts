import type { KindEditor } from '../../ui/kind-editor.ts';
import { Timeline } from './Timeline.tsx';
import { Transport } from './Transport.tsx';

export const TIMELINE_KEYS = {
  'A wave on the timeline': {
    'Start 0.05 s earlier or later': '← →',
    'Start 0.5 s earlier or later': 'Shift ← →',
    'Change the order': '↑ ↓',
    'Open its pattern': 'Enter',
    'Remove it': 'Del',
  },
};

export const timelineDock: KindEditor['dock'] = {
  label: 'Timeline',
  Panel: Timeline,
  Controls: Transport,
  height: 216,
};
