import { handTool } from '../../../canvas/tool-host.ts';
import { brushTool, eraserTool, fillTool, lineTool, pickerTool, rectangleTool } from './paint.ts';
import { doorTool, markerTool } from './place.ts';
import type { RoomTool } from './room-tool.ts';
import { selectTool } from './select.ts';

/** The tools that use the held tile. */
export const painters = [brushTool, lineTool, rectangleTool, fillTool];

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
