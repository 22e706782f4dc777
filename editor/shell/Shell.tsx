import { Tooltip } from 'radix-ui';
import { lazy, Suspense, useEffect, useMemo, useRef, useState } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { splitAddress } from '../../content/data/address.ts';
import { closeLab, labIsOpenState } from '../balance/open-lab.ts';
import { followProblems } from '../document/problems.ts';
import { usePinChecks } from '../playtest/pin-reports.ts';
import { playTestState, stopPlayTest } from '../playtest/playtest.ts';
import { closeSheet, sheetState } from '../sheet/open-sheet.ts';
import type { Workspace } from '../storage/workspace.ts';
import { DialogHost } from '../ui/dialog.tsx';
import {
  type EditorCatalogue,
  EditorContext,
  editorOf,
  useDocument,
  useEditor,
  useView,
} from '../ui/editor-context.ts';
import { Guarded } from '../ui/Guarded.tsx';
import { FocusHelp } from '../ui/help.tsx';
import { editorAt } from '../ui/kind-editor.ts';
import { Notices } from '../ui/notices.tsx';
import { Fetching, onDemand, useIsLoaded, useLoadingRest } from '../ui/on-demand.tsx';
import { dropPicksOnLeaving, usePicked } from '../ui/picked.ts';
import { clipboardActions } from './edit-actions.ts';
import { Dock } from './panels/Dock.tsx';
import { itemActions } from './panels/item-actions.tsx';
import { Library } from './panels/Library.tsx';
import { PickedInspector } from './panels/PickedInspector.tsx';
import { ProjectView } from './ProjectView.tsx';
import { CodeBanner, FolderBanner, SaveBanner } from './SaveBanner.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import { usePageEvents } from './use-page-events.ts';

const FIXED = { groupResizeBehavior: 'preserve-pixel-size' } as const;

export const Inspector = onDemand(async () => (await import('./panels/Inspector.tsx')).Inspector);
const PlayPane = onDemand(
  async () => (await import('../link/PlayPane.tsx')).PlayPane,
  'Loading the play-test…',
);
const Lab = lazy(() => import('../balance/Lab.tsx'));
const Sheet = lazy(() => import('../sheet/Sheet.tsx'));

/** The kinds whose views move by themselves, and could be taken for the game. */
const PREVIEWED = ['patterns', 'rounds', 'stages', 'enemies', 'attacks', 'boards'];

/** While a game plays, the dock gives way until so many pixels of the window are above it, or it is at its lowest. */
const ABOVE_DOCK = 570;
const LOWEST_DOCK = 150;

function DockPanel({ address, height, isCovered }: { address: string; height: number; isCovered: boolean }) {
  const panel = usePanelRef();
  const [firstHeight] = useState(height);
  const lastHeight = useRef(height);
  useEffect(() => {
    if (height !== lastHeight.current) panel.current?.resize((lastHeight.current = height));
  }, [panel, height]);
  return (
    <>
      <Separator aria-label="Dock height" />
      <Panel id="dock" panelRef={panel} defaultSize={firstHeight} minSize={37} inert={isCovered} {...FIXED}>
        <Guarded what="dock">
          <Dock address={address} />
        </Guarded>
      </Panel>
    </>
  );
}

function Layout() {
  const editor = useEditor();
  const { document } = editor;
  usePageEvents(editor);
  usePinChecks(editor);
  const { folder } = editor.workspace.store;
  const address = useDocument(({ place }) => place.address);
  const playing = useView(playTestState, (state) => state.options);
  const isLoadingRest = useLoadingRest();
  const editors = Object.values(editor.catalogue.editors);
  const hasGames = useIsLoaded();
  const hasEditors = useIsLoaded(...editors);
  const hasView = useIsLoaded(editorAt(editor, address));
  const { View = ProjectView, dock } = editorAt(editor, address) ?? {};
  const isLabOpen = useView(labIsOpenState);
  const [isSheetOpen, hasInspector, hasDock] = useView(
    sheetState,
    useShallow(({ isOpen, ...panels }) => [
      isOpen,
      !isOpen || panels.hasInspector,
      !isOpen || panels.hasDock,
    ]),
  );
  const picked = usePicked();
  useEffect(() => dropPicksOnLeaving(document), [document]);
  useEffect(() => followProblems(document), [document]);
  // The lab and the sheet take each other's place.
  useEffect(() => {
    if (isLabOpen) closeSheet(document);
  }, [document, isLabOpen]);
  useEffect(() => {
    if (isSheetOpen) closeLab(document);
  }, [document, isSheetOpen]);
  // The dock takes the room that the open kind has a use for.
  const wanted = isLabOpen ? LOWEST_DOCK : (dock?.height ?? (isSheetOpen ? 160 : 112));
  const dockHeight = playing ? Math.min(wanted, Math.max(LOWEST_DOCK, innerHeight - ABOVE_DOCK)) : wanted;
  const isCovered = useView(playTestState, (state) => state.isLarge && !!state.options);
  // An item, a lab or a sheet that is opened wants to be seen.
  useEffect(() => {
    if (address || isLabOpen || isSheetOpen) document.view(playTestState).setState({ isLarge: false });
  }, [document, address, isLabOpen, isSheetOpen]);
  const viewName = isSheetOpen ? 'sheet' : isLabOpen ? 'Balance lab' : 'view';
  return (
    <div className="shell" data-loading={isLoadingRest || !hasView || undefined}>
      <div>
        <TopBar />
        <SaveBanner />
        <CodeBanner />
        {folder && <FolderBanner folder={folder} />}
      </div>
      <Group orientation="horizontal">
        {!isSheetOpen && (
          <>
            <Panel id="library" defaultSize={228} minSize={160} maxSize={420} collapsible {...FIXED}>
              <Guarded what="library">
                <Library />
              </Guarded>
            </Panel>
            <Separator aria-label="Library width" />
          </>
        )}
        <Panel id="middle" minSize={420}>
          <Group orientation="vertical" role="main" className="middle">
            <Panel id="stage" minSize={200}>
              <Group orientation="horizontal">
                <Panel id="view" minSize={220} inert={isCovered}>
                  <Guarded key={viewName} what={viewName}>
                    {isSheetOpen && !hasEditors ? (
                      <Fetching parts={editors} note="Loading the sheet…" />
                    ) : isSheetOpen ? (
                      <Suspense fallback={<p className="empty">Loading the sheet…</p>}>
                        <Sheet clipboardActions={clipboardActions} itemActions={itemActions} />
                      </Suspense>
                    ) : isLabOpen && !hasGames ? (
                      <Fetching parts={[]} note="Loading the lab…" />
                    ) : isLabOpen ? (
                      <Suspense fallback={<p className="empty">Loading the lab…</p>}>
                        <Lab />
                      </Suspense>
                    ) : (
                      <View address={address} id={splitAddress(address).id} />
                    )}
                  </Guarded>
                  {viewName === 'view' && PREVIEWED.includes(splitAddress(address).kind) && (
                    <span className="view-tag">
                      Preview · {playing ? 'the game is at the right' : 'T plays the game'}
                    </span>
                  )}
                </Panel>
                {playing && (
                  <>
                    <Separator aria-label="Play-test width" />
                    <Panel id="playtest" defaultSize="42%" minSize={260}>
                      <Guarded what="play-test">
                        <PlayPane options={playing} />
                      </Guarded>
                    </Panel>
                  </>
                )}
              </Group>
            </Panel>
            {hasDock && <DockPanel address={address} height={dockHeight} isCovered={isCovered} />}
          </Group>
        </Panel>
        {hasInspector && (
          <>
            <Separator aria-label="Inspector width" />
            <Panel id="inspector" defaultSize={308} minSize={280} maxSize={520} collapsible {...FIXED}>
              <Guarded what="inspector">
                {picked.length > 1 ? (
                  <PickedInspector addresses={picked} />
                ) : (
                  <Inspector key={address} address={address} />
                )}
              </Guarded>
            </Panel>
          </>
        )}
      </Group>
      <Guarded>
        <StatusBar />
      </Guarded>
      <DialogHost />
      <FocusHelp />
    </div>
  );
}

export function Shell({ workspace, catalogue }: { workspace: Workspace; catalogue: EditorCatalogue }) {
  const current = useStore(workspace.current)!;
  // A new value whenever the project's own kinds change, so that all that lists kinds is drawn again.
  const kinds = useStore(current.document.store, ({ project }) => project.kinds);
  const editor = useMemo(
    () => kinds && editorOf(current, workspace, catalogue),
    [current, workspace, catalogue, kinds],
  );
  // A project that is left stops playing, and its lab closes.
  useEffect(
    () =>
      workspace.current.subscribe((_, left) =>
        [stopPlayTest, closeLab].forEach((end) => end(left!.document)),
      ),
    [workspace],
  );
  return (
    <EditorContext value={editor}>
      <Tooltip.Provider delayDuration={500} disableHoverableContent>
        <Layout key={editor.key} />
        <Notices />
      </Tooltip.Provider>
    </EditorContext>
  );
}
