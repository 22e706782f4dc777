import { Copy } from 'lucide-react';
import type { Pattern } from '../../../content/kinds/patterns/schema.ts';
import { FORMAT_VERSION, migrationFrom } from '../../../content/pack/migrate.ts';
import { readItem } from '../../../content/pack/validate.ts';
import { type Kinds } from '../../../content/project/kind.ts';
import { applyResult, recordIn } from '../../actions/edit-open-item.ts';
import type { KindEditor } from '../../ui/kind-editor.ts';
import { deletePoints, hasPath, hasPoints, onScene } from './actions.ts';
import { openScene } from './kit.ts';
import { withoutEmptyLanes } from './lane-edits.ts';
import { type PathScene, pointKey, targetPoints } from './tools/scene.ts';

/** The selected points, or else the whole lane. */
function chosenLanes(scene: PathScene): Pattern['lanes'] {
  const chosen = new Set(targetPoints(scene).map(pointKey));
  return scene.pattern.lanes
    .map((settings, lane) => ({
      ...settings,
      path: settings.path.filter((_, index) => chosen.has(pointKey({ lane, index }))),
    }))
    .filter(({ path }) => path.length > 0);
}

export const copyLanes = (scene: PathScene): string =>
  JSON.stringify({ formatVersion: FORMAT_VERSION, lanes: chosenLanes(scene) });

/** The lanes of any pattern's text. */
export function lanesIn(kinds: Kinds, text: string): Pattern['lanes'] {
  const raw = recordIn(text);
  const read = raw?.lanes
    ? readItem(kinds, 'patterns/pasted', raw, migrationFrom(raw.formatVersion))
    : undefined;
  return (read?.item as Pattern | undefined)?.lanes ?? [];
}

/** Adds lanes, in place and selected. */
export function pasteLanes(
  { pattern }: PathScene,
  lanes: Pattern['lanes'],
): { item: Pattern; selection: string[] } | undefined {
  const pasted = lanes.filter(({ path }) => path.length > 0);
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
  (scene) => pasteLanes(scene, chosenLanes(scene)) ?? {},
);

export const laneClipboard: KindEditor['clipboard'] = {
  copy({ document }) {
    const scene = openScene(document.state);
    return hasPath(scene) ? copyLanes(scene) : undefined;
  },
  cut: (editor) => deletePoints.run(editor),
  paste(editor, text) {
    const { state } = editor.document;
    const result = pasteLanes(openScene(state), lanesIn(state.project.kinds, text));
    if (result) applyResult(editor, 'Paste', result);
    return !!result;
  },
};
