import { xor } from 'es-toolkit';
import { FLOOR, WALL } from '../../../content/kinds/tiles/symbols.ts';
import type { Content } from '../../../content/pack/content.ts';
import { FieldProblems, IdleNote, Row } from '../../inspector/FieldRow.tsx';
import { type FieldProps, useField } from '../../inspector/use-field.ts';
import { useArtContent } from '../rooms/art-choice.ts';

/** Every kind of cell that the project has. */
export const cellKindsOf = (tiles: Content['tiles']) => [
  { symbol: WALL, name: 'Wall', color: '#aab4c8' },
  { symbol: FLOOR, name: 'Floor', color: '#3f7d5c' },
  ...Object.entries(tiles).map(([id, { symbol, name, color }]) => ({
    symbol,
    name: name || id,
    color: color ?? '#8a7a62',
  })),
];

interface SymbolChipsProps {
  label: string;
  symbols: string;
  /** With Shift, a chip joins those that are chosen, and otherwise takes their place. */
  onChoose: (symbol: string, adds: boolean) => void;
}

export function SymbolChips({ label, symbols, onChoose }: SymbolChipsProps) {
  const known = cellKindsOf(useArtContent().tiles);
  const lost = symbols.split('').filter((symbol) => !known.some((each) => each.symbol === symbol));
  return (
    <div className="chips" role="group" aria-label={label}>
      {[...known, ...lost.map((symbol) => ({ symbol, name: symbol, color: 'none' }))].map(
        ({ symbol, name, color }, at) => (
          <button
            key={at}
            type="button"
            className="button small"
            aria-pressed={symbols.includes(symbol)}
            onClick={({ shiftKey }) => onChoose(symbol, shiftKey)}
          >
            <i className="swatch" style={{ background: color }} />
            {name}
          </button>
        ),
      )}
    </div>
  );
}

export const toggled = (symbols: string, symbol: string): string => xor(symbols.split(''), [symbol]).join('');

/** A field of symbols. One that `isSingle` holds one or none. */
export function SymbolsRow({ isSingle, help, ...props }: FieldProps & { isSingle?: boolean; help: string }) {
  const { label, value, set } = useField(props);
  const symbols = value as string;
  return (
    <>
      <Row label={label} help={help}>
        <SymbolChips
          label={label}
          symbols={symbols}
          onChoose={(symbol) => set(isSingle && symbol !== symbols ? symbol : toggled(symbols, symbol))}
        />
      </Row>
      <IdleNote {...props} />
      <FieldProblems {...props} />
    </>
  );
}
