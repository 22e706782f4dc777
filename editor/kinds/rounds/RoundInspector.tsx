import { nameAt } from '../../../content/pack/content.ts';
import { ActionButton } from '../../actions/action.tsx';
import { FieldProblems } from '../../inspector/FieldRow.tsx';
import { keysAt, Rows, Sections } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { useContent, useEditor, useSelection } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Clearance } from '../waves/Clearance.tsx';
import { addWave, selectedWave, waveKey } from '../waves/wave-edits.ts';
import { removeWave, repeatWave } from './actions.ts';

export function RoundInspector({ address, id }: ItemProps) {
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
        {wave === undefined && round.waves.length > 0 && (
          <p className="note">
            {round.waves.length > 0
              ? 'Select a wave on the timeline to edit it.'
              : 'None yet. Each wave flies one pattern.'}
          </p>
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
          {patterns.map((pattern) => (
            <option key={pattern.id} value={pattern.id}>
              {pattern.name}
            </option>
          ))}
        </select>
      </Section>
      <Clearance play={address} />
      <Sections
        address={address}
        keys={keysAt(address).filter((key) => key !== 'waves')}
        folded={['timing', 'sounds', 'look', 'laterCycles', 'streak']}
      />
    </>
  );
}
