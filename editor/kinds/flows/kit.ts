import type { DungeonRoom } from '../../../content/kinds/dungeons/dungeon.ts';
import { itemAt } from '../../../content/pack/content.ts';
import { handTool } from '../../canvas/tool-host.ts';
import { type EditorDocument, viewState } from '../../document/document.ts';
import { linkTool, roomTool, sideRoomTool } from './tools/draw.ts';
import { keyTool } from './tools/lock.ts';
import { type FlowScene, type FlowTool, openScene } from './tools/scene.ts';
import { selectTool } from './tools/select.ts';

interface FlowKit {
  heldKey?: string | undefined;
  /** The room whose id is being typed on the canvas. */
  renaming?: string | undefined;
  /** The part under the pointer, in the graph or on the map. It is lit in both. */
  pointedAt?: string | undefined;
  /** The rooms of the map that stands beside the graph. */
  mapRooms?: DungeonRoom[] | undefined;
}

export const kitState = viewState<FlowKit>(() => ({}));

export function pointAt(document: EditorDocument, pointedAt: string | undefined): void {
  if (document.view(kitState).getState().pointedAt !== pointedAt)
    document.view(kitState).setState({ pointedAt });
}

export const flowTools: FlowTool[] = [selectTool, roomTool, linkTool, keyTool, sideRoomTool, handTool];

export const flowTool = ({ toolId }: { toolId: string }): FlowTool =>
  flowTools.find(({ id }) => id === toolId) ?? selectTool;

export function sceneWithKit(document: EditorDocument): FlowScene {
  const { heldKey } = document.view(kitState).getState();
  return {
    ...openScene(document.state),
    // The held key may have been deleted.
    heldKey: heldKey && itemAt(document.state.project.items, heldKey) && heldKey,
    rename: (renaming) => document.view(kitState).setState({ renaming }),
  };
}
