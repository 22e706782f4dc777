import { ArrowDownUp, Columns3, Ellipsis, ListFilter, Search } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useEffect, useRef } from 'react';
import { kindAt } from '../../content/project/kind.ts';
import { shortcutOf } from '../actions/action.tsx';
import { matchesKeys } from '../actions/keys.ts';
import { CustomFieldDialog } from '../inspector/CustomFieldDialog.tsx';
import { IconButton, Segmented, Tip } from '../ui/buttons.tsx';
import { isDialogOpen, showDialog } from '../ui/dialog.tsx';
import { useEditor } from '../ui/editor-context.ts';
import type { Action } from '../ui/kind-editor.ts';
import { Menu, type MenuEntry } from '../ui/menu.tsx';
import { listsOf, titleOf } from './columns.ts';
import { showHiding } from './hiding.tsx';
import { openSheet } from './open-sheet.ts';
import type { OpenSheet } from './use-sheet.ts';

export const focusGrid = (): void =>
  document.querySelector<HTMLElement>('.sheet .grid')?.focus({ preventScroll: true });

function ColumnPicker({ sheet }: { sheet: OpenSheet }) {
  const { columns, allColumns, layout, subject } = sheet;
  const { catalogue } = useEditor();
  const left = allColumns.length - columns.length;
  const setAll = (isOff: boolean) =>
    sheet.changeLayout({ isOff: Object.fromEntries(allColumns.map(({ key }) => [key, isOff])) });
  return (
    <Popover.Root>
      <Popover.Trigger className="button quiet">
        <Columns3 /> Columns{left > 0 && <span className="note">{left} off</span>}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="menu column-picker"
          aria-label="Columns"
          align="start"
          sideOffset={6}
          collisionPadding={8}
        >
          <div className="presets">
            <button type="button" className="button small" onClick={() => setAll(false)}>
              All
            </button>
            <button type="button" className="button small" onClick={() => setAll(true)}>
              None
            </button>
          </div>
          <div className="choices">
            {allColumns.slice(1).map((column) => (
              <label key={column.key} className="menu-item" title={column.help}>
                <input
                  type="checkbox"
                  checked={columns.includes(column)}
                  onChange={({ target }) =>
                    sheet.changeLayout({ isOff: { ...layout.isOff, [column.key]: !target.checked } })
                  }
                />
                <span>{titleOf(column)}</span>
                {column.type === 'figure' && <kbd>worked out</kbd>}
              </label>
            ))}
          </div>
          <div className="more">
            {!subject.list && (
              <Popover.Close
                className="menu-item"
                onClick={() =>
                  catalogue.kinds[subject.kind].isOwn
                    ? catalogue.editors.kinds.dialogs!.edit(subject.kind)
                    : showDialog(<CustomFieldDialog place={{ on: subject.kind, marker: '' }} />)
                }
              >
                {catalogue.kinds[subject.kind].isOwn ? "Edit the kind's fields…" : 'New custom field…'}
              </Popover.Close>
            )}
            <Popover.Close className="menu-item" onClick={() => showHiding(subject.kind)}>
              Hide fields from the whole project…
            </Popover.Close>
          </div>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function SearchBox({ sheet }: { sheet: OpenSheet }) {
  const input = useRef<HTMLInputElement>(null);
  // The browser's own search would see only the rows in view.
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!matchesKeys('Mod+F', event) || isDialogOpen()) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <label className="input search">
      <Search />
      <input
        ref={input}
        type="search"
        aria-label="Search the sheet"
        placeholder="Search any value"
        value={sheet.arrangement.search}
        onChange={({ target }) => sheet.arrange({ search: target.value })}
        onKeyDown={(event) => {
          if (!['Enter', 'ArrowDown', 'Escape'].includes(event.key)) return;
          event.preventDefault();
          if (event.key === 'Escape') sheet.arrange({ search: '' });
          focusGrid();
        }}
      />
    </label>
  );
}

interface SheetBarProps {
  sheet: OpenSheet;
  /** Those that have a button. */
  buttons: readonly Action[];
  menu: () => MenuEntry[];
  hasFilters: boolean;
  onFilters: () => void;
}

export function SheetBar({ sheet, buttons, menu, hasFilters, onFilters }: SheetBarProps) {
  const { editor, subject, source, arrangement } = sheet;
  const lists = listsOf(source.project, subject.kind);
  const options = [
    { value: '.', label: kindAt(source.project.kinds, subject.kind).plural },
    ...lists.map(({ list, label }) => ({ value: list, label })),
  ];
  const isArranged =
    arrangement.sorts.length > 0 || !!arrangement.search || Object.values(arrangement.filters).some(Boolean);
  return (
    <div className="sheet-bar">
      {lists.length > 0 && (
        <Segmented
          label="A row for each of the"
          help="The sheet has a row for each item, or for each entry of one of their lists."
          value={subject.list || '.'}
          options={options}
          onChange={(list) => openSheet(editor.document, subject.kind, list === '.' ? '' : list)}
        />
      )}
      <SearchBox sheet={sheet} />
      <button type="button" className="button quiet" aria-pressed={hasFilters} onClick={onFilters}>
        <ListFilter /> Filter
      </button>
      <ColumnPicker sheet={sheet} />
      {buttons.map((action) => (
        <Tip key={action.label} text={action.label} shortcut={shortcutOf(action)}>
          <button
            type="button"
            className="button quiet"
            onClick={() => {
              action.run(editor);
              focusGrid();
            }}
          >
            {action.icon && <action.icon />} {action.label}
          </button>
        </Tip>
      ))}
      <Menu entries={menu} onOpen={sheet.openRows}>
        <IconButton icon={Ellipsis} label="More commands" />
      </Menu>
      {isArranged && sheet.isOutdated && (
        <Tip text="Rows keep their places while you edit. This sorts and filters them by their values now.">
          <button type="button" className="button quiet dim" onClick={() => sheet.arrange({})}>
            <ArrowDownUp /> Sort again
          </button>
        </Tip>
      )}
    </div>
  );
}
