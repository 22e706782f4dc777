import { Tooltip } from 'radix-ui';
import { lazy, Suspense, useEffect, useMemo, useState } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { useStore } from 'zustand';
import { splitAddress } from '../../content/data/address.ts';
import { closeLab, labIsOpenState } from '../balance/open-lab.ts';
import { PlayPane } from '../link/PlayPane.tsx';
import { usePinChecks } from '../playtest/pin-reports.ts';
import { playTestState, stopPlayTest } from '../playtest/playtest.ts';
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
import { Dock } from './panels/Dock.tsx';
import { Inspector } from './panels/Inspector.tsx';
import { Library } from './panels/Library.tsx';
import { ProjectView } from './ProjectView.tsx';
import { CodeBanner, FolderBanner, SaveBanner } from './SaveBanner.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import { usePageEvents } from './use-page-events.ts';

const FIXED = { groupResizeBehavior: 'preserve-pixel-size' } as const;

const Lab = lazy(() => import('../balance/Lab.tsx'));

/** While a game plays, the dock gives way until so many pixels of the window are above it, or it is at its lowest. */
const ABOVE_DOCK = 570;
const LOWEST_DOCK = 150;

function Layout() {
  const editor = useEditor();
  const { document } = editor;
  usePageEvents(useEditor());
  usePinChecks(useEditor());
  const { folder } = useEditor().workspace.store;
  const address = useDocument(({ place }) => place.address);
  const playing = useView(playTestState, (state) => state.options);
  const { View = ProjectView, dock, columns } = editorAt(editor, address) ?? {};
  const isLabOpen = useView(labIsOpenState);
  // The dock takes the room that the open kind has a use for.
  const wanted = isLabOpen ? 112 : (dock?.height ?? (columns ? 216 : 112));
  const dockHeight = playing ? Math.min(wanted, Math.max(LOWEST_DOCK, innerHeight - ABOVE_DOCK)) : wanted;
  const isCovered = useView(playTestState, (state) => state.isLarge && !!state.options);
  // An item or a lab that is opened wants to be seen.
  useEffect(() => {
    if (address || isLabOpen) document.view(playTestState).setState({ isLarge: false });
  }, [document, address, isLabOpen]);
  const dockPanel = usePanelRef();
  const [firstDockHeight] = useState(dockHeight);
  useEffect(() => dockPanel.current?.resize(dockHeight), [dockPanel, dockHeight]);
  return (
    <div className="shell">
      <div>
        <TopBar />
        <SaveBanner />
        <CodeBanner />
        {folder && <FolderBanner folder={folder} />}
      </div>
      <Group orientation="horizontal">
        <Panel id="library" defaultSize={228} minSize={160} maxSize={420} collapsible {...FIXED}>
          <Guarded what="library">
            <Library />
          </Guarded>
        </Panel>
        <Separator aria-label="Library width" />
        <Panel id="middle" minSize={420}>
          <Group orientation="vertical" role="main" className="middle">
            <Panel id="stage" minSize={200}>
              <Group orientation="horizontal">
                <Panel id="view" minSize={220} inert={isCovered}>
                  <Guarded key={String(isLabOpen)} what={isLabOpen ? 'Balance lab' : 'view'}>
                    {isLabOpen ? (
                      <Suspense fallback={<p className="empty">Loading the lab…</p>}>
                        <Lab />
                      </Suspense>
                    ) : (
                      <View address={address} id={splitAddress(address).id} />
                    )}
                  </Guarded>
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
            <Separator aria-label="Dock height" />
            <Panel
              id="dock"
              panelRef={dockPanel}
              defaultSize={firstDockHeight}
              minSize={37}
              inert={isCovered}
              {...FIXED}
            >
              <Guarded what="dock">
                <Dock address={address} />
              </Guarded>
            </Panel>
          </Group>
        </Panel>
        <Separator aria-label="Inspector width" />
        <Panel id="inspector" defaultSize={308} minSize={280} maxSize={520} collapsible {...FIXED}>
          <Guarded what="inspector">
            <Inspector key={address} address={address} />
          </Guarded>
        </Panel>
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
