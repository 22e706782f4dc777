import { fieldHelpAt } from '../../content/kinds/kinds.help.ts';
import type { Address } from '../../content/pack/address.ts';
import { formatPath, type Path } from '../../content/pack/path.ts';

const singular = (label: string): string => label.replace(/ies$/, 'y').replace(/(?<!s)s$/, '');

/** A field as the inspector names it, such as "Zone 2 › Chest table". One with no label goes by its path. */
export function fieldName(address: Address, path: Path): string {
  if (!fieldHelpAt(address, path)) return formatPath(path);
  return path
    .flatMap((key, at) => {
      const [label = ''] = fieldHelpAt(address, path.slice(0, at + 1)) ?? [];
      if (typeof key === 'number') return `${singular(label)} ${key + 1}`;
      return typeof path[at + 1] === 'number' ? [] : label;
    })
    .join(' › ');
}
