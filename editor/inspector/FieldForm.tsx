// The parts of a declaration that depend on its type, and its default in the control that items will have.

import { useState } from 'react';
import { isSame } from '../../content/data/path.ts';
import { declarationHelp, helpOf } from '../../content/fields/declaration-help.ts';
import { declaredField, LARGEST_NUMBER } from '../../content/fields/declaration.ts';
import { kindNames } from '../../content/pack/content.ts';
import { declarationOf, type FieldDraft, PARTS_BY_TYPE } from '../document/field-drafts.ts';
import { Options, Select, Tick } from '../ui/buttons.tsx';
import { useKinds } from '../ui/editor-context.ts';
import { useHelp } from '../ui/help.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { filled } from './declared-state.ts';
import { DeclaredValue } from './DeclaredField.tsx';
import { Row } from './FieldRow.tsx';

const PART_HELP = declarationHelp();

export const wordsFor = (part: string) => ({ label: PART_HELP[part]![0], help: PART_HELP[part]![1] });

const ANY_NUMBER = { min: -LARGEST_NUMBER, max: LARGEST_NUMBER, unit: '', whole: false };

export interface DraftProps {
  draft: FieldDraft;
  onChange: (draft: FieldDraft) => void;
  /** Kinds to refer to that the project does not have yet, with their names. */
  moreKinds?: Record<string, string> | undefined;
}

interface TextInputProps {
  label: string;
  value: string | undefined;
  onChange: (text: string) => void;
  placeholder?: string | undefined;
  maxLength?: number;
  isCode?: boolean;
  autoFocus?: boolean | undefined;
}

export function TextInput({ label, value = '', onChange, isCode, maxLength = 200, ...rest }: TextInputProps) {
  return (
    <label className="input">
      <input
        aria-label={label}
        {...useHelp()}
        className={isCode ? 'code' : undefined}
        autoComplete="off"
        spellCheck={false}
        maxLength={maxLength}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
    </label>
  );
}

function DefaultRow({ draft, onChange }: DraftProps) {
  const [before, setBefore] = useState<FieldDraft>();
  const set = (value: unknown) => onChange({ ...draft, default: value });
  const field = declaredField(declarationOf({ ...draft, default: undefined }), 0);
  const state = filled({
    ...wordsFor('default'),
    field,
    optionLabels: helpOf(draft)[2] as Record<string, string>,
    value: draft.default,
    stepLabel: '',
    editor: () => () => ({}),
    set,
    type(value) {
      setBefore((first) => first ?? draft);
      set(value);
    },
    endTyping(how) {
      // A drag keeps the functions that it began with, and so the draft as it was.
      if (how === 'cancel') onChange(before ?? draft);
      setBefore(undefined);
    },
  });
  return <DeclaredValue state={state} />;
}

function OptionsRow({ draft, onChange }: DraftProps) {
  const optionsIn = (text: string) =>
    [...new Set(text.split(',').map((option) => option.trim()))].filter(Boolean);
  function change(text: string): void {
    const options = optionsIn(text);
    // The default keeps its place in the list while its word is being retyped.
    const follow = (option: unknown) =>
      options.includes(option as string) ? option : options[draft.options?.indexOf(option as string) ?? -1];
    const kept = Array.isArray(draft.default)
      ? draft.default.map(follow).filter(Boolean)
      : follow(draft.default);
    onChange({ ...draft, options, default: kept });
  }
  return (
    <Row {...wordsFor('options')}>
      <label className="input">
        <input
          aria-label="Options"
          aria-description={wordsFor('options').help}
          placeholder="with commas between them"
          spellCheck={false}
          defaultValue={draft.options?.join(', ')}
          onChange={({ target }) => change(target.value)}
        />
      </label>
    </Row>
  );
}

/** `lacksDefault` is for a custom field that stays absent until it is set. */
export function FieldForm({
  draft,
  onChange,
  moreKinds,
  lacksDefault,
}: DraftProps & { lacksDefault?: boolean }) {
  const kinds = useKinds();
  const has = (part: keyof FieldDraft) => PARTS_BY_TYPE[draft.type]?.some((each) => each === part);
  const set = (parts: Partial<FieldDraft>) => onChange({ ...draft, ...parts });
  const targets = {
    '': 'Any item',
    // An add-on may refer to a kind of its base.
    ...(draft.kind && { [draft.kind]: draft.kind }),
    ...Object.fromEntries(
      kindNames(kinds).flatMap((kind) => (kinds[kind].declares ? [] : [[kind, kinds[kind].plural]])),
    ),
    ...moreKinds,
  } as Record<string, string>;
  return (
    <>
      {has('min') && (
        <Row label="Range" help="The least and the greatest number. Empty the second for no limit.">
          <div className="pair">
            <NumberInput
              label="From"
              value={draft.min ?? 0}
              range={ANY_NUMBER}
              suffix="to"
              onChange={(min) => set({ min })}
            />
            <NumberInput
              label="To"
              value={draft.max ?? LARGEST_NUMBER}
              range={ANY_NUMBER}
              suffix={draft.unit ?? ''}
              blank={{ value: LARGEST_NUMBER, text: 'no limit' }}
              onChange={(max) => set({ max: max < LARGEST_NUMBER || 'on' in draft ? max : undefined })}
            />
          </div>
        </Row>
      )}
      {has('unit') && (
        <Row {...wordsFor('unit')}>
          <div className="pair">
            <TextInput
              label="Unit"
              value={draft.unit}
              placeholder={draft.type === 'point' ? 'px' : 'such as s, % or px'}
              onChange={(unit) => set({ unit: unit.trim() || undefined })}
            />
            <Tick
              help={wordsFor('whole').help}
              checked={!!draft.whole}
              onChange={(whole) => set({ whole: whole || undefined })}
            >
              Whole numbers
            </Tick>
          </div>
        </Row>
      )}
      {has('isCode') && (
        <Row label="Translation" help={wordsFor('isCode').help}>
          <Tick
            help={wordsFor('isCode').help}
            checked={!!draft.isCode}
            onChange={(isCode) => set({ isCode: isCode || undefined })}
          >
            {wordsFor('isCode').label}
          </Tick>
        </Row>
      )}
      {has('options') && <OptionsRow draft={draft} onChange={onChange} />}
      {has('kind') && (
        <Row label="Refers to" help="The kind of item that it names.">
          <Select
            aria-label="Refers to"
            value={draft.kind ?? ''}
            onChange={({ target }) => set({ kind: target.value || undefined, default: undefined })}
          >
            <Options of={Object.entries(targets)} />
          </Select>
        </Row>
      )}
      {draft.type !== 'group' && !lacksDefault && (draft.type !== 'choice' || draft.options?.[0]) && (
        <DefaultRow draft={draft} onChange={onChange} />
      )}
      {draft.type === 'group' && !!draft.default && !isSame(draft.default, draft.isList ? [] : {}) && (
        <Row {...wordsFor('default')}>
          <button type="button" className="button small" onClick={() => set({ default: undefined })}>
            Clear the default that its file gives it
          </button>
        </Row>
      )}
      <Row {...wordsFor('help')}>
        <TextInput
          label="Help"
          value={draft.help}
          maxLength={2000}
          onChange={(help) => set({ help: help || undefined })}
        />
      </Row>
    </>
  );
}
