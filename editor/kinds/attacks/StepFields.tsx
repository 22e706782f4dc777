import { Minus, Plus } from 'lucide-react';
import { withValueAt } from '../../../content/data/path.ts';
import { MOST_VALUES } from '../../../content/kinds/attacks/formula.ts';
import type { Attack, Step } from '../../../content/kinds/attacks/schema.ts';
import { plainNumber } from '../../../content/kinds/attacks/step-words.ts';
import { type FormulaKey, holdersOf } from '../../../content/kinds/attacks/steps.ts';
import { nameAt, sortedIds } from '../../../content/pack/content.ts';
import { FieldProblems, FieldRow, Row } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { type FieldProps, useField } from '../../inspector/use-field.ts';
import { IconButton, Options, Select } from '../../ui/buttons.tsx';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import { FormulaRow } from './FormulaRow.tsx';
import { renameRoutine } from './script-edits.ts';

const CHANGES = {
  aim: { target: 'To the target', absolute: 'To a direction', own: 'By an angle', last: 'By so much a tick' },
  pace: { absolute: 'To', own: 'By', last: 'By so much a tick' },
};

/** A choice whose first option is written by leaving it out. */
function ChoiceRow({
  label,
  options,
  ...props
}: FieldProps & { label?: string; options?: Record<string, string> }) {
  const state = useField(props);
  const choices = Object.entries(options ?? state.optionLabels);
  const [usual] = choices[0]!;
  return (
    <Row label={label ?? state.label} help={state.help}>
      <Select
        aria-label={label ?? state.label}
        value={(state.value as string | undefined) ?? usual}
        onChange={({ target }) => state.set(target.value === usual ? undefined : target.value)}
      >
        <Options of={choices} />
      </Select>
    </Row>
  );
}

interface StepProps {
  address: string;
  attack: Attack;
  index: number;
}

function RunFields({ address, attack, index }: StepProps) {
  const { document } = useEditor();
  const content = useContent();
  const [steps, path] = [attack.script!, ['script', index]];
  const step = steps[index]!;
  const { values = [] } = step;
  const change = (label: string, changes: Partial<Step>) =>
    document.commit(label, { [address]: withValueAt(attack, path, { ...step, ...changes }) });
  function choose(chosen: string): void {
    const [sort, name] = [chosen[0], chosen.slice(1)];
    change('Change what is run', {
      attack: sort === 'a' ? name : undefined,
      routine: sort === 'r' ? name : undefined,
    });
  }
  const chosen =
    step.attack === undefined ? (step.routine === undefined ? '' : `r${step.routine}`) : `a${step.attack}`;
  return (
    <>
      <Row label="Runs" help="Another attack, a routine of this script, or the steps inside this one.">
        <Select aria-label="Runs" value={chosen} onChange={({ target }) => choose(target.value)}>
          <option value="">The steps inside it</option>
          {steps.flatMap(({ do: verb, routine }, at) =>
            verb === 'routine' ? (
              <option key={at} value={`r${routine}`}>
                {routine}
              </option>
            ) : (
              []
            ),
          )}
          <optgroup label="Attacks">
            <Options
              of={sortedIds(content.attacks).map((id) => [`a${id}`, nameAt(content, `attacks/${id}`)])}
            />
          </optgroup>
        </Select>
      </Row>
      {values.map((_, at) => (
        <FormulaRow
          key={at}
          address={address}
          path={[...path, 'values', at]}
          label={`Parameter ${at + 1}`}
          unit=""
          usual={0}
        />
      ))}
      <Row label="Parameters" help="What is run knows them as p1, p2 and so on.">
        <IconButton
          icon={Plus}
          label="Add a parameter"
          disabled={values.length >= MOST_VALUES}
          onClick={() => change('Add a parameter', { values: [...values, '0'] })}
        />
        <IconButton
          icon={Minus}
          label="Remove the last parameter"
          disabled={values.length === 0}
          onClick={() =>
            change('Remove a parameter', { values: values[1] ? values.slice(0, -1) : undefined })
          }
        />
      </Row>
      <FieldProblems address={address} path={[...path, 'routine']} />
      <FieldProblems address={address} path={[...path, 'attack']} />
    </>
  );
}

/** The fields that matter to one step. */
export function StepFields({ address, attack, index }: StepProps) {
  const [steps, path] = [attack.script!, ['script', index]];
  const step = steps[index]!;
  const at = (key: string) => ({ address, path: [...path, key] });
  const amount = (key: FormulaKey, unit: string, usual = 0, label?: string) => (
    <FormulaRow {...at(key)} unit={unit} usual={usual} label={label} />
  );
  const over = amount('ticks', 'ticks', 1, 'Over');
  const isAttackers = holdersOf(steps, index).every(
    (holder) => !['fire', 'routine'].includes(steps[holder]!.do),
  );
  const needsBullet = isAttackers && (
    <p className="note">This moves a bullet, so put it inside a Fire. An attacker is moved by its game.</p>
  );

  switch (step.do) {
    case 'fire':
      return (
        <>
          <ChoiceRow {...at('aim')} />
          {amount('degrees', '°')}
          <ChoiceRow {...at('pace')} />
          {amount('speed', 'px/s', step.pace ? 0 : attack.speed)}
          {amount('count', '', 1)}
          {plainNumber(step.count ?? '1') !== 1 && (
            <FormulaRow {...at('spread')} unit="°" usual={60} blank="a ring" />
          )}
          {amount('x', 'px')}
          {amount('y', 'px')}
          <Rows address={address} path={path} keys={['sprite', 'color', 'radius']} />
        </>
      );
    case 'wait':
      return amount('ticks', 'ticks', 1);
    case 'repeat':
      return amount('times', '', 1);
    case 'turn':
      return (
        <>
          <ChoiceRow {...at('aim')} label="Turns" options={CHANGES.aim} />
          {amount('degrees', '°')}
          {over}
          {needsBullet}
        </>
      );
    case 'speed':
    case 'accelerate':
      return (
        <>
          <ChoiceRow {...at('pace')} label="Changes" options={CHANGES.pace} />
          {step.do === 'speed' ? (
            amount('speed', 'px/s')
          ) : (
            <>
              {amount('x', 'px/s')}
              {amount('y', 'px/s')}
            </>
          )}
          {over}
          {needsBullet}
        </>
      );
    case 'follow':
      return (
        <>
          <FieldRow {...at('pattern')} />
          {needsBullet}
        </>
      );
    case 'run':
      return <RunFields address={address} attack={attack} index={index} />;
    case 'routine':
      return (
        <FieldRow
          {...at('routine')}
          adjust={(edited) => {
            const name = (edited as Attack).script![index]!.routine ?? '';
            const isTaken = steps.some(
              (other, each) => each !== index && other.do === 'routine' && other.routine === name,
            );
            return isTaken ? attack : { ...attack, script: renameRoutine(steps, step.routine ?? '', name) };
          }}
        />
      );
    case 'wall':
      return (
        needsBullet || (
          <p className="note">
            The bullet rebounds from the next wall or edge that it meets, and then goes on with its steps.
          </p>
        )
      );
    case 'vanish':
      return <p className="note">{isAttackers ? 'The attack ends here.' : 'The bullet is gone.'}</p>;
    case 'alongside':
      return <p className="note">The steps inside this one run at the same time as those after it.</p>;
  }
}
