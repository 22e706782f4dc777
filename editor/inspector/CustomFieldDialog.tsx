import { useMemo, useState } from 'react';
import { MANIFEST, own } from '../../content/data/address.ts';
import { isError } from '../../content/data/problem.ts';
import { capitalised, counted } from '../../content/data/words.ts';
import { labelOf } from '../../content/fields/declaration-help.ts';
import { declaredField } from '../../content/fields/declaration.ts';
import { defaultOf } from '../../content/fields/defaults.ts';
import { kindNames } from '../../content/pack/content.ts';
import { declarationFaults } from '../../content/pack/declaration-faults.ts';
import { customPartsOf } from '../../content/pack/declared.ts';
import { type CustomField, customFieldSchema } from '../../content/pack/manifest.ts';
import { itemProblems, validateItem } from '../../content/pack/validate.ts';
import type { Project } from '../../content/project/project.ts';
import { settledDeclaration } from '../document/carrier.ts';
import { declareField } from '../document/declaration-edits.ts';
import {
  blankDraft,
  declarationOf,
  draftOf,
  faultInWords,
  type FieldDraft,
  relabelled,
} from '../document/field-drafts.ts';
import { Options, Select, Tick } from '../ui/buttons.tsx';
import { useEditor } from '../ui/editor-context.ts';
import { Consequences } from './Consequences.tsx';
import { DeclarationForm } from './declarations.tsx';
import { firstValue } from './declared-state.ts';
import { FieldForm, TextInput, wordsFor } from './FieldForm.tsx';
import { FieldList, TypeChoice } from './FieldList.tsx';
import { Row } from './FieldRow.tsx';

type Holder = Pick<CustomField, 'on' | 'marker'>;

/** One of each list in an item that takes custom fields, and all of them. */
export const PART_NAMES: Record<string, [one: string, all: string]> = {
  markers: ['marker', 'markers'],
  doors: ['door', 'doors'],
  entries: ['row', 'table rows'],
  zones: ['zone', 'zones'],
  waves: ['wave', 'waves'],
};

export const holdersName = ({ on, marker }: Holder): string =>
  `${marker} ${own(PART_NAMES, on)?.[1] ?? on}`.trim();

function faultIn(project: Project, draft: FieldDraft & Holder): string | undefined {
  const { kinds, manifest } = project;
  const customFields = [settledDeclaration(project, draft)];
  const { item, problems } = validateItem(kinds, MANIFEST, { customFields });
  const [fault] = item
    ? [
        ...declarationFaults(customFields, ['fields']),
        ...itemProblems(kinds, MANIFEST, item, manifest).filter(isError),
      ]
    : problems;
  if (fault) return faultInWords(customFields, fault);
  if (draft.on === 'markers' && !draft.marker) return 'Name the type of marker that has it.';
  const isTaken = manifest.customFields.some(
    (other) =>
      other !== draft.was &&
      other.on === draft.on &&
      other.marker === draft.marker &&
      other.key === draft.key,
  );
  return isTaken ? 'There is already a field with that key.' : undefined;
}

/** With no index, it adds one on what `place` names. */
export function CustomFieldDialog({ index, place }: { index?: number; place?: Holder }) {
  const { document } = useEditor();
  const [{ project }] = useState(document.state);
  const { kinds, manifest, items } = project;
  const old = manifest.customFields[index ?? -1];
  const at = old ? index! : manifest.customFields.length;
  const [draft, setDraft] = useState(
    () =>
      (old
        ? draftOf(old)
        : { ...customFieldSchema.parse({ ...place, key: 'a' }), ...blankDraft() }) as FieldDraft & Holder,
  );
  const [hasDefault, setHasDefault] = useState(old?.default !== undefined);
  // What a custom field's file leaves out is a greatest number of 100.
  const change = (next: FieldDraft) => setDraft({ ...draft, ...next, max: next.max ?? 100 });
  const settled = useMemo(() => {
    const field = declaredField(declarationOf(draft), 0);
    const fallback =
      draft.type === 'group' && !draft.isList ? {} : (defaultOf(field) ?? firstValue(field, items));
    return { ...draft, default: hasDefault ? (draft.default ?? fallback) : undefined };
  }, [draft, hasDefault, items]);
  const fault = faultIn(project, settled);
  const saving = useMemo(
    () => (fault ? undefined : declareField(project, at, settled)),
    [project, at, settled, fault],
  );
  const deleting = useMemo(() => old && declareField(project, at, undefined), [project, at, old]);
  const values = deleting?.consequences[0]?.values.length;
  const holders: (readonly [string, string])[] = [
    ...kindNames(kinds).flatMap((kind) =>
      (kinds[kind].declares || kinds[kind].isOwn) && kind !== place?.on
        ? []
        : [[kind, kinds[kind].plural] as const],
    ),
    ...customPartsOf(kinds).map((on): [string, string] => [
      on,
      on === 'markers' ? 'Markers of one type' : capitalised(holdersName({ on, marker: '' })),
    ]),
  ];
  return (
    <DeclarationForm
      what="custom field"
      isNew={!old}
      isWide={draft.type === 'group'}
      fault={fault ?? false}
      uses={values ? counted(values, 'value') : ''}
      edits={(isKept) => (isKept ? saving : deleting)!.edits}
    >
      <Row {...wordsFor('label')}>
        <TextInput
          label="Label"
          value={draft.label}
          onChange={(label) => change(relabelled(draft, label, []))}
        />
      </Row>
      <Row {...wordsFor('key')}>
        <TextInput
          label="Key"
          isCode
          value={draft.key}
          onChange={(key) => change({ ...draft, key: key.trim(), proposesKey: !key && !old })}
        />
      </Row>
      {!old && (
        <Row label="On" help="What has the field.">
          <Select
            aria-label="On"
            value={draft.on}
            onChange={({ target }) => setDraft({ ...draft, on: target.value, marker: '' })}
          >
            <Options of={holders} />
          </Select>
        </Row>
      )}
      {!old && draft.on === 'markers' && (
        <Row label="Marker type" help="The type of marker that has it.">
          <TextInput
            label="Marker type"
            value={draft.marker}
            onChange={(marker) => setDraft({ ...draft, marker })}
          />
        </Row>
      )}
      <Row {...wordsFor('type')}>
        <div className="pair">
          <TypeChoice draft={draft} onChange={change} depth={0} />
          <Tick
            help="With none, the field is absent until it is set."
            checked={hasDefault}
            onChange={setHasDefault}
          >
            Has a default
          </Tick>
        </div>
      </Row>
      <FieldForm
        draft={{ ...draft, default: settled.default }}
        onChange={change}
        lacksDefault={!hasDefault}
      />
      {draft.type === 'group' && (
        <FieldList
          drafts={draft.fields}
          onChange={(fields) => change({ ...draft, fields })}
          group={labelOf(draft) || 'the group'}
          depth={1}
        />
      )}
      <Consequences consequences={saving?.consequences ?? []} />
    </DeclarationForm>
  );
}
