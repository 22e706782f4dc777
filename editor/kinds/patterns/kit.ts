import { splitAddress } from '../../../content/data/address.ts';
import type { Pattern } from '../../../content/kinds/patterns/schema.ts';
import { manifestOf } from '../../../content/project/project.ts';
import { handTool } from '../../canvas/tool-host.ts';
import type { Tool } from '../../canvas/tool.ts';
import { type DocumentState, EditorDocument, viewState } from '../../document/document.ts';
import { freehandTool } from './tools/freehand.ts';
import { penTool } from './tools/pen.ts';
import { type DrawnShape, type PathScene, sceneOf, type Snapping, type ToolScene } from './tools/scene.ts';
import { selectTool } from './tools/select.ts';
import { shapeTools } from './tools/shape.ts';

export const snappingState = viewState<Snapping>(() => ({ toGrid: false, toCentre: true, toPoints: true }));

/** The scene of the open item, which must be a pattern. */
export const openScene = ({ project, place }: Pick<DocumentState, 'project' | 'place'>): PathScene =>
  sceneOf(
    project.items.patterns[splitAddress(place.address).id]!,
    manifestOf(project).field,
    place.selection,
  );

/** The shapes that were drawn in this project, for as long as an undo or a redo could bring them back. */
export const shapeState = viewState<{ drawn: DrawnShape[] }>(() => ({ drawn: [] }));

function keepShape(document: EditorDocument, shape: DrawnShape): void {
  const { project, past, future } = document.state;
  const versions = [...past, ...future].flatMap(({ changes }) =>
    changes.flatMap(({ before, after }) => [before, after]),
  );
  const patterns = [...Object.values(project.items.patterns), ...versions] as (
    | Partial<Pattern>
    | undefined
  )[];
  const paths = new Set(patterns.flatMap((pattern) => pattern?.lanes?.map(({ path }) => path) ?? []));
  document
    .view(shapeState)
    .setState(({ drawn }) => ({ drawn: [...drawn.filter(({ path }) => paths.has(path)), shape] }));
}

export const withKit = (document: EditorDocument, scene: PathScene): ToolScene => ({
  ...scene,
  snapping: document.view(snappingState).getState(),
  keepShape: (shape) => keepShape(document, shape),
});

/** The toolbar from top to bottom. A list within it shares one button. */
export const toolbar: (Tool<ToolScene, Pattern> | { label: string; tools: Tool<ToolScene, Pattern>[] })[] = [
  selectTool,
  penTool,
  freehandTool,
  { label: 'Shapes', tools: shapeTools },
  handTool,
];

export const patternTools = toolbar.flatMap((entry) => ('tools' in entry ? entry.tools : entry));
