import { Tabs } from 'radix-ui';
import { create } from 'zustand';
import { type Address, splitAddress } from '../../content/pack/address.ts';
import { editorAt } from '../kinds/kind-editors.ts';
import { useProblems } from '../ui/editor-context.ts';
import { History } from './History.tsx';
import { ProblemList } from './ProblemList.tsx';

/** "own" is the tab that the open item's kind brings. */
export const useDock = create<{ tab: string }>(() => ({ tab: 'own' }));

export function Dock({ address }: { address: Address }) {
  const problems = useProblems();
  const own = editorAt(address)?.dock;
  const tab = useDock((state) => (state.tab === 'own' && !own ? 'problems' : state.tab));
  const item = { address, id: splitAddress(address).id };
  return (
    <Tabs.Root className="dock" value={tab} onValueChange={(next) => useDock.setState({ tab: next })}>
      <header>
        <Tabs.List aria-label="Dock">
          {own && <Tabs.Trigger value="own">{own.label}</Tabs.Trigger>}
          <Tabs.Trigger value="problems">Problems{problems.length > 0 && ` ${problems.length}`}</Tabs.Trigger>
          <Tabs.Trigger value="history">History</Tabs.Trigger>
        </Tabs.List>
        {own?.Controls && <own.Controls {...item} />}
      </header>
      {own && (
        <Tabs.Content value="own">
          <own.Panel {...item} />
        </Tabs.Content>
      )}
      <Tabs.Content value="problems">
        <ProblemList problems={problems} />
      </Tabs.Content>
      <Tabs.Content value="history">
        <History />
      </Tabs.Content>
    </Tabs.Root>
  );
}
