import './flows.css';
import { sortedIds } from '../../../content/pack/content.ts';
import { contentOf } from '../../../content/project/project.ts';
import { cursorActions } from '../../canvas/key-cursor.tsx';
import { toolAction } from '../../canvas/tool-host.ts';
import { COLORS } from '../../ui/colors.ts';
import { useDocument } from '../../ui/editor-context.ts';
import { foundOrMade, type ItemProps, type KindParts } from '../../ui/kind-editor.ts';
import { newRoom } from '../rooms/new-room.ts';
import { flowActions } from './actions.ts';
import { roomsClipboard } from './clipboard.ts';
import { FlowInspector } from './FlowInspector.tsx';
import { FlowView } from './FlowView.tsx';
import { runFor, testBedFor } from './home.ts';
import { flowTools } from './kit.ts';
import { ProofControls, ProofPanel } from './Proof.tsx';
import { depthsOf, STEP } from './tools/tidy.ts';

/** Each room stands at its depth, which takes no search, so a library of many flows opens at once. */
function Thumbnail({ id }: ItemProps) {
  const flow = useDocument(({ project }) => project.items.flows[id]!);
  const depths = depthsOf(flow);
  const deepest = Math.max(...depths);
  const places = new Map(
    flow.rooms.map((room, index) => {
      const row = [...depths.keys()].filter((other) => depths[other] === depths[index]);
      return [
        room.id,
        {
          x: (24 * (row.indexOf(index) + 1)) / (row.length + 1),
          y: 3 + (18 * depths[index]!) / (deepest || 1),
        },
      ];
    }),
  );
  const lines = (isLocked: boolean) =>
    flow.links
      .map(({ from, to, needs }) => {
        const [a, b] = [places.get(from), places.get(to)];
        return a && b && !!needs === isLocked ? `M${a.x} ${a.y}L${b.x} ${b.y}` : '';
      })
      .join('');
  return (
    <svg viewBox="0 0 24 24" strokeLinecap="round" aria-hidden>
      <path d={lines(false)} stroke={COLORS.dim} />
      <path d={lines(true)} stroke={COLORS.gold} />
      <path
        d={[...places.values()].map(({ x, y }) => `M${x} ${y}h0`).join('')}
        stroke={COLORS.text}
        strokeWidth={places.size > 16 ? 1.5 : 3}
      />
    </svg>
  );
}

export const flowEditor: KindParts = {
  create: () => ({
    rooms: [
      { id: 'start', at: { x: 0, y: 0 } },
      { id: 'goal', at: { x: 0, y: STEP.y } },
    ],
    links: [{ from: 'start', to: 'goal' }],
  }),
  alsoCreate: (project) =>
    foundOrMade(project, sortedIds(contentOf(project).rooms)[0], 'rooms', 'First room', newRoom()).edits,
  testBed: testBedFor,
  runFor,
  Thumbnail,
  View: FlowView,
  Inspector: FlowInspector,
  dock: { label: 'Proof', Panel: ProofPanel, Controls: ProofControls, height: 170 },
  actions: [...flowTools.map(toolAction), ...flowActions, ...cursorActions],
  clipboard: roomsClipboard,
};
