import { Tabs } from 'radix-ui';
import { type Address, splitAddress } from '../../../content/data/address.ts';
import { labIsOpenState } from '../../balance/open-lab.ts';
import { viewState } from '../../document/document.ts';
import { problemsState } from '../../document/problems.ts';
import { ProblemList } from '../../inspector/ProblemList.tsx';
import { useFailingPins } from '../../playtest/pin-reports.ts';
import { isLinkedPlay, playTestState } from '../../playtest/playtest.ts';
import { useDocument, useEditor, useProblems, useView } from '../../ui/editor-context.ts';
import { Guarded } from '../../ui/Guarded.tsx';
import { editorAt } from '../../ui/kind-editor.ts';
import { onDemand } from '../../ui/on-demand.tsx';

const ClearEvents = onDemand(async () => (await import('../../link/LinkedEvents.tsx')).ClearEvents);
const LinkedEvents = onDemand(async () => (await import('../../link/LinkedEvents.tsx')).LinkedEvents);
const EventList = onDemand(async () => (await import('../../playtest/EventList.tsx')).EventList);
const PinList = onDemand(async () => (await import('../../playtest/PinList.tsx')).PinList);

/** "own" is the tab that the open item's kind brings. */
export const dockState = viewState<{ tab: string }>(() => ({ tab: 'own' }));

function AllProblems() {
  const [problems, pins] = [useProblems(), useFailingPins()];
  const isChecking = useView(problemsState, (state) => state.isChecking);
  if (isChecking && problems.length + pins.length === 0) return <p className="empty">Checking…</p>;
  return (
    <>
      {(problems.length > 0 || pins.length === 0) && <ProblemList problems={problems} />}
      {pins.length > 0 && <PinList pins={pins} />}
    </>
  );
}

export function Dock({ address }: { address: Address }) {
  const editor = useEditor();
  const { document } = editor;
  const problems = useView(problemsState, (state) => state.problems.length) + useFailingPins().length;
  // The lab covers the view that the item's own tab belongs to.
  const isLabOpen = useView(labIsOpenState);
  const dock = isLabOpen ? undefined : editorAt(editor, address)?.dock;
  const own = useDocument(({ project }) =>
    dock?.isFor?.(project, splitAddress(address).id) === false ? undefined : dock,
  );
  const playback = useView(playTestState, (state) => state.playback);
  const isLinked = useView(playTestState, isLinkedPlay);
  const hasEvents = !!playback || isLinked;
  const tab = useView(dockState, ({ tab: chosen }) => {
    const offered = [own && 'own', 'problems', 'history', hasEvents ? 'events' : undefined].filter(
      (each) => !!each,
    );
    return offered.includes(chosen) ? chosen : offered[0];
  });
  const item = { address, id: splitAddress(address).id };
  return (
    <Tabs.Root
      className="dock"
      value={tab}
      onValueChange={(next) => document.view(dockState).setState({ tab: next })}
    >
      <header>
        <Tabs.List aria-label="Dock">
          {own && <Tabs.Trigger value="own">{own.label}</Tabs.Trigger>}
          <Tabs.Trigger value="problems">Problems{problems > 0 && ` ${problems}`}</Tabs.Trigger>
          <Tabs.Trigger value="history">History</Tabs.Trigger>
          {hasEvents && <Tabs.Trigger value="events">Events</Tabs.Trigger>}
        </Tabs.List>
        <Guarded>{own?.Controls && <own.Controls {...item} />}</Guarded>
        {isLinked && tab === 'events' && <ClearEvents />}
      </header>
      {own && (
        <Tabs.Content value="own">
          <Guarded key={address} what={`${own.label} tab`}>
            <own.Panel {...item} />
          </Guarded>
        </Tabs.Content>
      )}
      <Tabs.Content value="problems">
        <AllProblems />
      </Tabs.Content>
      <Tabs.Content value="history">
        <History />
      </Tabs.Content>
      {hasEvents && (
        <Tabs.Content value="events">
          {playback ? <EventList playback={playback} /> : <LinkedEvents />}
        </Tabs.Content>
      )}
    </Tabs.Root>
  );
}

/** Every step, newest first. A click undoes or redoes up to it. */
function History() {
  const { document } = useEditor();
  const past = useDocument((state) => state.past);
  const future = useDocument((state) => state.future);
  const rows = [
    { label: 'As opened', where: '' },
    ...[...past, ...future].map(({ label, changes }) => ({ label, where: changes.at(-1)!.address })),
  ];
  if (rows.length === 1)
    return <p className="empty">Each edit will be listed here. Choose one to go back to it.</p>;
  return (
    <ol className="history" aria-label="History">
      {rows
        .map(({ label, where }, steps) => (
          <li key={steps}>
            <button
              type="button"
              aria-current={steps === past.length}
              data-undone={steps > past.length || undefined}
              onClick={() => document.travelTo(steps)}
            >
              <span>{label}</span> <code>{where}</code>
            </button>
          </li>
        ))
        .reverse()}
    </ol>
  );
}
