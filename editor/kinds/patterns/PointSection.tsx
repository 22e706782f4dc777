import { memo } from 'react';
import type { PathPoint } from '../../../content/kinds/patterns/schema.ts';
import { add, ORIGIN, type Point, subtract } from '../../../content/math/vector.ts';
import { fieldHelpAt } from '../../../content/project/kind.ts';
import { ActionButton } from '../../actions/action.tsx';
import { applyResult } from '../../actions/edit-open-item.ts';
import { Row } from '../../inspector/FieldRow.tsx';
import { Section } from '../../inspector/Section.tsx';
import { Segmented } from '../../ui/buttons.tsx';
import { useEditor } from '../../ui/editor-context.ts';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { deletePoints, modeActions, transformActions } from './actions.ts';
import { placeOn } from './tools/grips.ts';
import { type HandleMode, type Side, withHandle } from './tools/path-edits.ts';
import { boundsOf, editPoints, type PathScene, pointAt, transformPoints } from './tools/scene.ts';

const PIXELS = { min: -40_960, max: 40_960, unit: 'px', whole: false };

function PairRow({
  label,
  help,
  value,
  onChange,
}: {
  label: string;
  help: string;
  value: Point;
  onChange: (value: Point) => void;
}) {
  return (
    <Row label={label} help={help}>
      <div className="pair">
        {(['x', 'y'] as const).map((axis) => (
          <NumberInput
            key={axis}
            label={`${label} ${axis}`}
            value={value[axis]}
            range={PIXELS}
            onChange={(next) => onChange({ x: value.x, y: value.y, [axis]: next })}
          />
        ))}
      </div>
    </Row>
  );
}

const HandleModes = memo(function HandleModes({
  address,
  mode,
}: {
  address: string;
  mode: HandleMode | undefined;
}) {
  const { document } = useEditor();
  const editor = useEditor();
  const [, help, labels] = fieldHelpAt(document.state.project.kinds, address, ['lanes', 'path', 'handles'])!;
  return (
    <Segmented
      label="Handles"
      help={help}
      value={mode}
      options={Object.entries(labels as Record<HandleMode, string>).map(([value, label]) => ({
        value: value as HandleMode,
        label,
      }))}
      onChange={(next) => modeActions[next].run(editor)}
    />
  );
});

export function PointSection({ address, scene }: { address: string; scene: PathScene }) {
  const { document } = useEditor();
  const editor = useEditor();
  const { points } = scene;
  const [first] = points;
  if (!first) return null;

  const helpFor = (key: keyof PathPoint) =>
    fieldHelpAt(document.state.project.kinds, address, ['lanes', 'path', key])!;
  const path = scene.paths[first.lane]!;
  const position = placeOn(boundsOf(scene, points), ORIGIN);
  const modes = new Set(points.map((point) => pointAt(scene, point).handles));
  const sides = (['in', 'out'] as const).filter(
    (side) => points.length === 1 && path[first.index + (side === 'in' ? -1 : 1)],
  );

  const move = (to: Point) =>
    applyResult(editor, 'Move a point', {
      item: transformPoints(scene, points, (point) => add(point, subtract(to, position))),
    });
  const setHandle = (side: Side, to: Point) =>
    applyResult(editor, 'Move a handle', {
      item: editPoints(scene, points, (point) => withHandle(point, side, to)),
    });

  const actions = points.length > 1 ? [...transformActions.slice(0, 3), deletePoints] : [deletePoints];
  return (
    <Section
      title={points.length > 1 ? `${points.length} points` : `Point ${first.index + 1} of ${path.length}`}
      aside={actions.map((action) => (
        <ActionButton key={action.label} action={action} />
      ))}
    >
      <PairRow
        label="Position"
        help="From the field's top left corner. For several points, the centre of their box."
        value={position}
        onChange={move}
      />
      {sides.map((side) => (
        <PairRow
          key={side}
          label={helpFor(side)[0]}
          help={helpFor(side)[1]}
          value={pointAt(scene, first)[side] ?? ORIGIN}
          onChange={(to) => setHandle(side, to)}
        />
      ))}
      <HandleModes address={address} mode={modes.size === 1 ? [...modes][0] : undefined} />
    </Section>
  );
}
