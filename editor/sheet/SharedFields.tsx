// The inspector of several items: the fields that they all have, each edited for all at once.

import { groupBy } from 'es-toolkit';
import { type KeyboardEvent, useMemo, useState } from 'react';
import { type Address, splitAddress } from '../../content/data/address.ts';
import { isSame } from '../../content/data/path.ts';
import { allItems, type KindName, nameAt } from '../../content/pack/content.ts';
import type { Project } from '../../content/project/project.ts';
import { Row } from '../inspector/FieldRow.tsx';
import { Section } from '../inspector/Section.tsx';
import { Options, Select } from '../ui/buttons.tsx';
import { useDocument, useEditor, useRunningEdit } from '../ui/editor-context.ts';
import { useHelp } from '../ui/help.tsx';
import { isHiddenField } from '../ui/hidden.ts';
import { Fault } from '../ui/notices.tsx';
import { type CellEdit, describeFaults, type FieldCell, planEdits, typedEdits } from './cell-edits.ts';
import { editableText } from './cell-text.ts';
import { fieldValue, type Source, valueText } from './cells.ts';
import { type FieldColumn, fieldColumns } from './columns.ts';
import { hasEntries } from './field-tree.ts';
import { holderOf, itemOf, rowAt } from './rows.ts';

/** Whether one value can mean the same in both. Their ranges may differ. */
const isAlike = (a: FieldColumn, b: FieldColumn): boolean =>
  a.key === b.key &&
  a.unit === b.unit &&
  (a.field.type === 'number' || a.field.type === 'text'
    ? a.field.type === b.field.type
    : isSame({ ...a.field, default: undefined }, { ...b.field, default: undefined }));

/** For each field that all the items have, its cell in each of them. */
export function sharedCells(project: Project, addresses: readonly Address[]): FieldCell[][] {
  const rows = addresses.map(splitAddress).map(({ kind, id }) => rowAt(kind as KindName, id));
  const byKind = new Map(
    [...new Set(rows.map(({ kind }) => kind))].map((kind) => [
      kind,
      fieldColumns(project, { kind, list: '' }).filter(
        ({ key, node }) => key !== 'name' && !hasEntries(node) && !isHiddenField(project, kind, node.keys),
      ),
    ]),
  );
  return byKind.get(rows[0]!.kind)!.flatMap((first) => {
    const alike = new Map(
      [...byKind].map(([kind, columns]) => [kind, columns.find((each) => isAlike(first, each))]),
    );
    return [...alike.values()].every(Boolean)
      ? [rows.map((row) => ({ row, column: alike.get(row.kind)! }))]
      : [];
  });
}

function TypedControl({
  label,
  text,
  placeholder,
  unit,
  fault,
  take,
}: {
  label: string;
  text: string;
  placeholder: string;
  unit: string;
  fault: string;
  /** Tells whether it was taken. With nothing, the typing is given up. */
  take: (typed?: string) => boolean;
}) {
  const [typed, setTyped] = useState<string>();
  const finish = (given?: string) => take(given) && setTyped(undefined);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    finish(event.key === 'Enter' ? typed : undefined);
  }
  return (
    <label className="input">
      <input
        aria-label={label}
        {...useHelp()}
        aria-invalid={!!fault}
        autoComplete="off"
        spellCheck={false}
        placeholder={placeholder}
        data-editing={typed === undefined ? undefined : true}
        data-follows-history
        value={typed ?? text}
        onChange={({ target }) => setTyped(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={() => finish(typed)}
        onKeyDown={onKeyDown}
      />
      {unit && <span className="unit">{unit}</span>}
    </label>
  );
}

function choicesFor(project: Project, { field, node }: FieldColumn): [string, string][] {
  if (field.type === 'choice')
    return field.options.map((option) => [option, valueText(project, field, node, option)]);
  const kind = field.type === 'reference' && field.kind;
  return allItems(project.kinds, project.items)
    .filter(([address]) => !kind || address.startsWith(`${kind}/`))
    .map(([address]): [string, string] => {
      const name = nameAt(project.items, address);
      return kind ? [splitAddress(address).id, name] : [address, `${name} (${splitAddress(address).kind})`];
    })
    .sort((a, b) => a[1].localeCompare(b[1]));
}

/** No id, address or option can be this. */
const MIXED = '\n';

function SharedRow({ project, cells }: { project: Project; cells: FieldCell[] }) {
  const { document } = useEditor();
  const { column } = cells[0]!;
  const { field, label } = column;
  const step = `Change ${label.toLowerCase()} of ${cells.length} items`;
  const sliding = useRunningEdit(step);
  const [fault, setFault] = useState('');
  const values = cells.map((cell) => fieldValue(cell.column, holderOf(project, cell.row)));
  const [value] = values;
  const isMixed = values.some((each) => !isSame(each, value));
  const source: Source = { project, figure: () => ({ value: undefined, isPending: false }) };

  function commit(edits: CellEdit[]): boolean {
    const plan = planEdits(project, edits);
    setFault(plan.faults.length > 0 ? `${describeFaults(plan.faults)} Nothing was changed.` : '');
    return plan.faults.length === 0 && document.tryCommit(step, plan.edits);
  }
  const all = (next: unknown) => cells.map((cell) => ({ ...cell, next: () => next }));

  function control() {
    if (field.type === 'flag')
      return (
        <input
          type="checkbox"
          aria-label={label}
          ref={(box) => {
            if (box) box.indeterminate = isMixed;
          }}
          checked={!isMixed && value === true}
          onChange={({ target }) => commit(all(target.checked))}
        />
      );
    if (field.type === 'color')
      return (
        <label className="input color" data-unset={isMixed || !value || undefined}>
          <input
            type="color"
            aria-label={label}
            value={typeof value === 'string' ? value : '#000000'}
            onChange={({ target }) => {
              // Each value of a slide is set against the project as it was, so every item must be named.
              const { edits } = planEdits(project, all(target.value));
              sliding.update({
                ...Object.fromEntries(cells.map(({ row }) => [row.address, itemOf(project, row)])),
                ...edits,
              });
            }}
            onBlur={() => sliding.end()}
          />
          <span>{isMixed ? 'Mixed' : typeof value === 'string' ? value : 'None'}</span>
        </label>
      );
    if (field.type === 'choice' || field.type === 'reference') {
      const choices = choicesFor(project, column);
      const shown = isMixed ? MIXED : typeof value === 'string' ? value : '';
      return (
        <Select
          aria-label={label}
          value={shown}
          onChange={({ target }) => commit(all(target.value || undefined))}
        >
          {shown && !choices.some(([each]) => each === shown) && (
            <option value={shown} disabled>
              {isMixed ? 'Mixed' : `${shown} (missing)`}
            </option>
          )}
          {field.optional && <option value="">Not set</option>}
          <Options of={choices} />
        </Select>
      );
    }
    const numbers = values.filter((each) => typeof each === 'number').sort((a, b) => a - b);
    return (
      <TypedControl
        label={label}
        text={isMixed ? '' : editableText(project, column, value)}
        placeholder={
          !isMixed
            ? ''
            : numbers.length === values.length
              ? `Mixed, ${numbers[0]} to ${numbers.at(-1)}`
              : 'Mixed'
        }
        unit={column.unit}
        fault={fault}
        take={(typed) => {
          setFault('');
          if (typed === undefined || (isMixed && !typed)) return true;
          return commit(
            typedEdits(
              source,
              fieldColumns(project, { kind: cells[0]!.row.kind, list: '' }),
              cells,
              column,
              typed,
            ),
          );
        }}
      />
    );
  }

  return (
    <>
      <Row label={label} help={column.help}>
        {control()}
      </Row>
      <Fault className="field-problem">{fault}</Fault>
    </>
  );
}

export default function SharedFields({ addresses }: { addresses: readonly Address[] }) {
  const project = useDocument((state) => state.project);
  const shared = useMemo(() => sharedCells(project, addresses), [project, addresses]);
  if (shared.length === 0) return <p className="empty">These items have no field in common.</p>;
  const { '': plain = [], ...groups } = groupBy(shared, ([cell]) => cell!.column.group);
  const rowsOf = (fields: FieldCell[][]) =>
    fields.map((cells) => <SharedRow key={cells[0]!.column.key} project={project} cells={cells} />);
  return (
    <>
      <div className="section lead">{rowsOf(plain)}</div>
      {Object.entries(groups).map(([title, fields]) => (
        <Section key={title} title={title}>
          {rowsOf(fields)}
        </Section>
      ))}
    </>
  );
}
