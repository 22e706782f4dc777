import { splitAddress } from '../../../content/data/address.ts';
import { tilesBySymbol } from '../../../content/kinds/rooms/reach.ts';
import { boardOfRoom } from '../../../content/kinds/rooms/shape.ts';
import { FLOOR, WALL } from '../../../content/kinds/tiles/symbols.ts';
import { OUTSIDE } from '../../../content/math/grid.ts';
import type { Point } from '../../../content/math/vector.ts';
import { contentOf } from '../../../content/project/project.ts';
import { chooseTool, handTool, toolState } from '../../canvas/tool-host.ts';
import { type DocumentState, EditorDocument, viewState } from '../../document/document.ts';
import { brushTool, eraserTool, fillTool, lineTool, pickerTool, rectangleTool } from './tools/paint.ts';
import { doorTool, markerTool } from './tools/place.ts';
import { type Afloat, type Kit, type RoomScene, type RoomTool, sceneOf } from './tools/scene.ts';
import { selectTool } from './tools/select.ts';

export const kitState = viewState<Kit>(() => ({
  symbol: WALL,
  brushSize: 1,
  marker: { type: 'enemy', chance: 100 },
  symmetry: 'none',
}));

/** The cell that the pointer, or the keyboard's cursor, was last on, and the point in it. */
export const cursorState = viewState<{ cell?: Point | undefined; at?: Point | undefined }>(() => ({}));

/** The pieces that are afloat now, or that an undo or a redo would select again. */
const afloatState = viewState<{ pieces: Afloat[] }>(() => ({ pieces: [] }));

function keepAfloat(document: EditorDocument, piece: Afloat): void {
  const { past, future } = document.state;
  const selections = new Set([...past, ...future].map(({ after }) => after.selection));
  document.view(afloatState).setState(({ pieces }) => ({
    pieces: [...pieces.filter(({ selection }) => selections.has(selection)), piece],
  }));
}

/** The scene of the open item, which must be a room. */
export function openScene(
  document: EditorDocument,
  { project, place }: Pick<DocumentState, 'project' | 'place'> = document.state,
  kit = document.view(kitState).getState(),
): RoomScene {
  const { rooms, tiles } = project.items;
  // The held tile may have been deleted.
  const isKnown = [FLOOR, OUTSIDE].includes(kit.symbol) || tilesBySymbol(tiles).has(kit.symbol);
  const { id } = splitAddress(place.address);
  return sceneOf(rooms[id]!, tiles, place.selection, {
    ...kit,
    decor: kit.decor && rooms[id]!.decor[kit.decor.layer] ? kit.decor : undefined,
    symbol: isKnown ? kit.symbol : WALL,
    isArena: !!boardOfRoom(contentOf(project), id),
    afloat: document.view(afloatState).getState().pieces,
    hold: (change) => document.view(kitState).setState(change),
    keepAfloat: (piece) => keepAfloat(document, piece),
  });
}

/** The tools that use the held tile. */
const painters = [brushTool, lineTool, rectangleTool, fillTool];

export const roomTools: RoomTool[] = [
  selectTool,
  ...painters,
  eraserTool,
  pickerTool,
  doorTool,
  markerTool,
  handTool,
];

export const roomTool = ({ toolId }: { toolId: string }): RoomTool =>
  roomTools.find(({ id }) => id === toolId) ?? selectTool;

/** Takes up a tile or a frame, and the brush too unless a tool that paints is in hand. */
export function holdToPaint(document: EditorDocument, held: Pick<Partial<Kit>, 'symbol' | 'decor'>): void {
  document.view(kitState).setState({ decor: undefined, ...held });
  if (!painters.includes(roomTool(document.view(toolState).getState()))) chooseTool(document, brushTool.id);
}
