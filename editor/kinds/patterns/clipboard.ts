import { Copy } from 'lucide-react';
import { builtInKinds } from '../../../content/kinds/kinds.ts';
import type { Pattern } from '../../../content/kinds/patterns/schema.ts';
import { FORMAT_VERSION, migrationFrom } from '../../../content/pack/migrate.ts';
import { readItem } from '../../../content/pack/validate.ts';
import { applyResult, recordIn } from '../../actions/edit-open-item.ts';
import type { KindEditor } from '../../ui/kind-editor.ts';
import { deletePoints, hasPath, hasPoints, onScene } from './actions.ts';
import { openScene } from './kit.ts';
import { withoutEmptyLanes } from './lane-edits.ts';
import { type PathScene, pointKey, targetPoints } from './tools/scene.ts';

/** The selected points, or else the whole lane, as the text of a pattern's file. */
export function copyLanes(scene: PathScene): string {
  const chosen = new Set(targetPoints(scene).map(pointKey));
  const lanes = scene.pattern.lanes
    .map((settings, lane) => ({
      ...settings,
      path: settings.path.filter((_, index) => chosen.has(pointKey({ lane, index }))),
    }))
    .filter(({ path }) => path.length > 0);
  return JSON.stringify({ formatVersion: FORMAT_VERSION, lanes });
}

function lanesIn(text: string): Pattern['lanes'] {
  const raw = recordIn(text);
  const read = raw?.lanes
    ? readItem(builtInKinds, 'patterns/pasted', raw, migrationFrom(raw.formatVersion))
    : undefined;
  return (read?.item as Pattern | undefined)?.lanes ?? [];
}

/** Adds the lanes of any pattern's text, in place and selected. */
export function pasteLanes(
  { pattern }: PathScene,
  text: string,
): { item: Pattern; selection: string[] } | undefined {
  const pasted = lanesIn(text).filter(({ path }) => path.length > 0);
  if (pasted.length === 0) return undefined;
  const item = withoutEmptyLanes({ ...pattern, lanes: [...pattern.lanes, ...pasted] });
  const first = item.lanes.length - pasted.length;
  return {
    item,
    selection: pasted.flatMap(({ path }, at) =>
      path.map((_, index) => pointKey({ lane: first + at, index })),
    ),
  };
}

export const duplicatePoints = onScene(
  { label: 'Duplicate the points as a lane', icon: Copy, keys: ['Mod+D'] },
  hasPoints,
  (scene) => pasteLanes(scene, copyLanes(scene)) ?? {},
);

export const laneClipboard: KindEditor['clipboard'] = {
  copy({ document }) {
    const scene = openScene(document.state);
    return hasPath(scene) ? copyLanes(scene) : undefined;
  },
  cut: (editor) => deletePoints.run(editor),
  paste(editor, text) {
    const result = pasteLanes(openScene(editor.document.state), text);
    if (result) applyResult(editor, 'Paste', result);
    return !!result;
  },
};
