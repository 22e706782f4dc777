import { Copy, Trash2 } from 'lucide-react';
import type { Round } from '../../../content/kinds/rounds/schema.ts';
import { itemAt, nameAt } from '../../../content/pack/content.ts';
import { ActionButton } from '../../actions/action.tsx';
import { actionsOn } from '../../actions/edit-open-item.ts';
import { CustomFields } from '../../inspector/CustomFields.tsx';
import { FieldProblems } from '../../inspector/FieldRow.tsx';
import { keysAt, Rows, Sections } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { selectedWave, waveKey } from '../../timeline/wave-edits.ts';
import { Options } from '../../ui/buttons.tsx';
import { useContent, useEditor, useKinds, useSelection } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Clearance } from './Clearance.tsx';
import { addWave } from './new-round.ts';

export function RoundInspector({ address, id }: ItemProps) {
  const kinds = useKinds();
  const { document } = useEditor();
  const content = useContent();
  const round = content.rounds[id]!;
  const wave = selectedWave(round, useSelection());
  const patterns = Object.keys(content.patterns)
    .map((each) => ({ id: each, name: nameAt(content, `patterns/${each}`) }))
    .sort((a, b) => a.name.localeCompare(b.name));

  const add = (pattern: string) =>
    document.commit(
      'Add a wave',
      { [address]: addWave(round, pattern) },
      { selection: [waveKey(round.waves.length)] },
    );

  return (
    <>
      <div className="section lead">
        <Rows address={address} />
      </div>
      <Section
        title={wave === undefined ? 'Waves' : `Wave ${wave + 1} of ${round.waves.length}`}
        aside={
          wave !== undefined && (
            <>
              <ActionButton action={repeatWave} />
              <ActionButton action={removeWave} />
            </>
          )
        }
      >
        <FieldProblems address={address} path={['waves']} />
        {wave !== undefined && <Rows address={address} path={['waves', wave]} />}
        {wave !== undefined && <CustomFields address={address} on="waves" path={['waves', wave]} />}
        {wave === undefined && round.waves.length > 0 && (
          <p className="note">Select a wave on the timeline to edit it.</p>
        )}
        <select
          aria-label="Add a wave"
          title="The chosen pattern flies after the last wave."
          className="adds"
          value=""
          disabled={patterns.length === 0}
          onChange={({ target }) => add(target.value)}
        >
          <option value="" hidden>
            {patterns.length > 0 ? 'Add a wave…' : 'Draw a pattern first'}
          </option>
          <Options of={patterns.map((pattern) => [pattern.id, pattern.name])} />
        </select>
      </Section>
      <Clearance play={address} />
      <Sections
        address={address}
        keys={keysAt(kinds, address).filter((key) => key !== 'waves')}
        folded={['timing', 'sounds', 'look', 'laterCycles', 'streak']}
      />
    </>
  );
}

const onRound = actionsOn(({ project, place }) => {
  const round = itemAt(project.items, place.address) as Round;
  return { round, index: selectedWave(round, place.selection) };
});

export const repeatWave = onRound(
  { label: 'Repeat the wave at the end', icon: Copy },
  ({ index }) => index !== undefined,
  ({ round, index }) => ({
    item: addWave(round, round.waves[index!]!.pattern),
    selection: [waveKey(round.waves.length)],
  }),
);

export const removeWave = onRound(
  { label: 'Remove the wave', icon: Trash2, keys: ['Delete', 'Backspace'] },
  ({ index }) => index !== undefined,
  ({ round, index }) => ({ item: { ...round, waves: round.waves.toSpliced(index!, 1) }, selection: [] }),
);
