import { type Address, splitAddress } from '../../content/data/address.ts';
import { nameAt } from '../../content/pack/content.ts';
import { kindAt } from '../../content/project/kind.ts';
import { useContent, useEditor } from '../ui/editor-context.ts';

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
          {addresses
            .filter((address) => address.startsWith(`${kind}/`))
            .sort()
            .map((address) => (
              <option key={address} value={address}>
                {nameAt(content, address)}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
