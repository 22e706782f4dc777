import { useCallback, useEffect, useRef } from 'react';
import { type Address, MANIFEST, splitAddress } from '../../../content/data/address.ts';
import { hasSheet } from '../../sheet/open-sheet.ts';
import { useEditor } from '../../ui/editor-context.ts';
import { pick, pickedIn } from '../../ui/picked.ts';

/** An item alone; added or taken away; with all from the one picked before; with its kind; or with all that is listed. */
export type Picker = (address: Address, how: 'only' | 'toggle' | 'run' | 'kind' | 'all') => void;

/** It stays the same function, so that no row of the library is drawn again for it. */
export function usePicker(listed: readonly Address[]): Picker {
  const { document } = useEditor();
  const latest = useRef(listed);
  useEffect(() => void (latest.current = listed), [listed]);
  const anchor = useRef<Address>(undefined);
  return useCallback(
    (address, how) => {
      const all = latest.current;
      const { project, place } = document.state;
      const picked = pickedIn(document).filter((each) => each !== MANIFEST);
      if (how !== 'run' || !picked.includes(anchor.current ?? ''))
        anchor.current = how === 'run' ? place.address : address;
      const [from = -1, to = -1] = [anchor.current!, address]
        .map((each) => all.indexOf(each))
        .sort((a, b) => a - b);
      const next = {
        only: () => [address],
        toggle: () =>
          picked.includes(address) ? picked.filter((each) => each !== address) : [...picked, address],
        run: () => (from < 0 ? [address] : all.slice(from, to + 1)),
        kind: () => all.filter((each) => splitAddress(each).kind === splitAddress(address).kind),
        all: () => all,
      }[how]();
      // A declaration is changed alone, since its items change with it.
      const items = next.filter((each) => hasSheet(project.kinds, splitAddress(each).kind));
      pick(
        document,
        items,
        items.includes(address) || items.length === 0 || how === 'only' ? address : items.at(-1),
      );
    },
    [document],
  );
}
