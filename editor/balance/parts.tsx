import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Address, splitAddress } from '../../content/data/address.ts';
import { type Content, itemAt, nameAt } from '../../content/pack/content.ts';
import { kindAt } from '../../content/project/kind.ts';
import { affectsPlay } from '../../content/recording/changes.ts';
import { isClear, type Estimate } from '../../runtime/balance/statistics.ts';
import { asInterval, blameName, type Format } from '../../runtime/balance/wording.ts';
import { Options } from '../ui/buttons.tsx';
import { useContent, useDocument, useEditor } from '../ui/editor-context.ts';

interface CardProps {
  title: string;
  /** Of runs that stand beside others. */
  whose?: string | undefined;
  /** How to read it. */
  note?: ReactNode;
  controls?: ReactNode;
  isWide?: boolean;
  children: ReactNode;
}

export function Card({ title: what, whose, note, controls, isWide, children }: CardProps) {
  const title = whose ? `${what}: ${whose}` : what;
  return (
    <section className={isWide ? 'lab-card wide' : 'lab-card'} aria-label={title}>
      <header>
        <h3>{title}</h3>
        {controls}
      </header>
      {children}
      {note && <p className="note">{note}</p>}
    </section>
  );
}

export function Figure({ label, value, children }: { label: string; value: string; children: ReactNode }) {
  return (
    <div className="lab-figure" role="group" aria-label={label}>
      <span className="note">{label}</span>
      <strong>{value}</strong>
      <span className="note">{children}</span>
    </div>
  );
}

/** Headings of columns of numbers, each with its width in pixels. */
export const NumberHeadings = ({ widths }: { widths: Record<string, number> }) =>
  Object.entries(widths).map(([heading, width]) => (
    <th key={heading} className="number" style={{ width }}>
      {heading}
    </th>
  ));

/** Two cells: an effect as a dot on its interval, between −reach and reach, and then in figures. */
export function EffectCells({ effect, reach, format }: { effect: Estimate; reach: number; format: Format }) {
  const at = (each: number) => `${50 + (48 * each) / reach}%`;
  return (
    <>
      <td>
        <svg className="lab-interval" aria-hidden>
          <line className="gridline" x1="50%" x2="50%" y2="100%" />
          <line className="whisker" x1={at(effect.low)} x2={at(effect.high)} y1="50%" y2="50%" />
          <circle className="dot" cx={at(effect.value)} cy="50%" r={3.5} />
        </svg>
      </td>
      <td className="number">
        {isClear(effect) && '* '}
        {format(effect.value)} <span className="note">({asInterval(effect, format)})</span>
      </td>
    </>
  );
}

/** An item's name, which opens it in the inspector; or just the words, where no item is to blame. */
export function ItemLink({ content, address }: { content: Content; address: string }) {
  const { catalogue, document } = useEditor();
  const now = useDocument(({ project }) => itemAt(project.items, address) && nameAt(project.items, address));
  const name = now ?? blameName(content, address);
  return now && affectsPlay(catalogue.kinds, address) ? (
    <button type="button" className="lab-link" onClick={() => document.open(address)}>
      {name}
    </button>
  ) : (
    name
  );
}

export function WatchButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" className="button small" onClick={onClick}>
      <Play /> {label}
    </button>
  );
}

/** The first few of a list, and a button for the rest if there are more. */
export function useFew<Thing>(things: readonly Thing[], few: number): [readonly Thing[], ReactNode] {
  const [showsAll, setShowsAll] = useState(false);
  const button = things.length > few && (
    <button type="button" className="lab-link more" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? 'Show fewer' : `Show all ${things.length}`}
    </button>
  );
  return [showsAll ? things : things.slice(0, few), button];
}

interface ItemSelectProps {
  label: string;
  help: string;
  addresses: readonly Address[];
  value: Address;
  onChange: (address: Address) => void;
}

/** Items by name, under their kinds. */
export function ItemSelect({ label, help, addresses, value, onChange }: ItemSelectProps) {
  const { catalogue } = useEditor();
  const content = useContent();
  const kinds = [...new Set(addresses.map((address) => splitAddress(address).kind))];
  return (
    <select aria-label={label} title={help} value={value} onChange={({ target }) => onChange(target.value)}>
      {kinds.map((kind) => (
        <optgroup key={kind} label={kindAt(catalogue.kinds, kind).plural}>
          <Options
            of={addresses
              .filter((address) => address.startsWith(`${kind}/`))
              .sort()
              .map((address) => [address, nameAt(content, address)])}
          />
        </optgroup>
      ))}
    </select>
  );
}
