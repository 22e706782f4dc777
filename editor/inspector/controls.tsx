// The control for each type of field.

import { X } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { own } from '../../content/data/address.ts';
import type { Field } from '../../content/fields/fields.ts';
import { roundTo, type Size } from '../../content/math/vector.ts';
import { manifestOf } from '../../content/project/project.ts';
import { IconButton, Options, Segmented, Select } from '../ui/buttons.tsx';
import { useDocument } from '../ui/editor-context.ts';
import { useHelp } from '../ui/help.tsx';
import { Fault } from '../ui/notices.tsx';
import { NumberInput, type NumberRange } from '../ui/NumberInput.tsx';
import { type FieldProps, type FieldState, useField } from './use-field.ts';

/** Fractions of the field are shown in pixels. `factor` leads from the stored number to the shown one. */
export function shownRange(
  range: NumberRange,
  key: unknown,
  field: Size,
): { range: NumberRange; factor: number } {
  if (range.unit !== 'field') return { range, factor: 1 };
  const factor = key === 'y' ? field.height : field.width;
  return { range: { ...range, min: range.min * factor, max: range.max * factor, unit: 'px' }, factor };
}

export const stored = (shown: number, factor: number): number => roundTo(shown / factor, 1e6);

export function NumberControl({
  label,
  suffix,
  ...props
}: FieldProps & { label?: string; suffix?: string | undefined }) {
  const state = useField(props);
  const field = useDocument(({ project }) => manifestOf(project).field);
  const { range, factor } = shownRange(state.field as NumberRange, props.path.at(-1), field);
  const blank =
    state.field.optional && !state.field.isDeclared ? { value: range.min - 1, text: 'Not set' } : undefined;
  return (
    <NumberInput
      label={label ?? state.label}
      value={state.value === undefined ? (blank?.value ?? NaN) : (state.value as number) * factor}
      range={range}
      suffix={suffix}
      blank={blank}
      onChange={(value) => state.set(value === blank?.value ? undefined : stored(value, factor))}
    />
  );
}

/** Text shows in the game as it is typed. Text that must have a certain form is taken on Enter or on leaving. */
export function TextControl({ state }: { state: FieldState }) {
  const described = useHelp();
  const { expected, pattern, maxLength, optional } = state.field as Field & { type: 'text' };
  const [typed, setTyped] = useState<string>();
  const fault =
    typed !== undefined && !(optional && !typed.trim()) && pattern?.test(typed.trim()) === false
      ? `This must be ${expected}.`
      : '';

  function finish(): void {
    if (fault) return;
    if (pattern && typed !== undefined) state.set(optional ? typed.trim() || undefined : typed.trim());
    state.endTyping('finish');
    setTyped(undefined);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    if (event.key === 'Escape') {
      state.endTyping('cancel');
      flushSync(() => setTyped(undefined));
    }
    if (event.key === 'Escape' || !fault) event.currentTarget.blur();
  }

  return (
    <>
      <label className="input">
        <input
          // A form with a faulty field cannot be submitted.
          ref={(input) => input?.setCustomValidity(fault)}
          aria-label={state.label}
          {...described}
          maxLength={maxLength}
          placeholder={state.optionLabels.unset}
          spellCheck={false}
          data-editing={typed === undefined ? undefined : true}
          data-follows-history
          value={typed ?? (state.value as string | undefined) ?? ''}
          onChange={({ target }) => {
            setTyped(target.value);
            if (!pattern) state.type(target.value);
          }}
          onBlur={finish}
          onKeyDown={onKeyDown}
        />
      </label>
      <Fault className="field-problem">{fault}</Fault>
    </>
  );
}

/** Text that may be long, such as a quest's. It grows with its lines: Shift and Enter start one, and Enter alone ends the typing. */
export function ProseControl({ state }: { state: FieldState }) {
  const [isTyping, setTyping] = useState(false);
  const text = state.value as string;
  function end(how: 'finish' | 'cancel'): void {
    if (isTyping) state.endTyping(how);
    setTyping(false);
  }
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.key !== 'Escape' && (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing))
      return;
    event.preventDefault();
    flushSync(() => end(event.key === 'Escape' ? 'cancel' : 'finish'));
    event.currentTarget.blur();
  }
  return (
    <textarea
      aria-label={state.label}
      {...useHelp()}
      className="prose"
      rows={text.split('\n').length}
      maxLength={(state.field as Field & { type: 'text' }).maxLength}
      data-editing={isTyping || undefined}
      data-follows-history
      value={text}
      onChange={({ target }) => {
        setTyping(true);
        state.type(target.value);
      }}
      onBlur={() => end('finish')}
      onKeyDown={onKeyDown}
    />
  );
}

/** A list of words on one line, with commas between them. */
export function TagsControl({ state }: { state: FieldState }) {
  const asText: FieldState = {
    ...state,
    field: { type: 'text', maxLength: 2000, pattern: /^/ },
    value: ((state.value ?? []) as string[]).join(', '),
    set: (text) =>
      state.set([...new Set((text as string).split(/[,;]/).map((tag) => tag.trim()))].filter(Boolean)),
  };
  return <TextControl state={asText} />;
}

/** A list of texts, one to a line. */
export function LinesControl({ state }: { state: FieldState }) {
  const described = useHelp();
  const lines = state.value as string[];
  return (
    <textarea
      aria-label={state.label}
      {...described}
      className="code"
      rows={Math.min(Math.max(lines.length, 1), 24)}
      wrap="off"
      spellCheck={false}
      value={lines.join('\n')}
      onChange={({ target }) =>
        state.type(
          target.value || (state.field as Field & { type: 'list' }).min > 0 ? target.value.split('\n') : [],
        )
      }
      onBlur={() => state.endTyping('finish')}
      onKeyDown={({ key }) => key === 'Escape' && state.endTyping('cancel')}
    />
  );
}

export const FlagControl = ({ state }: { state: FieldState }) => (
  <input
    type="checkbox"
    aria-label={state.label}
    {...useHelp()}
    checked={state.value as boolean}
    onChange={({ target }) => state.set(target.checked)}
  />
);

export function ColorControl({ state }: { state: FieldState }) {
  const described = useHelp();
  const value = state.value as string | undefined;
  return (
    <div className="with-button">
      <label className="input color" data-unset={!value || undefined}>
        <input
          type="color"
          aria-label={state.label}
          {...described}
          value={value ?? '#000000'}
          onChange={({ target }) => state.type(target.value)}
          onBlur={() => state.endTyping('finish')}
        />
        <span>{value ?? 'None'}</span>
      </label>
      {state.field.optional && value && (
        <IconButton icon={X} label={`No ${state.label.toLowerCase()}`} onClick={() => state.set(undefined)} />
      )}
    </div>
  );
}

/** As many as fit side by side in a row. */
const SEGMENTED_LETTERS = 34;

export function ChoiceControl({ state, isCompact }: { state: FieldState; isCompact: boolean }) {
  const options = (state.field as Field & { type: 'choice' }).options.map((value) => ({
    value,
    label: own(state.optionLabels, value) ?? value,
  }));
  if (
    options.length <= 4 &&
    !isCompact &&
    options.map(({ label }) => label).join('').length <= SEGMENTED_LETTERS
  )
    return (
      <Segmented label={state.label} value={state.value as string} options={options} onChange={state.set} />
    );
  return (
    <Select
      aria-label={state.label}
      value={state.value as string}
      onChange={({ target }) => state.set(target.value)}
    >
      {!options.some(({ value }) => value === state.value) && (
        <option value={state.value as string}>{state.value as string} (unknown)</option>
      )}
      <Options of={options.map(({ value, label }) => [value, label])} />
    </Select>
  );
}
