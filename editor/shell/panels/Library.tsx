import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronRight, Plus, Search, Table2 } from 'lucide-react';
import { type KeyboardEvent, memo, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { own, splitAddress } from '../../../content/data/address.ts';
import { idsOf, type Item, type KindName, kindNames } from '../../../content/pack/content.ts';
import { type Kinds } from '../../../content/project/kind.ts';
import { isLent } from '../../../content/project/project.ts';
import { menuOf } from '../../actions/action.tsx';
import { matchesKeys } from '../../actions/keys.ts';
import { EditorDocument, viewState } from '../../document/document.ts';
import { problemsState } from '../../document/problems.ts';
import { SeverityIcon } from '../../inspector/ProblemList.tsx';
import { hideAction, HiddenNote } from '../../sheet/hiding.tsx';
import { hasSheet, openSheet } from '../../sheet/open-sheet.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useDocument, useEditor, useKinds, useProblems, useView } from '../../ui/editor-context.ts';
import { Guarded } from '../../ui/Guarded.tsx';
import { isHiddenKind, useShownKinds } from '../../ui/hidden.ts';
import { Menu, RightClickMenu } from '../../ui/menu.tsx';
import { pickedState } from '../../ui/picked.ts';
import { matchesSearch } from '../../ui/words.ts';
import { FirstSteps } from '../first-steps/FirstSteps.tsx';
import { useProgress } from '../first-steps/progress.ts';
import { createActions, deleteAction, itemActions, renameAction } from './item-actions.tsx';
import { inGroups } from './kind-groups.ts';
import { type Picker, usePicker } from './use-picker.ts';

type ItemRow = { key: string; kind: KindName; id: string; name: string };
type KindRow = { key: string; kind: KindName; count: number; isOpen: boolean };
type GroupRow = { key: string };
/** The open item shows even while its kind is folded. */
type Folds = { address: string; unfolded: ReadonlySet<string> };

/** A newcomer meets a longer list folded, so that the other kinds are in sight. */
const MOST_UNFOLDED_AT_FIRST = 16;

const collator = new Intl.Collator(undefined, { numeric: true });

/** Most edits change no name, and then nothing is sorted again. */
const sortedState = viewState(() => new Map<KindName, { items: Record<string, Item>; rows: ItemRow[] }>());

function sortedRows(document: EditorDocument, items: Record<string, Item>, kind: KindName): ItemRow[] {
  const lastSorted = document.view(sortedState).getState();
  const last = lastSorted.get(kind);
  const isSame = (rows: ItemRow[]) =>
    rows.length === idsOf(items).length &&
    rows.every(({ id, name }) => own(items, id) && name === (items[id]!.name || id));
  const rows =
    last && (last.items === items || isSame(last.rows))
      ? last.rows
      : Object.entries(items)
          .map(([id, { name }]) => ({ key: `${kind}/${id}`, kind, id, name: name || id }))
          .sort((a, b) => collator.compare(a.name, b.name));
  lastSorted.set(kind, { items, rows });
  return rows;
}

function rowsOf(
  kinds: Kinds,
  lists: ItemRow[][],
  search: string,
  { address, unfolded }: Folds,
  /** Of a hidden kind, the items that show all the same. */
  exceptions: (kind: KindName) => string[] | undefined,
): (ItemRow | KindRow | GroupRow)[] {
  const names = kindNames(kinds);
  function rowsOfKind(kind: KindName): (ItemRow | KindRow)[] {
    const [only, list] = [exceptions(kind), lists[names.indexOf(kind)]!];
    const all = only ? list.filter(({ key }) => only.includes(key)) : list;
    const found = search ? all.filter(({ name, id }) => matchesSearch(`${name} ${id}`, search)) : all;
    const isOpen = !!search || unfolded.has(kind);
    const shown = isOpen ? found : found.filter(({ key }) => key === address);
    return found.length === 0 ? [] : [{ key: kind, kind, count: found.length, isOpen }, ...shown];
  }
  return inGroups(names).flatMap(([heading, some]) => {
    const rows = some.flatMap(rowsOfKind);
    return rows[0] ? [{ key: heading }, ...rows] : [];
  });
}

/** The worst problem of the items whose address passes a test. */
const useSeverity = (isMine: (address: string) => boolean) =>
  useView(problemsState, ({ problems }) => problems.find(({ item }) => isMine(item))?.severity);

/** Memoised, so that a drag on the canvas draws one thumbnail again and not the whole list. */
const ItemButton = memo(function ItemButton({
  kind,
  id,
  name,
  onPick,
}: Omit<ItemRow, 'key'> & { onPick: Picker }) {
  const address = `${kind}/${id}`;
  const editor = useEditor();
  const isOpen = useDocument(({ place }) => place.address === address);
  const severity = useSeverity((item) => item === address);
  const isBase = useDocument(({ project }) => isLent(project, address));
  const { Thumbnail } = editor.catalogue.editors[kind];
  const isPicked = useView(pickedState, (picked) => picked.has(address));
  return (
    <RightClickMenu entries={menuOf(itemActions, editor)}>
      <button
        type="button"
        className="item"
        aria-current={isOpen}
        aria-pressed={isPicked || undefined}
        onClick={(event) =>
          onPick(address, event.shiftKey ? 'run' : event.ctrlKey || event.metaKey ? 'toggle' : 'only')
        }
        onContextMenu={() => isPicked || onPick(address, 'only')}
        onDoubleClick={() => isPicked || renameAction.run(editor)}
      >
        <span className="thumbnail on-field">
          <Guarded>
            <Thumbnail address={address} id={id} />
          </Guarded>
        </span>
        <span className="grow">{name}</span>
        {isBase && <span className="note">base</span>}
        {severity && <SeverityIcon severity={severity} />}
      </button>
    </RightClickMenu>
  );
});

function KindButton({ row: { kind, count, isOpen }, onToggle }: { row: KindRow; onToggle: () => void }) {
  const editor = useEditor();
  const kinds = useKinds();
  const severity = useSeverity((item) => item.startsWith(`${kind}/`));
  const { icon: Icon } = editor.catalogue.editors[kind];
  return (
    <>
      <button type="button" className="kind" aria-expanded={isOpen} onClick={onToggle}>
        <ChevronRight />
        <Icon />
        <span className="grow">{kinds[kind].plural}</span>
        {severity && !isOpen && <SeverityIcon severity={severity} />}
        <span className="count">{count}</span>
      </button>
      {hasSheet(kinds, kind) && (
        <IconButton
          icon={Table2}
          label={`Sheet of ${kinds[kind].plural.toLowerCase()}`}
          className="icon-button to-sheet"
          side="right"
          onClick={() => openSheet(editor.document, kind)}
        />
      )}
    </>
  );
}

const NewItemMenu = memo(function NewItemMenu() {
  const editor = useEditor();
  const shown = useShownKinds();
  return (
    <Menu
      entries={menuOf(
        [
          ...inGroups(shown).flatMap(([, kinds]) => [
            ...createActions(editor.catalogue, kinds),
            'separator' as const,
          ]),
          hideAction,
        ],
        editor,
      )}
    >
      <IconButton icon={Plus} label="New item" className="icon-button filled" />
    </Menu>
  );
});

export function Library() {
  const kinds = useKinds();
  const editor = useEditor();
  const lists = useDocument(
    useShallow(({ project }) =>
      kindNames(kinds).map((kind) => sortedRows(editor.document, project.items[kind], kind)),
    ),
  );
  const address = useDocument(({ place }) => place.address);
  const [search, setSearch] = useState('');
  const isNewcomer = useProgress((all) => all[editor.key]?.done.length === 0);
  const [folds, setFolds] = useState((): Folds => {
    const fellows = lists.find((rows) => rows.some(({ key }) => key === address)) ?? [];
    return {
      address: isNewcomer && fellows.length > MOST_UNFOLDED_AT_FIRST ? address : '',
      unfolded: new Set(),
    };
  });
  // Opening an item, from anywhere, unfolds its kind.
  if (folds.address !== address)
    setFolds({ address, unfolded: new Set(folds.unfolded).add(splitAddress(address).kind) });

  const shown = useShownKinds();
  const problems = useProblems();
  // An item of a hidden kind shows while it is open or has a problem.
  const unhidden = useDocument(
    useShallow(({ project, place }) =>
      project.manifest.hidden
        ? [place.address, ...problems.map(({ item }) => item)].filter((each) =>
            isHiddenKind(project, splitAddress(each).kind),
          )
        : [],
    ),
  );
  const rows = useMemo(
    () => rowsOf(kinds, lists, search.trim(), folds, (kind) => (shown.includes(kind) ? undefined : unhidden)),
    [kinds, lists, search, folds, shown, unhidden],
  );
  const addresses = useMemo(() => rows.filter((row) => 'id' in row).map((row) => row.key), [rows]);
  const onPick = usePicker(addresses);
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- it concerns the React Compiler, which is not in use
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 31,
    overscan: 12,
  });
  const reveal = useEffectEvent((key: string) => {
    const index = rows.findIndex((row) => row.key === key);
    if (index >= 0) list.scrollToIndex(index);
    if (scroller.current?.contains(document.activeElement))
      scroller.current.querySelector<HTMLElement>('[aria-current=true]')?.focus({ preventScroll: true });
  });
  useEffect(() => reveal(address), [address]);

  function toggle(kind: KindName): void {
    const unfolded = new Set(folds.unfolded);
    if (!unfolded.delete(kind)) unfolded.add(kind);
    setFolds({ address, unfolded });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const isSearching = event.target instanceof HTMLInputElement;
    // Keys from the context menu also arrive here, through its portal.
    if (!event.currentTarget.contains(event.target as Node)) return;
    const next = addresses[step ? addresses.indexOf(address) + step : 0] ?? address;
    const row = rows.find(({ key }) => key === splitAddress(address).kind);
    if (step && row && 'isOpen' in row && !row.isOpen) toggle(row.kind);
    else if (step || (isSearching && event.key === 'Enter'))
      onPick(next, step && event.shiftKey ? 'run' : 'only');
    else if (!isSearching && matchesKeys('Mod+A', event)) onPick(address, search ? 'all' : 'kind');
    else if (!isSearching && event.key === 'Escape') onPick(address, 'only');
    else if (isSearching && event.key === 'Escape') setSearch('');
    else if (!isSearching && event.key === 'Delete' && deleteAction.enabled?.(editor))
      deleteAction.run(editor);
    else return;
    event.preventDefault();
  }

  return (
    <nav className="library" aria-label="Library" onKeyDown={onKeyDown}>
      <header>
        <label className="input">
          <Search />
          <input
            type="search"
            aria-label="Find an item"
            placeholder="Find an item"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </label>
        <NewItemMenu />
      </header>
      <div ref={scroller} className="rows">
        {rows.length === 0 && (
          <p className="empty">
            {search ? 'Nothing has that name. Esc clears the search.' : 'No items yet. Add one with +.'}
          </p>
        )}
        <div style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const row = rows[index]!;
            return (
              <div key={row.key} style={{ top: start }}>
                {'id' in row ? (
                  <ItemButton kind={row.kind} id={row.id} name={row.name} onPick={onPick} />
                ) : 'kind' in row ? (
                  <KindButton row={row} onToggle={() => toggle(row.kind)} />
                ) : (
                  <p className="group">{row.key}</p>
                )}
              </div>
            );
          })}
        </div>
      </div>
      <HiddenNote />
      <FirstSteps />
    </nav>
  );
}
