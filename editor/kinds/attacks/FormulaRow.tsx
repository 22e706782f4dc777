import { omit } from 'es-toolkit';
import { Variable, X } from 'lucide-react';
import { type PointerEvent, useState } from 'react';
import { FieldControl, FieldProblems, Row } from '../../inspector/FieldRow.tsx';
import { type FieldProps, useField } from '../../inspector/use-field.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { dragToEdit } from '../../ui/drag.ts';
import { useEditor } from '../../ui/editor-context.ts';
import { Menu } from '../../ui/menu.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { formulaOf, nudged, termsOf } from './formula-terms.ts';

/** For the menu, and for a term's row. */
const NAMES: Record<string, [string, string]> = {
  rank: ['Grow with rank', 'per rank'],
  chance: ['Vary by chance', 'by chance'],
  i: ['Grow with each repeat', 'per repeat'],
  j: ['Grow with the outer repeat', 'per outer'],
  p1: ['Add parameter 1', 'per p1'],
  p2: ['Add parameter 2', 'per p2'],
};

interface FormulaRowProps extends FieldProps {
  label?: string | undefined;
  unit: string;
  /** What it comes to when it is left out. */
  usual: number;
  /** For one that means something else when it is left out: the words for that. */
  blank?: string;
}

/** A number, with a row for each thing that it depends on. Any other formula is typed. */
export function FormulaRow({ label: given, unit, usual, blank, ...props }: FormulaRowProps) {
  const { document } = useEditor();
  const state = useField(props);
  const [isTyping, setTyping] = useState(false);
  const label = given ?? state.label;
  const formula = (state.value as string | undefined) ?? `${usual}`;
  const terms = isTyping ? undefined : termsOf(formula);
  const range = { min: -1e6, max: 1e6, unit, whole: false };
  const setTerm = (name: string, value: number) => state.set(formulaOf({ ...terms, [name]: value }));
  const without = (name: string) => state.set(formulaOf(omit(terms!, [name])));
  const isBlank = !!blank && state.value === undefined;

  const drag = (press: PointerEvent<HTMLElement>) =>
    dragToEdit(press, document, state.stepLabel, () => {
      const edit = state.editor();
      return ({ x }, { shiftKey }) => [edit(nudged(formula, (x / 3) * (shiftKey ? 10 : 1)))];
    });
  const entries = () => [
    ...Object.entries(NAMES).map(([name, [words]]) => ({
      label: words,
      disabled: !terms,
      checked: !!terms && name in terms,
      choose: () =>
        name in terms!
          ? without(name)
          : setTerm(name, name[0] === 'p' ? 1 : Math.max(1, Math.round(Math.abs(terms!['']! || 40) / 4))),
    })),
    'separator' as const,
    {
      label: 'Type a formula',
      checked: !terms,
      disabled: !termsOf(formula),
      choose: () => setTyping(!isTyping),
    },
  ];

  return (
    <>
      <Row label={label} help={state.help} onLabelPress={drag}>
        <div className="with-button">
          {terms ? (
            <NumberInput
              label={label}
              value={isBlank ? Infinity : terms['']!}
              range={range}
              blank={blank ? { value: Infinity, text: blank } : undefined}
              onChange={(value) =>
                value === Infinity
                  ? state.set(undefined)
                  : setTerm('', isBlank && value === range.max ? usual : value)
              }
            />
          ) : (
            <FieldControl {...props} label={label} />
          )}
          <Menu entries={entries}>
            <IconButton icon={Variable} label={`Vary ${label.toLowerCase()}`} />
          </Menu>
        </div>
      </Row>
      {Object.entries(terms ?? {})
        .filter(([name]) => name)
        .map(([name, value]) => {
          const words = NAMES[name]?.[1] ?? `per ${name}`;
          return (
            <Row key={name} label={`+ ${words}`} help={`This times ${name} is added.`}>
              <div className="with-button">
                <NumberInput
                  label={`${label} ${words}`}
                  value={value}
                  range={range}
                  onChange={(next) => setTerm(name, next)}
                />
                <IconButton
                  icon={X}
                  label={`Remove ${label.toLowerCase()} ${words}`}
                  onClick={() => without(name)}
                />
              </div>
            </Row>
          );
        })}
      <FieldProblems {...props} />
    </>
  );
}
