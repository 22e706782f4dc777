import { ArrowLeftRight, Ghost, Plus, Trash2 } from 'lucide-react';
import { type Address, splitAddress } from '../../../content/data/address.ts';
import type { Pattern } from '../../../content/kinds/patterns/schema.ts';
import type { Round } from '../../../content/kinds/rounds/schema.ts';
import { add, ORIGIN, type Point, scale } from '../../../content/math/vector.ts';
import {
  actionsOn,
  applyResult,
  ARROWS,
  FLIP_ACROSS,
  FLIP_OVER,
  TURN,
} from '../../actions/edit-open-item.ts';
import { chooseTool, toolState } from '../../canvas/tool-host.ts';
import type { EditorDocument } from '../../document/document.ts';
import type { Action } from '../../ui/kind-editor.ts';
import { notify } from '../../ui/notices.tsx';
import { addWave } from '../rounds/new-round.ts';
import { previewState } from '../rounds/preview.ts';
import { openScene, snappingState } from './kit.ts';
import { editLane, keepingTotal, reverseLane, withoutEmptyLanes } from './lane-edits.ts';
import { placeOn } from './tools/grips.ts';
import { type HandleMode, withMode } from './tools/path-edits.ts';
import { penTool } from './tools/pen.ts';
import {
  allPoints,
  boundsOf,
  editPoints,
  laneForStroke,
  laneKey,
  type PathScene,
  pointKey,
  type Snapping,
  targetPoints,
  transformPoints,
  withPath,
} from './tools/scene.ts';
import { nothingSelected, selectTool } from './tools/select.ts';
import { scaledAbout, turnedAbout } from './tools/transform.ts';

type Result = { item?: Pattern; selection?: readonly string[] };

export const hasPath = (scene: PathScene): boolean => targetPoints(scene).length > 0;
export const hasPoints = (scene: PathScene): boolean => scene.points.length > 0;
const hasSelection = (scene: PathScene): boolean =>
  hasPoints(scene) || (scene.selection[0] === laneKey(scene.lane) && hasPath(scene));

export const onScene = actionsOn<PathScene, Pattern>(openScene);

const aboutCentre =
  (mapFor: (centre: Point) => (point: Point) => Point) =>
  (scene: PathScene): Result => {
    const points = targetPoints(scene);
    return { item: transformPoints(scene, points, mapFor(placeOn(boundsOf(scene, points), ORIGIN))) };
  };

export const deletePoints = onScene(
  { label: 'Delete the selected points', icon: Trash2, keys: ['Delete', 'Backspace'] },
  hasSelection,
  (scene) => {
    const item = withoutEmptyLanes(editPoints(scene, targetPoints(scene), () => undefined));
    const last = scene.paths[scene.lane]!.length - 1;
    // Taking back the pen's last point leaves the one before it selected, so drawing goes on.
    const wasTip = scene.points.length === 1 && scene.points[0]!.index === last && last > 0;
    return { item, selection: wasTip ? [pointKey({ lane: scene.lane, index: last - 1 })] : [] };
  },
);

export const selectAll = onScene({ label: 'Select all points', keys: ['Mod+A'] }, hasPath, (scene) => ({
  selection: allPoints(scene).map(pointKey),
}));

export const transformActions = [
  onScene(
    FLIP_ACROSS,
    hasPath,
    aboutCentre((centre) => scaledAbout(centre, { x: -1, y: 1 })),
  ),
  onScene(
    FLIP_OVER,
    hasPath,
    aboutCentre((centre) => scaledAbout(centre, { x: 1, y: -1 })),
  ),
  onScene(
    TURN,
    hasPath,
    aboutCentre((centre) => turnedAbout(centre, Math.PI / 2)),
  ),
  onScene({ label: 'Reverse the lane', icon: ArrowLeftRight, keys: ['Shift+R'] }, hasPath, (scene) => ({
    item: editLane(scene.pattern, scene.lane, reverseLane),
    selection: [laneKey(scene.lane)],
  })),
];

const modeAction = (mode: HandleMode, label: string, key: string) =>
  onScene({ label, keys: [key] }, hasPoints, (scene) => ({
    item: editPoints(scene, scene.points, (_, { lane, index }) => withMode(scene.paths[lane]!, index, mode)),
  }));

export const modeActions: Record<HandleMode, Action> = {
  corner: modeAction('corner', 'Make a corner', 'Shift+C'),
  aligned: modeAction('aligned', 'Make handles aligned', 'Shift+S'),
  mirrored: modeAction('mirrored', 'Make handles mirrored', 'Shift+Y'),
  auto: modeAction('auto', 'Make handles automatic', 'Shift+A'),
};

const nudges = Object.entries(ARROWS).flatMap(([key, direction]) =>
  [1, 10].map((pixels) =>
    onScene(
      {
        label: `Nudge the selection by ${pixels} px`,
        keys: [pixels > 1 ? `Shift+${key}` : key],
        repeats: true,
        unlisted: true,
      },
      hasSelection,
      (scene) => ({
        item: transformPoints(scene, targetPoints(scene), (point) => add(point, scale(direction, pixels))),
      }),
    ),
  ),
);

const stepThrough = (label: string, key: string, by: number) =>
  onScene({ label, keys: [key], repeats: true }, hasPath, (scene) => {
    const keys = allPoints(scene).map(pointKey);
    const current = keys.indexOf(scene.selection.at(-1) ?? '');
    return { selection: [keys.at(current < 0 ? Math.min(by, 0) : (current + by) % keys.length)!] };
  });

export const addLane: Action = {
  label: 'Add a lane',
  icon: Plus,
  run(editor) {
    const scene = openScene(editor.document.state);
    const lane = laneForStroke(scene);
    applyResult(editor, 'Add a lane', { item: withPath(scene, lane, []), selection: [laneKey(lane)] });
    chooseTool(editor.document, penTool.id);
  },
};

export const deleteLane = onScene(
  { label: 'Delete the lane', icon: Trash2 },
  (scene) => scene.paths.length > 1 || hasPath(scene),
  (scene) => ({
    item:
      scene.paths.length > 1 ? editLane(scene.pattern, scene.lane, () => undefined) : withPath(scene, 0, []),
    selection: [],
  }),
);

export const toggleMirror: Action = {
  label: 'Mirror left to right',
  keys: ['M'],
  enabled: ({ document }) => openScene(document.state).paths.length > 0,
  run(editor) {
    const { state } = editor.document;
    const scene = openScene(state);
    const item = editLane(scene.pattern, scene.lane, (lane) =>
      keepingTotal(state.past, { ...lane, mirror: lane.mirror === 'none' ? 'left-right' : 'none' }, lane),
    );
    applyResult(editor, toggleMirror.label, { item });
  },
};

const finish: Action = {
  label: 'Finish drawing, or select nothing',
  keys: ['Escape', 'Enter'],
  unlisted: true,
  run(editor) {
    const scene = openScene(editor.document.state);
    const selection =
      editor.document.view(toolState).getState().toolId === selectTool.id
        ? nothingSelected(scene)
        : [laneKey(scene.lane)];
    applyResult(
      editor,
      'Drop an empty lane',
      hasPath(scene) ? { selection } : { item: withoutEmptyLanes(scene.pattern), selection: [] },
    );
    chooseTool(editor.document, selectTool.id);
  },
};

const snapToggle = (key: keyof Snapping, label: string, keys?: string[]): Action => ({
  label,
  keys,
  checked: ({ document }) => document.view(snappingState).getState()[key],
  run: ({ document }) => document.view(snappingState).setState((state) => ({ [key]: !state[key] })),
});

export const snapActions = [
  snapToggle('toGrid', 'Snap to the grid', ['G']),
  snapToggle('toCentre', 'Snap to the centre lines'),
  snapToggle('toPoints', 'Snap to other points'),
];

export const toggleGhosts: Action = {
  label: "Show the round's other waves",
  icon: Ghost,
  run: ({ document }) => document.view(previewState).setState(({ ghosts }) => ({ ghosts: !ghosts })),
};

export const pathActions: Action[] = [
  finish,
  selectAll,
  stepThrough('Select the next point', ']', 1),
  stepThrough('Select the previous point', '[', -1),
  deletePoints,
  ...Object.values(modeActions),
  ...transformActions,
  ...nudges,
  addLane,
  deleteLane,
  toggleMirror,
  ...snapActions,
  toggleGhosts,
];

/** Adds a pattern to a round, which may be a new one, and shows it there. */
export function addToRound(
  document: EditorDocument,
  id: string,
  address: Address,
  name: string,
  round: Round,
): void {
  if (!document.tryCommit('Add a wave', { [address]: addWave(round, id) })) return;
  document.view(previewState).setState({ shownIn: splitAddress(address).id });
  notify(`Added to ${name} as wave ${round.waves.length + 1}.`);
}
