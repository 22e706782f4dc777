import { useState } from 'react';
import { type Address, MANIFEST } from '../../../content/data/address.ts';
import { byItem, type Difference } from '../../../content/diff/change.ts';
import { itemAt, nameAt } from '../../../content/pack/content.ts';
import { kindAt } from '../../../content/project/kind.ts';
import { closeDialog } from '../../ui/dialog.tsx';
import { useDocument, useEditor, useKinds } from '../../ui/editor-context.ts';

const ITEMS_AT_A_TIME = 100;

const breaks = (changes: Difference[]) => changes.some(({ bump }) => bump === 'major');

function ItemChanges({ address, changes }: { address: Address; changes: Difference[] }) {
  const kinds = useKinds();
  const { document } = useEditor();
  const items = useDocument(({ project }) => project.items);
  const name = address === MANIFEST ? 'Project' : nameAt(items, address);

  function goTo(): void {
    closeDialog();
    document.open(address);
  }

  return (
    <li aria-label={address}>
      <div className="changed-item">
        {address === MANIFEST || itemAt(items, address) ? (
          <button type="button" onClick={goTo}>
            {name}
          </button>
        ) : (
          <s>{name}</s>
        )}
        {address !== MANIFEST && <span className="note">{kindAt(kinds, address).singular}</span>}
      </div>
      <ul>
        {changes.map(({ type, bump, text }, index) => (
          <li key={index} data-type={type} data-bump={bump}>
            {text}
          </li>
        ))}
      </ul>
    </li>
  );
}

/** By item, each a way to it. Those that can break a game come first. */
export function ChangeList({ changes }: { changes: Difference[] }) {
  const [shown, setShown] = useState(ITEMS_AT_A_TIME);
  const items = byItem(changes).sort(([, a], [, b]) => Number(breaks(b)) - Number(breaks(a)));
  return (
    <ul className="uses changes" aria-label="Changes" tabIndex={0}>
      {items.slice(0, shown).map(([address, ofItem]) => (
        <ItemChanges key={address} address={address} changes={ofItem} />
      ))}
      {items.length > shown && (
        <li>
          <button type="button" className="button small" onClick={() => setShown(shown + ITEMS_AT_A_TIME)}>
            Show more ({items.length - shown} left)
          </button>
        </li>
      )}
    </ul>
  );
}
