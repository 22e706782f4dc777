import { ChevronLeft, ChevronRight, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { splitAddress } from '../../../content/data/address.ts';
import { asPercent } from '../../../content/data/words.ts';
import { type TableEntry, tableEntrySchema } from '../../../content/kinds/tables/schema.ts';
import { totalWeight } from '../../../content/math/rng.ts';
import { clamp, roundTo, sumOf } from '../../../content/math/vector.ts';
import { allItems, type Content, idsOf, itemsOf, kindNames } from '../../../content/pack/content.ts';
import type { Kinds } from '../../../content/project/kind.ts';
import { withCommas } from '../../../runtime/core/text.ts';
import { FieldControl, FieldProblems } from '../../inspector/FieldRow.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor, useKinds, useSelection } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { selectedIndex } from '../../ui/lists.ts';
import { WeightBar } from '../../ui/WeightBar.tsx';
import { outcomeColor, outcomeName, rowNotes, signOf } from './rows.ts';

/** An item that the table lacks, of the kind of its last row if there is one. */
function likelyNext(kinds: Kinds, content: Content, entries: readonly TableEntry[]): string | undefined {
  const lastKind = splitAddress(entries.findLast(({ item }) => item)?.item ?? '').kind;
  const used = new Set(entries.map(({ item }) => item));
  const unused = allItems(kinds, content)
    .map(([address]) => address)
    .filter((address) => !used.has(address));
  return [lastKind, 'upgrades', 'loot', 'pickups'].flatMap((kind) =>
    kind === 'tables' ? [] : unused.filter((address) => address.startsWith(`${kind}/`)),
  )[0];
}

/** Each row offers every item of the project, so the rows of a long table are shown a page at a time. */
const MOST_OPTIONS = 20_000;
const [LEAST_ROWS, MOST_ROWS] = [10, 50];

/** The rows in sight. It turns to a row as that is selected. */
function usePage(content: Content, rows: number, selected: number | undefined) {
  const kinds = useKinds();
  const items = sumOf(kindNames(kinds).map((kind) => idsOf(itemsOf(content, kind)).length));
  const length = clamp(Math.floor(MOST_OPTIONS / items), LEAST_ROWS, MOST_ROWS);
  const [sight, setSight] = useState({ row: selected ?? 0, selected });
  if (sight.selected !== selected) setSight({ row: selected ?? sight.row, selected });
  const first = length * Math.floor(clamp(sight.row, 0, Math.max(0, rows - 1)) / length);
  return {
    first,
    end: Math.min(rows, first + length),
    turn: (pages: number) => setSight({ row: first + pages * length, selected }),
  };
}

export function TableRows({ address, id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const table = content.tables[id]!;
  const { entries } = table;
  const selected = selectedIndex('entries', entries, useSelection());
  const { first, end, turn } = usePage(content, entries.length, selected);
  const shown = entries.map((entry, index) => ({ entry, index })).slice(first, end);
  const total = totalWeight(entries.filter(({ guaranteed }) => !guaranteed));
  // Weights that add up to less than 100 were probably meant as percentages, with the rest being nothing.
  const rest = total > 0 && total < 100 ? roundTo(100 - total, 1e6) : undefined;

  const add = (entry: object) =>
    document.commit(
      'Add a row',
      { [address]: { ...table, entries: [...entries, tableEntrySchema.parse(entry)] } },
      { selection: [`entries[${entries.length}]`] },
    );
  const select = (index: number) => index === selected || document.select([`entries[${index}]`]);
  const remove = (index: number) =>
    document.commit(
      'Remove a row',
      { [address]: { ...table, entries: entries.toSpliced(index, 1) } },
      { selection: [] },
    );

  return (
    <section aria-label="Rows">
      {/* With more rows, its dividers alone are wider than the view. */}
      {entries.length <= MOST_ROWS && (
        <WeightBar
          parts={entries.map(({ item, weight, guaranteed }, index) => ({
            name: outcomeName(content, item),
            weight: guaranteed ? 0 : weight,
            color: outcomeColor(content, item, index),
            isDim: !item,
          }))}
          editsFor={(weights) => ({
            [address]: {
              ...table,
              entries: entries.map((entry, index) =>
                entry.guaranteed ? entry : { ...entry, weight: weights[index] },
              ),
            },
          })}
        />
      )}
      <FieldProblems address={address} path={['entries']} />
      {shown.length < entries.length && (
        <div className="with-button">
          <span className="note grow" role="status">
            Rows {withCommas(first + 1)} to {withCommas(end)} of {withCommas(entries.length)}
          </span>
          <IconButton
            icon={ChevronLeft}
            label="Earlier rows"
            disabled={first === 0}
            onClick={() => turn(-1)}
          />
          <IconButton
            icon={ChevronRight}
            label="Later rows"
            disabled={end === entries.length}
            onClick={() => turn(1)}
          />
        </div>
      )}
      <table className="figures table-rows">
        <thead>
          <tr>
            <td />
            <th>Gives</th>
            <th>Weight</th>
            <th className="number" title="Its share of the weights, before conditions, repeats and pity">
              Share
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          {shown.map(({ entry, index }) => (
            <tr
              key={index}
              aria-selected={index === selected}
              onPointerDown={() => select(index)}
              onFocus={() => select(index)}
            >
              <td>
                <i
                  className="swatch"
                  title={signOf(content, entry.item)}
                  data-sign={signOf(content, entry.item)}
                  style={{ background: outcomeColor(content, entry.item, index) }}
                />
              </td>
              <td>
                <div className="gives">
                  <FieldControl
                    address={address}
                    path={['entries', index, 'item']}
                    label={`Row ${index + 1} gives`}
                  />
                  {rowNotes(entry) && <span className="note">{rowNotes(entry)}</span>}
                </div>
                {['item', 'weight'].map((key) => (
                  <FieldProblems key={key} address={address} path={['entries', index, key]} />
                ))}
              </td>
              <td>
                {!entry.guaranteed && (
                  <FieldControl
                    address={address}
                    path={['entries', index, 'weight']}
                    label={`Row ${index + 1} weight`}
                  />
                )}
              </td>
              <td className="number">
                {entry.guaranteed ? 'always' : asPercent(entry.weight / (total || 1))}
              </td>
              <td>
                <IconButton icon={X} label={`Remove row ${index + 1}`} onClick={() => remove(index)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!entries.some(({ item }) => item) && (
        <p className="note">
          It gives nothing yet. Under “Gives”, choose an upgrade, loot, an enemy or any other item; + in the
          library makes one.
        </p>
      )}
      <footer>
        <button
          type="button"
          className="button"
          onClick={() => add({ item: likelyNext(document.state.project.kinds, content, entries) })}
        >
          <Plus /> Add a row
        </button>
        {entries.every(({ item }) => item) && (
          <button
            type="button"
            className="button"
            onClick={() => add({ weight: rest ?? Math.min(1e9, total || 1) })}
          >
            <Plus /> Add “nothing”{rest && ', up to 100'}
          </button>
        )}
      </footer>
    </section>
  );
}
