import { Plus, X } from 'lucide-react';
import type { Content } from '../../../content/kinds/kinds.ts';
import type { TableEntry } from '../../../content/kinds/table.ts';
import { nameAt } from '../../../content/pack/items.ts';
import { nestedTableId, tableOdds } from '../../../content/sample/tables.ts';
import { totalWeight } from '../../../content/sample/weighted.ts';
import { NumberControl, ReferenceControl } from '../../panels/inspector/controls.tsx';
import { FieldProblems } from '../../panels/inspector/FieldRow.tsx';
import { Section } from '../../panels/inspector/Section.tsx';
import { useField } from '../../panels/inspector/use-field.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { COLORS, SERIES } from '../../ui/colors.ts';
import { useContent } from '../../ui/editor-context.ts';
import { useHint } from '../../ui/hint.ts';
import type { ItemProps } from '../kind-editor.ts';
import './table.css';

const outcomeName = (content: Content, address: string | undefined): string =>
  address ? nameAt(content, address) : 'Nothing';

export const entryColor = ({ item }: TableEntry, index: number): string =>
  item ? SERIES[index % SERIES.length]! : COLORS.line;

/** A small chance keeps its first digits rather than showing as 0.0%. */
const asPercent = (chance: number): string =>
  `${chance > 0 && chance < 0.001 ? (chance * 100).toPrecision(2) : (chance * 100).toFixed(1)}%`;

function EntryRow({
  address,
  index,
  entry,
  chance,
  onRemove,
}: {
  address: string;
  index: number;
  entry: TableEntry;
  chance: number;
  onRemove: () => void;
}) {
  const item = { address, path: ['entries', index, 'item'] };
  const state = useField(item);
  return (
    <tr>
      <td>
        <i className="swatch" style={{ background: entryColor(entry, index) }} />
      </td>
      <td>
        <ReferenceControl state={{ ...state, label: `Row ${index + 1} gives` }} />
        <FieldProblems {...item} />
      </td>
      <td>
        <NumberControl
          address={address}
          path={['entries', index, 'weight']}
          label={`Row ${index + 1} weight`}
        />
      </td>
      <td className="figure">{asPercent(chance)}</td>
      <td>
        <IconButton icon={X} label={`Remove row ${index + 1}`} onClick={onRemove} />
      </td>
    </tr>
  );
}

export function TableView({ address }: ItemProps) {
  const content = useContent();
  const { value, set } = useField({ address, path: ['entries'] });
  const entries = value as TableEntry[];
  const total = totalWeight(entries);
  const unused = Object.keys(content.pickups)
    .map((id) => `pickups/${id}`)
    .find((each) => !entries.some(({ item }) => item === each));
  // Weights that add up to less than 100 were probably meant as percentages, with the rest being nothing.
  const rest = total > 0 && total < 100 ? Math.round((100 - total) * 1e6) / 1e6 : undefined;
  useHint("A row's chance is its weight divided by the sum of all weights");

  return (
    <div className="table-view">
      <div className="weight-bar" aria-hidden>
        {entries.map(
          (entry, index) =>
            entry.weight > 0 && (
              <span
                key={index}
                style={{ flexGrow: entry.weight / total, background: entryColor(entry, index) }}
                data-nothing={!entry.item || undefined}
              >
                {entry.weight / total > 0.08 && asPercent(entry.weight / total)}
              </span>
            ),
        )}
      </div>
      <table>
        <thead>
          <tr>
            <td />
            <th>Gives</th>
            <th>Weight</th>
            <th>Chance</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {entries.map((entry, index) => (
            <EntryRow
              key={index}
              address={address}
              index={index}
              entry={entry}
              chance={entry.weight / (total || 1)}
              onRemove={() => set(entries.toSpliced(index, 1))}
            />
          ))}
        </tbody>
      </table>
      <FieldProblems address={address} path={['entries']} />
      <footer>
        <button
          type="button"
          className="button"
          onClick={() => set([...entries, { item: unused, weight: 1 }])}
        >
          <Plus /> Add a row
        </button>
        {entries.every(({ item }) => item) && (
          <button
            type="button"
            className="button"
            onClick={() => set([...entries, { weight: rest ?? (total || 1) }])}
          >
            <Plus /> Add “nothing”{rest && ', up to 100'}
          </button>
        )}
      </footer>
    </div>
  );
}

export function TableInspector({ id }: ItemProps) {
  const content = useContent();
  const isNested = content.tables[id]!.entries.some(({ item }) => nestedTableId(item) !== undefined);
  return (
    <Section
      title="Exact odds of one roll"
      aside={isNested && <span className="note">nested tables included</span>}
    >
      {tableOdds(content.tables, id).map(([address, chance]) => (
        <p key={address ?? ''} className="odds">
          <span className="grow">{outcomeName(content, address)}</span>
          {chance <= 0.5 && <span className="note figure">1 in {Number((1 / chance).toPrecision(3))}</span>}
          <span className="figure">{asPercent(chance)}</span>
        </p>
      ))}
    </Section>
  );
}
