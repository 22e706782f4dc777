// The fields of a kind or a group as they are declared: a line for each, which unfolds.

import { ArrowUp, ChevronRight, Plus, X } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { LIMITS } from '../../content/data/limits.ts';
import { labelOf, TYPE_LABELS } from '../../content/fields/declaration-help.ts';
import { FIELD_TYPES } from '../../content/fields/declaration.ts';
import { blankDraft, type FieldDraft, relabelled, reshaped } from '../document/field-drafts.ts';
import { IconButton, ignoreRepeatedClick, Select, Tick } from '../ui/buttons.tsx';
import { reordered } from '../ui/lists.ts';
import { type DraftProps, FieldForm, TextInput, wordsFor } from './FieldForm.tsx';

export function TypeChoice({ draft, onChange, depth }: DraftProps & { depth: number }) {
  return (
    <>
      <Select
        aria-label="Type"
        value={draft.type}
        onChange={({ target }) =>
          onChange(reshaped(draft, { isList: draft.isList, type: target.value as FieldDraft['type'] }))
        }
      >
        {FIELD_TYPES.map((type) => {
          const isTooDeep = type === 'group' && depth >= LIMITS.groupDepth;
          return (
            <option key={type} value={type} disabled={isTooDeep}>
              {TYPE_LABELS[type] + (isTooDeep ? ` (at most ${LIMITS.groupDepth} deep)` : '')}
            </option>
          );
        })}
      </Select>
      <Tick
        help={wordsFor('isList').help}
        checked={!!draft.isList}
        onChange={(isList) => onChange(reshaped(draft, { type: draft.type, isList }))}
      >
        A list
      </Tick>
    </>
  );
}

interface FieldListProps extends Pick<DraftProps, 'moreKinds'> {
  drafts: FieldDraft[];
  onChange: (drafts: FieldDraft[]) => void;
  /** The label of the group that has them, and how many groups lie around them. */
  group?: string;
  depth?: number;
  /** The key of the one that starts unfolded. */
  first?: string | undefined;
}

export function FieldList({ drafts, onChange, moreKinds, group, depth = 0, first }: FieldListProps) {
  const [open, setOpen] = useState(() => drafts.find(({ key, was }) => (was ? key === first : !group))?.id);
  const [added, setAdded] = useState<number>();
  function add(): void {
    const draft = blankDraft();
    onChange([...drafts, draft]);
    setOpen(draft.id);
    setAdded(draft.id);
  }
  // Enter ends one entry here, and not the whole dialog.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
  }
  return (
    <div className="field-list" onKeyDown={onKeyDown}>
      {drafts.map((draft, at) => {
        const name = labelOf(draft) || `field ${at + 1}`;
        const change = (next: FieldDraft) => onChange(drafts.with(at, next));
        const isOpen = open === draft.id;
        return (
          <div key={draft.id} data-open={isOpen || undefined}>
            <div role="group" aria-label={`${group ? `${group} field` : 'Field'} ${at + 1}`}>
              <div className="field-line">
                <IconButton
                  icon={ChevronRight}
                  label={`More about ${name}`}
                  aria-expanded={isOpen}
                  onClick={() => setOpen(isOpen ? undefined : draft.id)}
                />
                <TextInput
                  label="Label"
                  placeholder={labelOf(draft) || 'Label, such as Damage'}
                  value={draft.label}
                  autoFocus={draft.id === added}
                  onChange={(label) => change(relabelled(draft, label, drafts))}
                />
                <TextInput
                  label="Key"
                  placeholder="key"
                  isCode
                  value={draft.key}
                  onChange={(key) => change({ ...draft, key: key.trim(), proposesKey: !key && !draft.was })}
                />
                <TypeChoice
                  draft={draft}
                  depth={depth}
                  onChange={(next) => {
                    change(next);
                    setOpen(draft.id);
                  }}
                />
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${name} up`}
                  disabled={at === 0}
                  onClick={() => onChange(reordered(drafts, at, at - 1))}
                />
                <IconButton
                  icon={X}
                  label={`Remove ${name}`}
                  onClickCapture={ignoreRepeatedClick}
                  onClick={() => onChange(drafts.toSpliced(at, 1))}
                />
              </div>
              {isOpen && (
                <div className="field-more">
                  <FieldForm draft={draft} onChange={change} moreKinds={moreKinds} />
                </div>
              )}
            </div>
            {draft.type === 'group' && (
              <FieldList
                drafts={draft.fields}
                onChange={(fields) => change({ ...draft, fields })}
                moreKinds={moreKinds}
                group={name}
                depth={depth + 1}
              />
            )}
          </div>
        );
      })}
      <button type="button" className="button small quiet dim" onClick={add}>
        <Plus /> Add a field{group && ` to ${group}`}
      </button>
    </div>
  );
}
