import type { Pattern } from '../../../../content/kinds/patterns/schema.ts';
import { handTool } from '../../../canvas/tool-host.ts';
import type { Tool } from '../../../canvas/tool.ts';
import type { PathScene } from '../scene.ts';
import { freehandTool } from './freehand.ts';
import { penTool } from './pen.ts';
import { selectTool } from './select.ts';
import { shapeTools } from './shape.ts';

/** The toolbar from top to bottom. A list within it shares one button. */
export const toolbar: (Tool<PathScene, Pattern> | { label: string; tools: Tool<PathScene, Pattern>[] })[] = [
  selectTool,
  penTool,
  freehandTool,
  { label: 'Shapes', tools: shapeTools },
  handTool,
];

export const patternTools = toolbar.flatMap((entry) => ('tools' in entry ? entry.tools : entry));
