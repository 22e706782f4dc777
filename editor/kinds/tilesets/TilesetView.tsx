import { Plus } from 'lucide-react';
import { useEffect } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { sumOf } from '../../../content/math/vector.ts';
import { ActionButton } from '../../actions/action.tsx';
import { playTestState } from '../../playtest/playtest.ts';
import { Segmented } from '../../ui/buttons.tsx';
import { useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Menu } from '../../ui/menu.tsx';
import { useHint } from '../../ui/notices.tsx';
import { addGroup } from './actions.ts';
import { CaseGrid } from './CaseGrid.tsx';
import { addRule, kitState, useTilesetScene } from './kit.ts';
import { READY_RULES } from './rule-edits.ts';
import { RuleList } from './RuleList.tsx';
import { Scratch } from './Scratch.tsx';

function Parts() {
  const { document } = useEditor();
  const scene = useTilesetScene();
  const { tileset, serves, group } = scene;
  const chosenTab = useView(kitState, ({ tab }) => tab);
  const tab = tileset.layout === 'none' ? 'rules' : chosenTab;
  const selectedTab = serves !== undefined ? 'cases' : group !== undefined ? 'rules' : undefined;
  useEffect(() => {
    if (selectedTab) document.view(kitState).setState({ tab: selectedTab });
  }, [document, selectedTab]);
  const count = sumOf(tileset.groups.map(({ rules }) => rules.length));
  const ready = () => [
    ...READY_RULES.map((rule) => ({ label: rule.name, choose: () => addRule(document, rule) })),
    'separator' as const,
    { label: 'A blank rule', choose: () => addRule(document, {}) },
  ];
  return (
    <div className="tileset-parts">
      <header>
        <Segmented
          label="Parts of the tileset"
          help="A layout's cases draw the cells. Rules draw the rest."
          value={tab}
          options={[
            ...(tileset.layout === 'none' ? [] : [{ value: 'cases' as const, label: 'Cases' }]),
            { value: 'rules', label: count > 0 ? `Rules ${count}` : 'Rules' },
          ]}
          onChange={(next) => {
            document.select([]);
            document.view(kitState).setState({ tab: next });
          }}
        />
        {tab === 'rules' && <ActionButton action={addGroup} />}
        <Menu entries={ready}>
          <button type="button" className="button small">
            <Plus /> Add a rule
          </button>
        </Menu>
      </header>
      <div>{tab === 'cases' ? <CaseGrid scene={scene} /> : <RuleList scene={scene} />}</div>
    </div>
  );
}

export function TilesetView({ id }: ItemProps) {
  const { document } = useEditor();
  const isPlaying = useView(playTestState, ({ options }) => !!options);
  useEffect(() => document.view(kitState).setState({ block: undefined }), [document, id]);
  useHint(
    'Paint in the scratch room to try it · Alt + click selects what drew a cell · Ctrl or ⌘ + click makes a rule for cells like it',
  );
  return (
    <Group orientation={isPlaying ? 'vertical' : 'horizontal'}>
      <Panel id="parts" defaultSize="44%" minSize={160}>
        <Parts />
      </Panel>
      <Separator aria-label="Scratch room size" />
      <Panel id="scratch" minSize={120} collapsible>
        <Scratch id={id} />
      </Panel>
    </Group>
  );
}
