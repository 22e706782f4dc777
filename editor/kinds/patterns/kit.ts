import { create } from 'zustand';
import { splitAddress } from '../../../content/data/address.ts';
import type { Pattern } from '../../../content/kinds/patterns/schema.ts';
import { handTool } from '../../canvas/tool-host.ts';
import type { Tool } from '../../canvas/tool.ts';
import type { DocumentState } from '../../document/document.ts';
import { freehandTool } from './tools/freehand.ts';
import { penTool } from './tools/pen.ts';
import { type PathScene, sceneOf, type Snapping } from './tools/scene.ts';
import { selectTool } from './tools/select.ts';
import { shapeTools } from './tools/shape.ts';

export const useSnapping = create<Snapping>(() => ({ toGrid: false, toCentre: true, toPoints: true }));

/** The scene of the open item, which must be a pattern. */
export const openScene = ({ project, place }: Pick<DocumentState, 'project' | 'place'>): PathScene =>
  sceneOf(
    project.items.patterns[splitAddress(place.address).id]!,
    project.manifest.field,
    place.selection,
    useSnapping.getState(),
  );

/** The toolbar from top to bottom. A list within it shares one button. */
export const toolbar: (Tool<PathScene, Pattern> | { label: string; tools: Tool<PathScene, Pattern>[] })[] = [
  selectTool,
  penTool,
  freehandTool,
  { label: 'Shapes', tools: shapeTools },
  handTool,
];

export const patternTools = toolbar.flatMap((entry) => ('tools' in entry ? entry.tools : entry));
