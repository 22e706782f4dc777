import {
  ArrowLeftRight,
  ArrowRight,
  Copy,
  Crown,
  EyeOff,
  Flag,
  Gift,
  KeyRound,
  Lock,
  MapIcon,
  Pencil,
  Sparkles,
  Spline,
  SquarePlus,
  Trash2,
  User,
} from 'lucide-react';
import type { Flow, FlowLink } from '../../../content/kinds/flows/schema.ts';
import { actionsOn, applyResult, arrowSteps } from '../../actions/edit-open-item.ts';
import { moveCamera } from '../../canvas/camera.ts';
import { chooseTool, toolState } from '../../canvas/tool-host.ts';
import type { Action } from '../../ui/kind-editor.ts';
import { flowTool, kitState } from './kit.ts';
import { likeMap } from './map-parts.ts';
import { fromReady, READY_FLOWS } from './ready-flows.ts';
import {
  addLink,
  addPiece,
  addRoomAfter,
  allRooms,
  deleteParts,
  moveRooms,
  partKey,
  pieceOf,
  splitLink,
  withFields,
} from './tools/edits.ts';
import { giveKey, lockLink } from './tools/lock.ts';
import { type FlowScene, keyOfRoom, openScene } from './tools/scene.ts';
import { selectTool } from './tools/select.ts';
import { type AnyRoom, curvesOf, isSideRoom } from './tools/shapes.ts';
import { GRID, tidied } from './tools/tidy.ts';

const onScene = actionsOn<FlowScene, Flow>(openScene);

const always = () => true;
const hasRooms = ({ rooms }: FlowScene) => rooms.length > 0;
const hasLinks = ({ links }: FlowScene) => links.length > 0;
const hasOneRoom = ({ rooms, selection }: FlowScene) => selection.length === 1 && rooms.length === 1;
const hasOneLink = ({ links, selection }: FlowScene) => selection.length === 1 && links.length === 1;
const hasMainRoom = (scene: FlowScene) => hasOneRoom(scene) && !isSideRoom(scene.rooms[0]!);

/** For a command that changes the whole drawing. */
const thenFit = (action: Action): Action => ({
  ...action,
  run(editor) {
    action.run(editor);
    moveCamera(editor.document, () => undefined);
  },
});

/** Sets a flag in all the selected parts that have it, or clears it if it is set in all. */
function toggle<Flag extends 'chest' | 'boss' | 'oneWay' | 'secret'>(
  action: Omit<Action, 'run'>,
  partsOf: (scene: FlowScene) => ((AnyRoom | FlowLink) & Record<NoInfer<Flag>, boolean>)[],
  flag: Flag,
): Action {
  const isSet = (scene: FlowScene) => partsOf(scene).length > 0 && partsOf(scene).every((part) => part[flag]);
  return onScene(
    { ...action, checked: ({ document }) => isSet(openScene(document.state)) },
    (scene) => partsOf(scene).length > 0,
    (scene) => ({
      item: withFields<AnyRoom | FlowLink>(scene.flow, partsOf(scene), () => ({ [flag]: !isSet(scene) })),
    }),
  );
}

export const tidy = thenFit(
  onScene({ label: 'Tidy the drawing', icon: Sparkles, keys: ['Shift+T'] }, always, ({ flow }) => ({
    item: tidied(flow),
  })),
);

export const arrangeLikeMap = thenFit({
  label: 'Arrange the drawing like the map',
  icon: MapIcon,
  keys: ['Shift+M'],
  enabled: ({ document }) => !!document.view(kitState).getState().mapRooms?.length,
  run(editor) {
    const item = likeMap(
      openScene(editor.document.state).flow,
      editor.document.view(kitState).getState().mapRooms!,
    );
    applyResult(editor, 'Arrange the drawing like the map', { item });
  },
});

export const readyActions = READY_FLOWS.map((ready) =>
  thenFit(
    onScene({ label: `Start from ${ready.label.toLowerCase()}` }, always, ({ project, flow }) => ({
      ...fromReady(project, flow, ready),
      selection: [],
    })),
  ),
);

export const deleteSelection = onScene(
  { label: 'Delete the selection', icon: Trash2, keys: ['Delete', 'Backspace'] },
  ({ selection }) => selection.length > 0,
  ({ flow, rooms, links }) => ({ item: deleteParts(flow, [...rooms, ...links]), selection: [] }),
);

const duplicate = onScene(
  { label: 'Duplicate the rooms', icon: Copy, keys: ['Mod+D'] },
  hasRooms,
  ({ flow, rooms }) => addPiece(flow, pieceOf(flow, rooms)),
);

const rename: Action = {
  label: 'Rename the room',
  icon: Pencil,
  keys: ['F2'],
  enabled: ({ document }) => hasOneRoom(openScene(document.state)),
  run: ({ document }) =>
    document.view(kitState).setState({ renaming: openScene(document.state).selection[0] }),
};

export const makeStart = onScene(
  { label: 'Make it the start', icon: User, keys: ['Shift+S'] },
  hasMainRoom,
  ({ flow, rooms }) => ({
    item: { ...flow, start: rooms[0]!.id, goal: flow.goal === rooms[0]!.id ? flow.start : flow.goal },
  }),
);

export const makeGoal = onScene(
  { label: 'Make it the goal', icon: Flag, keys: ['Shift+G'] },
  hasMainRoom,
  ({ flow, rooms }) => ({
    item: { ...flow, goal: rooms[0]!.id, start: flow.start === rooms[0]!.id ? flow.goal : flow.start },
  }),
);

export const addAfter = onScene(
  { label: 'Add a linked room', icon: SquarePlus, keys: ['Shift+N'] },
  hasMainRoom,
  ({ flow, rooms }) => addRoomAfter(flow, rooms[0]!),
);

const putKey = onScene(
  { label: 'Put a key in the room', icon: KeyRound, keys: ['Shift+K'] },
  hasOneRoom,
  (scene) => giveKey(scene, scene.rooms[0]!),
);

const toggleLock = onScene(
  {
    label: 'Locked',
    icon: Lock,
    keys: ['Shift+K'],
    checked: ({ document }) => !!openScene(document.state).links[0]?.needs,
  },
  hasOneLink,
  (scene) => lockLink(scene, scene.links[0]!),
);

export const reverse = onScene(
  { label: 'Turn the link round', icon: ArrowLeftRight, keys: ['X'] },
  hasLinks,
  ({ flow, links }) => ({
    item: withFields(flow, links, ({ from, to }) => ({ from: to, to: from })),
  }),
);

const linkTwo = onScene(
  { label: 'Link the two rooms', icon: Spline, keys: ['Shift+L'] },
  ({ rooms }) => rooms.length === 2 && !rooms.some(isSideRoom),
  ({ flow, rooms: [from, to] }) => addLink(flow, from!.id, to!.id),
);

const split = onScene(
  { label: 'Put a room into the link', icon: SquarePlus, keys: ['Shift+N'] },
  (scene) => hasOneLink(scene) && !!curvesOf(scene.flow)[scene.flow.links.indexOf(scene.links[0]!)],
  ({ flow, links }) => splitLink(flow, flow.links.indexOf(links[0]!)),
);

const selectAll = onScene({ label: 'Select all rooms', keys: ['Mod+A'] }, always, ({ flow }) => ({
  selection: allRooms(flow).map((room) => keyOfRoom(flow, room)),
}));

/** What can be done to the selection. Its menu shows those that apply. */
export const partActions: Action[] = [
  rename,
  makeStart,
  makeGoal,
  putKey,
  toggle({ label: 'Holds a chest', icon: Gift, keys: ['C'] }, ({ rooms }) => rooms, 'chest'),
  toggle({ label: 'Holds the boss', icon: Crown, keys: ['B'] }, ({ rooms }) => rooms, 'boss'),
  toggleLock,
  toggle({ label: 'One-way', icon: ArrowRight, keys: ['O'] }, ({ links }) => links, 'oneWay'),
  toggle(
    { label: 'Secret', icon: EyeOff, keys: ['S'] },
    ({ rooms, links }) => [...links, ...rooms.filter(isSideRoom)],
    'secret',
  ),
  reverse,
  addAfter,
  split,
  linkTwo,
  duplicate,
  deleteSelection,
];

export const wholeActions = [selectAll, tidy, arrangeLikeMap];

const steps = Object.entries({ ']': 1, '[': -1 }).map(([key, by]) =>
  onScene(
    { label: `Select the ${by > 0 ? 'next' : 'previous'} room or link`, keys: [key], repeats: true },
    always,
    ({ flow, selection }) => {
      const keys = (['rooms', 'links', 'sideRooms'] as const).flatMap((list) =>
        flow[list].map((_, index) => partKey(list, index)),
      );
      const index = selection[0] ? keys.indexOf(selection[0]) + by : Math.min(by, 0);
      return { selection: [keys.at(index % keys.length)!] };
    },
  ),
);

const nudges = arrowSteps(GRID, 5 * GRID).map(({ length, by, action }) =>
  onScene(
    { ...action, label: `Nudge the rooms by ${length} px` },
    (scene, { document }) => hasRooms(scene) && flowTool(document.view(toolState).getState()) === selectTool,
    ({ flow, rooms }) => ({ item: moveRooms(flow, rooms, by) }),
  ),
);

const selectNothing: Action = {
  label: 'Select nothing',
  keys: ['Escape'],
  unlisted: true,
  run: ({ document }) =>
    document.state.place.selection.length > 0 ? document.select([]) : chooseTool(document, selectTool.id),
};

export const flowActions = [
  ...partActions,
  ...wholeActions,
  ...readyActions,
  ...steps,
  ...nudges,
  selectNothing,
];
