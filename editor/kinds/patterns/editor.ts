import { Spline } from 'lucide-react';
import { toolAction } from '../../canvas/tool-host.ts';
import { SERIES } from '../../ui/colors.ts';
import type { KindEditor } from '../kind-editor.ts';
import { screenActions } from '../waves/ScreenMenu.tsx';
import { timelineDock } from '../waves/timeline-dock.ts';
import { transport } from '../waves/transport-actions.ts';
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
    color: SERIES[Object.keys(items.patterns).length % SERIES.length],
    lanes: [{ path: [] }],
  }),
  Thumbnail: PatternThumbnail,
  View: PatternView,
  Inspector: PatternInspector,
  dock: timelineDock,
  actions: [
    ...patternTools.map(toolAction),
    ...pathActions,
    duplicatePoints,
    ...Object.values(transport),
    ...screenActions,
    chooseTracing,
  ],
  clipboard: laneClipboard,
  acceptFile(editor, file) {
    const isImage = file.type.startsWith('image/');
    if (isImage) void traceFile(editor, file);
    return isImage;
  },
};
