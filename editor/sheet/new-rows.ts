// Adding rows to a sheet, any number in one step.

import { splitAddress } from '../../content/data/address.ts';
import { LIMITS, TOO_MANY_ITEMS } from '../../content/data/limits.ts';
import { parsePath, type Path, valueAt, withValueAt } from '../../content/data/path.ts';
import { refuse } from '../../content/data/problem.ts';
import { withDefaults } from '../../content/fields/defaults.ts';
import { Draft } from '../../content/formats/import/draft.ts';
import { listOf } from '../../content/formats/import/loose-json.ts';
import { Names } from '../../content/formats/import/sheet-names.ts';
import { itemAt, nameAt, putItem } from '../../content/pack/content.ts';
import { fieldAt } from '../../content/pack/format.ts';
import { validateItem } from '../../content/pack/validate.ts';
import { kindAt } from '../../content/project/kind.ts';
import type { Project } from '../../content/project/project.ts';
import { type Edits, isItemAddress } from '../document/change.ts';
import { plainValue } from '../inspector/Fields.tsx';
import { listsOf, type Subject } from './columns.ts';
import { itemOf, type Row, rowAt, rowsIn, withDefaultWritten } from './rows.ts';

/** The fields of a new item of the sheet's kind, and the other items that it needs. */
export type Maker = (project: Project) => { fields: object; edits: Edits };

/** Its `project` is a copy that holds the rows added so far. Each way of adding throws a PackError. */
export class NewRows {
  readonly project: Project;
  readonly edits: Edits = {};
  count = 0;
  private readonly draft: Draft;
  private readonly subject: Subject;
  private readonly make: Maker;
  private names: Names | undefined;

  constructor(project: Project, subject: Subject, make: Maker) {
    this.draft = new Draft(project);
    this.project = this.draft.project;
    this.subject = subject;
    this.make = make;
  }

  private put(address: string, item: object): void {
    this.edits[address] = item;
    if (isItemAddress(address)) putItem(this.project.items, address, item);
  }

  /** Without an id, or with one that is taken, it gets one from its name. */
  addItem(name: string, id?: string): Row {
    if (++this.count > LIMITS.items) refuse(`That would make a project that ${TOO_MANY_ITEMS}`);
    const { kind } = this.subject;
    const { fields, edits } = this.make(this.project);
    for (const [address, item] of Object.entries(edits)) this.put(address, item!);
    const title = name || id || `New ${kindAt(this.project.kinds, kind).singular}`;
    const address =
      id && !this.draft.isTaken(`${kind}/${id}`)
        ? `${kind}/${id}`
        : (this.names ??= new Names(this.draft)).freeAddress(kind, title);
    const { item, problems } = validateItem(this.project.kinds, address, { ...fields, name: title });
    this.put(address, item ?? refuse(`A new row's ${problems[0]!.path} ${problems[0]!.message}`));
    return rowAt(kind, splitAddress(address).id);
  }

  /** At the end of an item's list: for a list within a list, of the one that its last row is in. */
  addEntry(id: string, beside?: Row): Row {
    const { kind, list } = this.subject;
    const address = `${kind}/${id}`;
    const item = itemAt(this.project.items, address)!;
    const name = nameAt(this.project.items, address);
    const lists = listsOf(this.project, kind);
    const { node, label } = lists.find((each) => each.list === list)!;
    const outer = lists.findLast((each) => list.startsWith(`${each.list}.`));
    const holder = outer && rowsIn(item, kind, id, outer.list).at(-1);
    if (outer && !holder) refuse(`${name} has no ${outer.label.toLowerCase()} to add it to`);
    const path = beside?.path.slice(0, -1) ?? [
      ...(holder?.path ?? []),
      ...node.keys.slice(outer?.node.keys.length),
    ];
    const written = withDefaultWritten(this.project, rowAt(kind, id), item, path);
    const entries = listOf(valueAt(written, path));
    if (node.field.type !== 'list' || entries.length >= node.field.max)
      return refuse(`${name} has all the ${label.toLowerCase()} that it can hold`);
    const entry = withDefaults(node.field.of, {});
    this.put(address, this.filledIn(address, withValueAt(written, path, [...entries, entry])));
    this.count++;
    return rowAt(kind, id, [...path, entries.length]);
  }

  /** With defaults, and the plainest value where there is none. */
  private filledIn(address: string, raw: object): object {
    const { kinds, items } = this.project;
    const plainAt = (item: object, path: Path) =>
      withValueAt(item, path, plainValue(fieldAt(kinds, address, path)!, items));
    const first = validateItem(kinds, address, raw);
    const filled = first.problems.reduce((item, { path }) => plainAt(item, parsePath(path)), raw);
    const { item, problems } = first.item ? first : validateItem(kinds, address, filled);
    return item ?? refuse(`A new row's ${problems[0]!.path} ${problems[0]!.message}`);
  }
}

/** Entries go from the last to the first, so that no removal shifts one still to come. */
export function withoutEntries(project: Project, rows: readonly Row[]): Edits {
  const edits: Edits = {};
  for (const row of rows.toSorted((a, b) => Number(b.path.at(-1)) - Number(a.path.at(-1))))
    edits[row.address] = withValueAt(
      withDefaultWritten(project, row, edits[row.address] ?? itemOf(project, row)!, row.path),
      row.path,
      undefined,
    );
  return edits;
}
