// Headings and cells of the fields that a project declares.

import { parseJson } from '../../data/parse-json.ts';
import type { Path } from '../../data/path.ts';
import { refuse } from '../../data/problem.ts';
import type { Field } from '../../fields/fields.ts';
import { childField } from '../../fields/walk.ts';
import { misfitsIn } from '../../pack/validate.ts';

/** The field that a heading names key by key, as an export writes it: `stock.2.price`. Keys may differ only in case. */
export function exactPath(root: Field, heading: string): Path | undefined {
  const path: (string | number)[] = [];
  let field: Field | undefined = root;
  for (const part of heading.trim().split('.')) {
    const isEntry = field.type === 'list';
    if (field.type === 'list' && !(/^[1-9]\d*$/.test(part) && +part <= field.max)) return undefined;
    path.push(isEntry ? +part - 1 : part);
    field = childField(field, part);
    if (!field) return undefined;
  }
  return path;
}

/** A whole list or group in one cell: JSON, or plain entries with semicolons between them. `entryOf` reads one of those. */
export function wholeValueIn(
  cell: string,
  field: Field,
  entryOf: (text: string, of: Field) => unknown,
): unknown {
  const isPlainList = field.type === 'list' && !cell.startsWith('[') && field.of.type !== 'list';
  const value = isPlainList
    ? cell
        .split(/[;\n]/)
        .filter((part) => part.trim())
        .map((part) => entryOf(part.trim(), field.of))
    : parseJson(cell).value;
  const [fault] = misfitsIn(field, value);
  return fault ? refuse(`${fault.path} ${fault.message}`.trim()) : value;
}
