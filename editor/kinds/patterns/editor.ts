import { Spline } from 'lucide-react';
import { withValueAt } from '../../../content/data/path.ts';
import { cursorActions } from '../../canvas/key-cursor.ts';
import { toolAction } from '../../canvas/tool-host.ts';
import { nextColor } from '../../ui/colors.ts';
import type { KindEditor } from '../../ui/kind-editor.ts';
import { SWOOP } from '../rounds/new-round.ts';
import { screenActions } from '../waves/ScreenMenu.tsx';
import { TIMELINE_KEYS, timelineDock } from '../waves/timeline-dock.ts';
import { transportActions } from '../waves/transport-actions.ts';
import { pathActions } from './actions.ts';
import { duplicatePoints, laneClipboard } from './clipboard.ts';
import { PatternInspector } from './PatternInspector.tsx';
import { PatternThumbnail } from './PatternThumbnail.tsx';
import { chooseTracing, PatternView } from './PatternView.tsx';
import { patternTools } from './tools/tools.ts';
import { traceFile } from './tracing.ts';

export const patternEditor: KindEditor = {
  icon: Spline,
  create: ({ items }) => ({
    color: nextColor(items.patterns),
    lanes: [{ path: [] }],
  }),
  fillIn({ items }, id) {
    const pattern = items.patterns[id]!;
    if (!pattern.lanes[0] || pattern.lanes.some(({ path }) => path.length > 0)) return undefined;
    return {
      edits: { [`patterns/${id}`]: withValueAt(pattern, ['lanes', 0, 'path'], SWOOP) },
      gained: 'a path',
    };
  },
  Thumbnail: PatternThumbnail,
  View: PatternView,
  Inspector: PatternInspector,
  dock: timelineDock,
  actions: [
    ...patternTools.map(toolAction),
    ...cursorActions,
    ...pathActions,
    duplicatePoints,
    ...transportActions,
    ...screenActions,
    chooseTracing,
  ],
  controlKeys: {
    ...TIMELINE_KEYS,
    'A key of the speed curve': { 'Move it': 'Arrows', 'Add one after it': 'Enter', 'Remove it': 'Del' },
  },
  clipboard: laneClipboard,
  acceptFile(editor, file) {
    const isImage = file.type.startsWith('image/');
    if (isImage) void traceFile(editor, file);
    return isImage;
  },
};
