// A sheet's first rows as they were read, with the field that each column goes to.
import { useMemo, useState } from 'react';
import { own } from '../../content/data/address.ts';
import { capitalised, counted } from '../../content/data/words.ts';
import type { FilesRead } from '../../content/formats/import/importers.ts';
import { sheetsIn } from '../../content/formats/import/plan.ts';
import { columnLetters } from '../../content/formats/import/sheet-cells.ts';
import { fieldsOf, reportSheets } from '../../content/formats/import/sheet-report.ts';
import type { SheetChoices } from '../../content/formats/import/sheet-rows.ts';
import { baseName } from '../../content/formats/import/sources.ts';
import { sheetKindsOf } from '../../content/formats/sheet-layout.ts';
import { kindAt } from '../../content/project/kind.ts';
import { TextInput } from '../inspector/FieldForm.tsx';
import { Options } from '../ui/buttons.tsx';
import { useDocument, useKinds } from '../ui/editor-context.ts';

const MOST_ROWS = 50;
const MOST_COLUMNS = 60;

/** No kind's id has a space. */
const NEW_KIND = 'new kind';
const AS_NEW_KIND: SheetChoices = { newKind: true, kind: undefined, columns: undefined };

interface Props {
  read: FilesRead;
  choices: SheetChoices;
  choose: (change: SheetChoices) => void;
}

export function KindChoice({ read, choices, choose }: Props) {
  const sheets = sheetsIn(read);
  const kinds = useKinds();
  const { newKind } = choices;
  return (
    <>
      <label className="mapping-row">
        <span>The rows are</span>
        <select
          title="The kind of item that each row of the sheet becomes."
          value={newKind ? NEW_KIND : (choices.kind ?? '')}
          onChange={({ target: { value } }) =>
            choose(
              value === NEW_KIND
                ? AS_NEW_KIND
                : { kind: value || undefined, ...(newKind && { newKind: false, columns: undefined }) },
            )
          }
        >
          <option value="">As the columns say</option>
          <Options of={sheetKindsOf(kinds).map((kind) => [kind, kindAt(kinds, kind).plural])} />
          <option value={NEW_KIND}>A new kind</option>
        </select>
      </label>
      {newKind && !sheets[1] && (
        <label className="mapping-row">
          <span>Called</span>
          <TextInput
            label="Name of the new kind"
            placeholder={capitalised(sheets[0]!.name)}
            value={newKind === true ? '' : newKind}
            onChange={(name) => choose({ newKind: name || true })}
          />
        </label>
      )}
    </>
  );
}

export function SheetRows({ read, choices, choose }: Props) {
  const project = useDocument((state) => state.project);
  const [shownAt, setShownAt] = useState(0);
  const sheets = sheetsIn(read);
  const reports = useMemo(() => reportSheets(project, sheetsIn(read), choices), [project, read, choices]);
  const [sheet, report] = [sheets[shownAt], reports[shownAt]];
  if (!sheet || !report) return null;

  const { kind, columns } = report;
  const groups = (choices.newKind ? [] : kind ? [kind] : sheetKindsOf(project.kinds)).map(
    (each) => [each, fieldsOf(project, each)] as const,
  );
  const shown = columns.slice(0, MOST_COLUMNS);
  function fieldChoice({ heading, field = '' }: (typeof columns)[number], at: number) {
    // A heading that is blank, or that an earlier column has too, goes by its letters.
    const isFirst = columns.findIndex((each) => each.heading.toLowerCase() === heading.toLowerCase()) === at;
    const key = heading && isFirst ? heading : columnLetters(at);
    const value = own(choices.columns, key) ?? field;
    const isField = !['', 'id', 'name'].includes(value);
    return (
      <select
        aria-label={`Field for ${heading || `column ${key}`}`}
        title="The field that this column's cells go to."
        value={value}
        onChange={({ target }) => choose({ columns: { ...choices.columns, [key]: target.value } })}
      >
        <option value="">Leave out</option>
        {groups.map(([each, fields]) => (
          <optgroup key={each} label={capitalised(each)}>
            <Options of={[...fields]} />
          </optgroup>
        ))}
        {choices.newKind ? (
          <Options
            of={[
              ['id', 'Id'],
              ['name', 'Name'],
              [isField ? value : 'field', 'A new field'],
            ]}
          />
        ) : (
          value && !groups.some(([, fields]) => fields.has(value)) && <option value={value}>{value}</option>
        )}
      </select>
    );
  }
  const isUnused = (at: number) => (kind && !columns[at]!.field) || undefined;
  const size = [
    counted(sheet.rows.length, 'row') + (kind ? ` of ${kind}` : ''),
    sheet.rows.length > MOST_ROWS && `the first ${MOST_ROWS} are shown`,
    columns.length > MOST_COLUMNS && `${MOST_COLUMNS} of ${columns.length} columns are shown`,
  ];
  return (
    <section className="import-sheet" aria-label="Rows">
      <header>
        {sheets[1] ? (
          <select
            aria-label="Sheet"
            title="The sheet whose rows are shown."
            value={shownAt}
            onChange={({ target }) => setShownAt(Number(target.value))}
          >
            <Options of={sheets.map(({ file }, at) => [at, baseName(file)])} />
          </select>
        ) : (
          <h3>Rows</h3>
        )}
        <span className="note">{size.filter(Boolean).join(' · ')}</span>
        {!choices.newKind && columns.some(({ heading, field }) => heading && !field) && (
          <button
            type="button"
            className="button small"
            title="Declares a kind of your own, with a field for each column."
            onClick={() => choose(AS_NEW_KIND)}
          >
            Keep every column, as a new kind
          </button>
        )}
      </header>
      <div tabIndex={0} role="group" aria-label={`Cells of ${baseName(sheet.file)}`}>
        <table>
          <thead>
            <tr>
              <td />
              {shown.map((column, at) => (
                <th key={at} scope="col" data-unused={isUnused(at)}>
                  <span title={column.heading}>
                    <span className="note">{columnLetters(at)}</span> {column.heading}
                  </span>
                  {fieldChoice(column, at)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.rows.slice(0, MOST_ROWS).map(({ number, cells }) => (
              <tr key={number}>
                <th scope="row">{number}</th>
                {shown.map((_, at) => (
                  <td key={at} data-unused={isUnused(at)}>
                    {cells[at]?.slice(0, 100)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
