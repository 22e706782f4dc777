import { WEIGHT_KEYS } from '../../actions/keys.ts';
import { CustomFields } from '../../inspector/CustomFields.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { useContent, useSelection } from '../../ui/editor-context.ts';
import type { ItemProps, KindParts } from '../../ui/kind-editor.ts';
import { selectedIndex } from '../../ui/lists.ts';
import { useHint } from '../../ui/notices.tsx';
import { tableFigures } from './figures.ts';
import { OddsPanel } from './OddsPanel.tsx';
import { outcomeColor } from './rows.ts';
import { TableRows } from './TableRows.tsx';
import './table.css';

function Thumbnail({ id }: ItemProps) {
  const content = useContent();
  const entries = content.tables[id]!.entries.filter(({ guaranteed }) => !guaranteed).slice(0, 5);
  const most = Math.max(...entries.map(({ weight }) => weight)) || 1;
  return (
    <svg viewBox={`-1 -0.6 12 ${Math.max(3, entries.length) + 0.9}`} preserveAspectRatio="none" aria-hidden>
      {entries.map(({ item, weight }, index) => (
        <rect
          key={index}
          y={index}
          width={1 + (9 * weight) / most}
          height={0.7}
          fill={outcomeColor(content, item, index)}
        />
      ))}
    </svg>
  );
}

function View({ address, id }: ItemProps) {
  useHint(
    'Drag a divider to trade weight between two rows · click a row for its quantity, pity and conditions',
  );
  return (
    <div key={id} className="table-view">
      <div>
        <TableRows address={address} id={id} />
        <OddsPanel id={id} />
      </div>
    </div>
  );
}

function Inspector({ address, id }: ItemProps) {
  const table = useContent().tables[id]!;
  const row = selectedIndex('entries', table.entries, useSelection());
  return (
    <>
      <div className="section lead">
        <Rows address={address} />
        {table.noRepeats && (
          <p className="note">No row is picked twice in a roll. Two rows may still give the same item.</p>
        )}
      </div>
      {row === undefined ? (
        <p className="empty">Click a row for its quantity, pity and conditions.</p>
      ) : (
        <Section key={row} title={`Row ${row + 1} of ${table.entries.length}`}>
          <Rows address={address} path={['entries', row]} keys={['quantity', 'guaranteed', 'pity']} />
          {table.entries[row]!.pity > 0 && <p className="note">Pity counts picks, and not rolls.</p>}
          <Section title="Only when">
            <Rows
              address={address}
              path={['entries', row, 'when']}
              keys={[
                'zone',
                'holding',
                'lacking',
                'variable',
                ...(table.entries[row]!.when.variable ? ['atLeast', 'atMost'] : []),
              ]}
            />
          </Section>
          <CustomFields address={address} on="entries" path={['entries', row]} />
        </Section>
      )}
    </>
  );
}

export const tableEditor: KindParts = {
  create: () => ({ entries: [{ weight: 1 }] }),
  controlKeys: WEIGHT_KEYS,
  figures: () => tableFigures,
  Thumbnail,
  View,
  Inspector,
};
