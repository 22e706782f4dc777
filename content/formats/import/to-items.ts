// Sheets as tables, enemies, attacks, upgrades and items of own kinds.

import { splitAddress } from '../../data/address.ts';
import { LIMITS, TOO_MANY_ITEMS } from '../../data/limits.ts';
import { isSame } from '../../data/path.ts';
import { refuse } from '../../data/problem.ts';
import { itemAt, putItem } from '../../pack/content.ts';
import { itemWithCustomDefaults } from '../../pack/declared.ts';
import { fieldAt, rootField } from '../../pack/format.ts';
import { numberMadeOf, ROW_LISTS } from '../sheet-layout.ts';
import type { Draft } from './draft.ts';
import type { Sheet } from './importer.ts';
import { type Json, recordOf, recordsOf, shown } from './loose-json.ts';
import { naming } from './reading.ts';
import { leadingKey, merged } from './sheet-merge.ts';
import { Names } from './sheet-names.ts';
import { type DecimalMark, decimalMarkOf } from './sheet-numbers.ts';
import { withOddsSettled } from './sheet-odds.ts';
import { groupsIn, type RowGroup, type SheetChoices } from './sheet-rows.ts';
import { type Context, settingsOf } from './sheet-settings.ts';

function addItem(group: RowGroup, context: Context): void {
  const { draft, sheet } = context;
  const { address, roles, isPartial } = group;
  const old = itemAt(draft.project.items, address);
  const { errors } = context;
  const { own, entries } = settingsOf(group, context);
  // An item that was found by its name keeps its own spelling of it. So does 007, which a spreadsheet saves as 7.
  const isRenamed = (name: unknown) =>
    !old || (roles.includes('id') && (numberMadeOf(old.name) ?? NaN) !== numberMadeOf(String(name)));
  const settings = own.filter(({ path, value }) => path[0] !== 'name' || isRenamed(value));
  const base = old ?? {
    name: group.name.slice(0, 200),
    ...(address.startsWith('tables/') && { entries: [] }),
  };
  const fields = { ...recordOf(merged(rootField(draft.project.kinds, address), base, settings)) };

  const list = ROW_LISTS[splitAddress(address).kind];
  if (list && entries[0]) {
    const field = fieldAt(draft.project.kinds, address, [list])!;
    const key = leadingKey(fieldAt(draft.project.kinds, address, [list, 0])!)!;
    const before = recordsOf(fields[list]);
    if (field.type === 'list' && entries.length > field.max)
      refuse(`${address} has ${entries.length} rows; the limit is ${field.max}`);
    if (!before[0] && list === 'entries' && !entries[0].some(({ path }) => path[0] === key))
      refuse(`needs a column "item" that says what ${address} gives`);
    const slots = entries.flatMap((entry, at) =>
      entry.map((each) => ({ ...each, path: [at, ...each.path] })),
    );
    const after = recordsOf(merged(field, before, slots));
    const isGone = (entry: Json) => !after.some((each) => each[key] === entry[key]);
    // A row of nothing comes back if the chances leave room for one.
    const gone = before.filter((entry) => entry[key] && isGone(entry));
    if (isPartial) {
      const waiting = [...after];
      const take = (entry: Json) => {
        const at = waiting.findIndex((each) => each[key] === entry[key]);
        return at < 0 ? entry : waiting.splice(at, 1)[0];
      };
      fields[list] = [...before.map(take), ...waiting];
    } else fields[list] = after;
    if (gone[0] && !isPartial)
      draft.note(
        sheet.file,
        `${address} loses the rows that the sheet lacks: ${gone.map((entry) => shown(entry[key])).join(', ')}`,
      );
  }
  const settled = withOddsSettled(fields, recordOf(old), address, (message) => {
    // With a cell refused, the sums are not the designer's.
    if (context.errors === errors) draft.note(sheet.file, message);
  });
  const item = address.startsWith('enemies/') ? withoutStaleFit(recordOf(old), settled) : settled;
  naming(sheet.file, `row ${group.rows[0]!.number}`, () => draft.put(address, item, sheet.file));
  // An export spells out the defaults of custom fields, which is no change to an item that leaves them out.
  const { kinds, manifest, items } = draft.project;
  const asRead = (each: object) =>
    itemWithCustomDefaults(each, kinds, splitAddress(address).kind, manifest.customFields);
  if (old && isSame(asRead(old), asRead(itemAt(items, address)!))) putItem(items, address, old);
}

/** Only columns of numbers count: a name such as "2.0" says nothing of the country. */
function markOf({ delimiter }: Sheet, groups: RowGroup[]): DecimalMark {
  const rows = groups.flatMap((group) => {
    const isNumber = group.roles.map(
      (role) => typeof role === 'object' && /number|group/.test(role.field.type),
    );
    return group.rows.map((row) => ({ ...row, cells: row.cells.filter((_, at) => isNumber[at]) }));
  });
  return decimalMarkOf({ rows, delimiter });
}

/** Every sheet's items are named before any is filled in, so that they can refer to each other. */
export function addSheets(draft: Draft, sheets: Sheet[], choices: SheetChoices): void {
  if (sheets.length === 0) return;
  const names = new Names(draft);
  const grouped = sheets.map((sheet) => naming(sheet.file, '', () => groupsIn(draft, sheet, names, choices)));
  sheets.forEach((sheet, at) =>
    naming(sheet.file, '', () => {
      if (grouped[at]!.length > LIMITS.items) refuse(TOO_MANY_ITEMS);
      const context = { draft, sheet, names, mark: markOf(sheet, grouped[at]!), errors: 0 };
      for (const group of grouped[at]!) addItem(group, context);
    }),
  );
}

/**
 * A sheet's weights are the designer's own, so they end a fit that the sheet says nothing new about.
 * For an enemy or a phase. Its attacks lose `written` if the weights changed and those figures did not.
 */
function withoutStaleFit(before: Json, after: Json): Json {
  const [old, rows] = [recordsOf(before.attacks), recordsOf(after.attacks)];
  const former = (row: Json, at: number) =>
    old[at]?.attack === row.attack ? old[at] : old.find(({ attack }) => attack === row.attack);
  const differs = (key: string) => rows.some((row, at) => row[key] !== former(row, at)?.[key]);
  const isStale = (rows.length !== old.length || differs('weight')) && !differs('written');
  const phases = recordsOf(after.phases).map((phase, at) =>
    withoutStaleFit(recordOf(recordsOf(before.phases)[at]), phase),
  );
  return {
    ...after,
    ...(isStale && rows[0] && { attacks: rows.map(({ written: _written, ...row }) => row) }),
    ...(phases[0] && { phases }),
  };
}
