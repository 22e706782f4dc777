import type { Address } from '../../content/data/address.ts';
import { type Path, valueAt, withValueAt } from '../../content/data/path.ts';
import { fieldAt } from '../../content/pack/format.ts';
import { type Kinds } from '../../content/project/kind.ts';

/** An item with a new value in one field. The end of a range that passes the other end takes it along. */
export function withField<Item>(
  kinds: Kinds,
  item: Item,
  address: Address,
  path: Path,
  value: unknown,
): Item {
  const edited = withValueAt(item, path, value);
  const [within, key] = [path.slice(0, -1), path.at(-1)];
  if ((key !== 'min' && key !== 'max') || fieldAt(kinds, address, within)?.type !== 'group') return edited;
  const { min, max } = valueAt(edited, within) as { min: number; max: number };
  return min > max ? withValueAt(edited, [...within, key === 'min' ? 'max' : 'min'], value) : edited;
}
