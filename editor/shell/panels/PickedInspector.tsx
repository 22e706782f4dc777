import { Ellipsis, Table2 } from 'lucide-react';
import { lazy, Suspense } from 'react';
import type { Address } from '../../../content/data/address.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { menuOf } from '../../actions/action.tsx';
import { openSheet, sheetState } from '../../sheet/open-sheet.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import { Guarded } from '../../ui/Guarded.tsx';
import { Menu } from '../../ui/menu.tsx';
import { itemsName } from '../../ui/words.ts';
import { itemActions } from './item-actions.tsx';

const SharedFields = lazy(() => import('../../sheet/SharedFields.tsx'));

const MOST_NAMED = 8;

/** Stands in for the inspector while several items are picked. */
export function PickedInspector({ addresses }: { addresses: readonly Address[] }) {
  const editor = useEditor();
  const project = useDocument((state) => state.project);
  const isInSheet = useView(sheetState, ({ isOpen }) => isOpen);
  const names = addresses.slice(0, MOST_NAMED).map((address) => nameAt(project.items, address));
  return (
    <aside className="inspector" aria-label="Inspector">
      <header>
        <h2>{itemsName(project, addresses)}</h2>
        {!isInSheet && (
          <button type="button" className="button quiet small dim" onClick={() => openSheet(editor.document)}>
            <Table2 /> Open in the sheet
          </button>
        )}
        <Menu entries={menuOf(itemActions, editor)}>
          <IconButton icon={Ellipsis} label="Item actions" />
        </Menu>
      </header>
      <p className="note picked-names">
        {names.join(', ')}
        {addresses.length > MOST_NAMED && ` and ${addresses.length - MOST_NAMED} more`}. An edit goes to all
        of them, and a number also takes *1.2 or +5.
      </p>
      <Guarded what="inspector">
        <Suspense>
          <SharedFields addresses={addresses} />
        </Suspense>
      </Guarded>
    </aside>
  );
}
