import './script.css';
import { Plus, WandSparkles } from 'lucide-react';
import type { CSSProperties, PointerEvent } from 'react';
import { SCRIPT_PRESETS } from '../../../content/kinds/attacks/presets.ts';
import { stepWords, VERB_LABELS } from '../../../content/kinds/attacks/step-words.ts';
import { depthOf, HOLDS_STEPS, type Verb } from '../../../content/kinds/attacks/steps.ts';
import { clamp } from '../../../content/math/vector.ts';
import { ActionButton } from '../../actions/action.tsx';
import { FieldProblems } from '../../inspector/FieldRow.tsx';
import { SeverityIcon } from '../../inspector/ProblemList.tsx';
import { Section } from '../../inspector/Section.tsx';
import { dragToEdit } from '../../ui/drag.ts';
import { useContent, useEditor, useProblems, useSelection } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Menu } from '../../ui/menu.tsx';
import { stepActions } from './script-actions.ts';
import { addStep, moveStep, selectedStep, stepKey } from './script-edits.ts';
import { StepFields } from './StepFields.tsx';

/** As in script.css. */
const INDENT_PX = 14;

/** The steps of a script, nested, and under them the fields of the one that is selected. */
export function ScriptOutline({ address, id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const problems = useProblems().filter(({ item }) => item === address);
  const attack = content.attacks[id]!;
  const { script: steps = [] } = attack;
  const index = selectedStep(steps, useSelection());
  const chosen = steps[index ?? -1];

  const additions = (isInside: boolean) => () =>
    (Object.keys(VERB_LABELS) as Verb[]).map((verb) => {
      const added = addStep(steps, verb, index, isInside);
      return {
        label: VERB_LABELS[verb],
        disabled: !added,
        choose: () =>
          document.commit(
            'Add a step',
            { [address]: { ...attack, script: added![0] } },
            { selection: [stepKey(added![1])] },
          ),
      };
    });
  const presets = () =>
    Object.entries(SCRIPT_PRESETS).map(([label, make]) => ({
      label,
      choose: () =>
        document.commit(
          `Start from ${label.toLowerCase()}`,
          { [address]: { ...attack, script: make(content.field) } },
          { selection: [] },
        ),
    }));

  function drag(press: PointerEvent<HTMLElement>, from: number): void {
    const { height } = press.currentTarget.getBoundingClientRect();
    dragToEdit(press, document, 'Move a step', () => {
      document.select([stepKey(from)]);
      const before = document.state.project.items.attacks[id]!;
      return ({ x, y }) => {
        const rows = Math.round(y / height);
        const gap = clamp(from + rows + (rows > 0 ? 1 : 0), 0, steps.length);
        const [script, at] = moveStep(
          before.script!,
          from,
          gap,
          depthOf(steps[from]) + Math.round(x / INDENT_PX / 2),
        ) ?? [before.script!, from];
        return [{ [address]: { ...before, script } }, { selection: [stepKey(at)] }];
      };
    });
  }

  return (
    <>
      <Section
        title="Steps"
        aside={
          <Menu entries={presets}>
            <button type="button" className="button small" title="Replaces these steps.">
              <WandSparkles /> Presets
            </button>
          </Menu>
        }
      >
        <FieldProblems address={address} path={['script']} />
        <ol className="steps" aria-label="Steps">
          {steps.map((step, at) => {
            const problem = problems.find(({ path }) => path.startsWith(stepKey(at)));
            const words = stepWords(step, content);
            return (
              <li key={at} style={{ '--depth': depthOf(step) } as CSSProperties}>
                <button
                  type="button"
                  title={words}
                  aria-current={at === index}
                  onPointerDown={(press) => drag(press, at)}
                  onClick={({ detail }) => detail === 0 && document.select([stepKey(at)])}
                >
                  {step.do === 'fire' && <i style={{ background: step.color ?? attack.color }} />}
                  <span className="grow">{words}</span>
                  {problem && <SeverityIcon severity={problem.severity} />}
                </button>
              </li>
            );
          })}
        </ol>
        <div className="step-buttons">
          <Menu entries={additions(false)}>
            <button type="button" className="button small">
              <Plus /> {chosen ? 'Add after' : 'Add a step'}
            </button>
          </Menu>
          {chosen && HOLDS_STEPS.includes(chosen.do) && (
            <Menu entries={additions(true)}>
              <button type="button" className="button small">
                <Plus /> {chosen.do === 'fire' ? 'Add to its bullet' : 'Add inside'}
              </button>
            </Menu>
          )}
        </div>
      </Section>
      {chosen && (
        <Section
          title={VERB_LABELS[chosen.do]}
          label="Step"
          aside={stepActions.map((action) => (
            <ActionButton key={action.label} action={action} />
          ))}
        >
          <StepFields key={index} address={address} attack={attack} index={index!} />
          <FieldProblems address={address} path={['script', index!]} />
          <FieldProblems address={address} path={['script', index!, 'depth']} />
        </Section>
      )}
    </>
  );
}
