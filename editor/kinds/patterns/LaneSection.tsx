import { useCallback } from 'react';
import { groupCount } from '../../../content/kinds/patterns/formation.ts';
import type { Lane, Pattern } from '../../../content/kinds/patterns/schema.ts';
import { ActionButton } from '../../actions/action.tsx';
import { FieldProblems, FieldRow } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import type { Adjust } from '../../inspector/use-field.ts';
import { useEditor } from '../../ui/editor-context.ts';
import { addLane, deleteLane } from './actions.ts';
import { editLane, keepingTotal } from './lane-edits.ts';
import { SpeedCurve } from './SpeedCurve.tsx';
import { laneKey, type PathScene } from './tools/scene.ts';

function copiesNote(lane: Lane): string | undefined {
  const more = lane.ships * (groupCount(lane) - 1);
  return more > 0 ? `+ ${more} ${lane.radialCopies > 1 ? 'in copies' : 'mirrored'}` : undefined;
}

export function LaneSection({ address, scene }: { address: string; scene: PathScene }) {
  const { document } = useEditor();
  const { pattern, lane: index } = scene;
  const lane = pattern.lanes[index];
  const path = ['lanes', index];
  const keepTotal = useCallback<Adjust>(
    (edited, original) =>
      editLane(edited as Pattern, index, (each) =>
        keepingTotal(document.state.past, each, (original as Pattern).lanes[index]!),
      ),
    [document, index],
  );

  const title = (
    <>
      <i className="swatch" style={{ background: pattern.color }} />
      {pattern.lanes.length < 2 ? (
        'Lane 1'
      ) : (
        <select
          className="bare"
          aria-label="Lane"
          title="The lane that these fields belong to."
          value={index}
          onChange={({ target }) => document.select([laneKey(Number(target.value))])}
        >
          {pattern.lanes.map((_, each) => (
            <option key={each} value={each}>
              Lane {each + 1} of {pattern.lanes.length}
            </option>
          ))}
        </select>
      )}
    </>
  );
  return (
    <Section
      title={title}
      label="Lane"
      aside={
        <>
          <ActionButton action={deleteLane} />
          <ActionButton action={addLane} />
        </>
      }
    >
      <FieldProblems address={address} path={['lanes']} />
      {lane && (
        <>
          <FieldRow address={address} path={[...path, 'ships']} suffix={copiesNote(lane)} />
          <FieldRow address={address} path={[...path, 'mirror']} adjust={keepTotal} />
          <FieldRow address={address} path={[...path, 'radialCopies']} adjust={keepTotal} />
          {groupCount(lane) > 1 && <Rows address={address} path={path} keys={['entry']} />}
          {(index > 0 || lane.delaySeconds > 0) && (
            <Rows address={address} path={path} keys={['start', 'delaySeconds']} />
          )}
          <Rows address={address} path={path} keys={['entryOffset', 'exitOffset', 'fanDegrees']} />
          <SpeedCurve address={address} scene={scene} />
        </>
      )}
    </Section>
  );
}
