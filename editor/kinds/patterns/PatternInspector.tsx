import { Plus, X } from 'lucide-react';
import { memo } from 'react';
import { roundSchema } from '../../../content/kinds/rounds/schema.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { freeName } from '../../document/item-edits.ts';
import { Row } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { IconButton, Segmented } from '../../ui/buttons.tsx';
import { useEditor, useRunningEdit, useSelection, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Menu, type MenuEntry } from '../../ui/menu.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { Clearance } from '../rounds/Clearance.tsx';
import { shipIn } from '../rounds/new-round.ts';
import { usePreview } from '../rounds/preview.ts';
import { addToRound } from './actions.ts';
import { shapeState, withKit } from './kit.ts';
import { LaneSection } from './LaneSection.tsx';
import { PointSection } from './PointSection.tsx';
import { type PathScene, sceneOf } from './tools/scene.ts';
import { withShape } from './tools/shape.ts';
import { shapes } from './tools/shapes.ts';
import { setTracing, type TracingLook, useTracing } from './tracing.ts';

const ENDS = [
  { value: 'off-screen', label: 'Off screen' },
  { value: 'as-drawn', label: 'As drawn' },
] as const;

function ShapeSection({ address, scene }: { address: string; scene: PathScene }) {
  const { document } = useEditor();
  const edit = useRunningEdit('Tune a shape');
  const shown = scene.pattern.lanes[scene.lane]?.path;
  const spec = useView(shapeState, ({ drawn }) => drawn.find(({ path }) => path === shown)?.spec);
  if (!spec) return null;
  const tune = (key: string, value: number) =>
    edit.update({
      [address]: withShape(withKit(document, scene), scene.lane, {
        ...spec,
        values: { ...spec.values, [key]: value },
      }),
    });
  return (
    <Section title={shapes[spec.name].label} aside={<span className="note">until you edit its points</span>}>
      {Object.entries(shapes[spec.name].parameters).map(([key, parameter]) => (
        <Row key={key} label={parameter.label} help={parameter.help}>
          <Slider
            label={parameter.label}
            value={spec.values[key]!}
            range={parameter}
            onSlide={(value) => tune(key, value)}
            onDone={() => edit.end()}
          />
        </Row>
      ))}
      <Row
        label="Ends"
        help="Whether ships reach the shape, and leave it, by a straight run from off screen."
      >
        <Segmented
          label="Ends"
          value={spec.ends}
          options={ENDS}
          onChange={(ends) =>
            document.commit('Tune a shape', {
              [address]: withShape(withKit(document, scene), scene.lane, { ...spec, ends }),
            })
          }
        />
      </Row>
    </Section>
  );
}

const TRACING_ROWS: [
  key: keyof TracingLook,
  label: string,
  help: string,
  min: number,
  max: number,
  unit: string,
][] = [
  ['opacity', 'Opacity', 'How strongly the image shows.', 0, 100, '%'],
  ['scale', 'Size', 'At 100% it just fits the field.', 10, 400, '%'],
  ['x', 'Across', 'From the centre of the field.', -1000, 1000, 'px'],
  ['y', 'Down', 'From the centre of the field.', -1000, 1000, 'px'],
];

function TracingSection() {
  const editor = useEditor();
  const tracing = useTracing();
  if (!tracing) return null;
  return (
    <Section
      title="Image to trace"
      aside={<IconButton icon={X} label="Remove the image" onClick={() => setTracing(editor, undefined)} />}
    >
      {TRACING_ROWS.map(([key, label, help, min, max, unit]) => (
        <Row key={key} label={label} help={help}>
          <Slider
            label={label}
            value={tracing[key]}
            range={{ min, max, unit, whole: true }}
            onSlide={(value) => setTracing(editor, { ...tracing, [key]: value })}
          />
        </Row>
      ))}
    </Section>
  );
}

const AddToRound = memo(function AddToRound({ id }: { id: string }) {
  const { document } = useEditor();
  function entries(): MenuEntry[] {
    const { project } = document.state;
    const fresh = freeName(project, 'rounds', 'New bonus round');
    const addTo =
      (address: string, name: string, round = roundSchema.parse({ name, ship: shipIn(project) })) =>
      () =>
        addToRound(document, id, address, name, round);
    const existing = Object.entries(project.items.rounds).map(([each, round]) => {
      const label = nameAt(project.items, `rounds/${each}`);
      return { label, choose: addTo(`rounds/${each}`, label, round) };
    });
    return [...existing, { label: 'A new round', icon: Plus, choose: addTo(fresh.address, fresh.name) }];
  }
  return (
    <Menu entries={entries}>
      <button type="button" className="button wide">
        <Plus /> Add to a round
      </button>
    </Menu>
  );
});

export function PatternInspector({ address, id }: ItemProps) {
  const { content, roundId } = usePreview(address);
  const scene = sceneOf(content.patterns[id]!, content.field, useSelection());
  return (
    <>
      <div className="section lead">
        <Rows address={address} keys={['flightSeconds', 'staggerSeconds']} />
      </div>
      <ShapeSection address={address} scene={scene} />
      <LaneSection address={address} scene={scene} />
      <PointSection address={address} scene={scene} />
      <Clearance play={roundId ? `rounds/${roundId}` : address} isNamed />
      <TracingSection />
      <Section title="In the game">
        <Rows address={address} keys={['facing', 'fit', 'color']} />
        <AddToRound id={id} />
      </Section>
    </>
  );
}
