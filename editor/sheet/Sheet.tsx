import './sheet.css';
import { X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { useShallow } from 'zustand/shallow';
import { MANIFEST, splitAddress } from '../../content/data/address.ts';
import { idsOf, itemAt, type KindName, kindNames } from '../../content/pack/content.ts';
import { kindAt } from '../../content/project/kind.ts';
import { menuOf } from '../actions/action.tsx';
import { describeKeys } from '../actions/keys.ts';
import { IconButton } from '../ui/buttons.tsx';
import { useDocument, useEditor, useKinds, useView } from '../ui/editor-context.ts';
import { type Action, editorAt } from '../ui/kind-editor.ts';
import { Menu, RightClickMenu } from '../ui/menu.tsx';
import { useHint } from '../ui/notices.tsx';
import { listsOf, type Subject } from './columns.ts';
import { clipboardFor, commandsFor } from './commands.ts';
import { Grid } from './Grid.tsx';
import { closeSheet, hasSheet, openSheet, sheetKinds, sheetState } from './open-sheet.ts';
import { Refused } from './Refused.tsx';
import { focusGrid, SheetBar } from './SheetBar.tsx';
import { SheetFoot } from './SheetFoot.tsx';
import { useSheet } from './use-sheet.ts';

/** Commands that the shell has for any selection, and for the picked items. */
interface SheetProps {
  clipboardActions: readonly Action[];
  itemActions: readonly Action[];
}

/** A sheet of this many rows has all its figures worked out ahead, so that they can be copied at once. */
const FEW_ROWS = 200;

function Page({
  kind,
  list,
  label,
  clipboardActions,
  itemActions,
}: Subject & SheetProps & { label: string }) {
  const sheet = useSheet(useMemo(() => ({ kind, list }), [kind, list]));
  const { editor, arrangement, refusal, source, rows, columns } = sheet;
  const [wantsFilters, setWantsFilters] = useState(false);
  const [typing, setTyping] = useState<string>();
  const hasFilters = wantsFilters || Object.values(arrangement.filters).some(Boolean);
  const commands = commandsFor(sheet);

  const store = editor.document.view(sheetState);
  useLayoutEffect(() => {
    store.setState({ controls: { actions: Object.values(commands), clipboard: clipboardFor(sheet) } });
    return () => store.setState({ controls: undefined });
  });
  useEffect(() => {
    for (const column of rows.length > FEW_ROWS ? [] : columns)
      if (column.type === 'figure') for (const row of rows.toReversed()) source.figure(column.figure, row);
  }, [source, rows, columns]);
  useHint(
    `Click a heading or drag over cells, then type a value, *1.2 or +5 · ${describeKeys('Mod+D')} fills down · copy and paste with any spreadsheet`,
  );

  const { fillDown, fillEvenly, clear, copyWithHeadings, commas, sortUp, sortDown, filter, switchOff, add } =
    commands;
  const menu = menuOf(
    [
      ...clipboardActions,
      copyWithHeadings,
      commas,
      'separator',
      fillDown,
      fillEvenly,
      clear,
      'separator',
      sortUp,
      sortDown,
      filter,
      switchOff,
      'separator',
      commands.open,
      add,
      ...(list
        ? [commands.removeEntries]
        : commands.open.enabled()
          ? itemActions.map((each) => ({ ...each, keys: [] }))
          : []),
    ],
    editor,
  );
  function toggleFilters(): void {
    flushSync(() => setWantsFilters(!hasFilters));
    if (hasFilters) sheet.arrange({ filters: {} });
    else document.querySelector<HTMLElement>('.headings [data-mark] input')?.focus();
  }
  function dismiss(): void {
    sheet.dismiss();
    focusGrid();
  }

  return (
    <>
      <SheetBar
        sheet={sheet}
        buttons={[fillDown, add]}
        menu={menu}
        hasFilters={hasFilters}
        onFilters={toggleFilters}
      />
      <RightClickMenu entries={menu}>
        <div
          className="grid-frame"
          tabIndex={-1}
          onFocus={({ target, currentTarget }) => target === currentTarget && focusGrid()}
          onContextMenu={sheet.openRows}
        >
          <Grid sheet={sheet} label={label} hasFilters={hasFilters} typing={typing} setTyping={setTyping} />
        </div>
      </RightClickMenu>
      {refusal && typing === undefined && (
        <div className="refusal-bar">
          <Refused sheet={sheet} refusal={refusal} onDone={dismiss} />
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
      <SheetFoot sheet={sheet} />
    </>
  );
}

/** An item that is opened from elsewhere, as by an undo, brings its kind's sheet. Deleting a kind's last item does not. */
function useOpenItemsKind(): void {
  const { document } = useEditor();
  useEffect(
    () =>
      document.store.subscribe(({ project, place: { address } }, previous) => {
        const left = previous.place.address;
        const { kind } = splitAddress(address);
        if (address === left || (left !== MANIFEST && !itemAt(project.items, left))) return;
        if (!hasSheet(project.kinds, kind)) closeSheet(document);
        else if (kind !== document.view(sheetState).getState().kind) openSheet(document, kind);
      }),
    [document],
  );
}

const bringIntoView = (tab: HTMLElement | null) =>
  tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

export default function Sheet(props: SheetProps) {
  const editor = useEditor();
  const { document } = editor;
  useOpenItemsKind();
  const [wanted, wantedList] = useView(
    sheetState,
    useShallow((state) => [state.kind, state.list] as const),
  );
  const kinds = useKinds();
  const kind = wanted && hasSheet(kinds, wanted) ? wanted : kindNames(kinds)[0]!;
  const entries = useDocument(
    ({ project }) => listsOf(project, kind).find(({ list }) => list === wantedList)?.label,
  );
  const shown = useDocument(useShallow(({ project }) => sheetKinds(project)));
  const filled = useDocument(
    useShallow(({ project }) => shown.filter((each) => idsOf(project.items[each]).length > 0)),
  );
  const tabs = kindNames(kinds).filter((each) => each === kind || filled.includes(each));
  const empty = shown.filter((each) => !tabs.includes(each));
  const [list, { plural }] = [entries ? wantedList : '', kindAt(kinds, kind)];
  const choice = (each: KindName) => ({
    label: kindAt(kinds, each).plural,
    icon: editorAt(editor, each)!.icon,
    choose: () => openSheet(document, each),
  });

  return (
    <Tabs.Root asChild value={kind} onValueChange={(next) => openSheet(document, next as KindName)}>
      <section className="sheet" aria-label="Sheet">
        <header>
          <Tabs.List aria-label="Kinds">
            {tabs.map((each) => (
              <Tabs.Trigger
                key={each}
                value={each}
                ref={each === kind ? bringIntoView : undefined}
                onPointerUp={focusGrid}
              >
                {choice(each).label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {empty.length > 0 && (
            <Menu entries={() => empty.map(choice)}>
              <button type="button" className="button quiet small dim">
                Other kinds…
              </button>
            </Menu>
          )}
          <IconButton icon={X} label="Close the sheet" onClick={() => closeSheet(document)} />
        </header>
        <Tabs.Content value={kind} tabIndex={-1}>
          <Page
            key={`${kind} ${list}`}
            kind={kind}
            list={list}
            label={entries ? `${plural}: ${entries}` : plural}
            {...props}
          />
        </Tabs.Content>
      </section>
    </Tabs.Root>
  );
}
