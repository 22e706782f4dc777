import type { KindEditor } from '../kind-editor.ts';
import { Timeline } from './Timeline.tsx';
import { Transport } from './Transport.tsx';

export const timelineDock: KindEditor['dock'] = {
  label: 'Timeline',
  Panel: Timeline,
  Controls: Transport,
  height: 216,
};
