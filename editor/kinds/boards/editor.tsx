import './boards.css';
import { Plus } from 'lucide-react';
import { arenaOf } from '../../../content/kinds/boards/arena.ts';
import { boardSchema, type SpawnRule } from '../../../content/kinds/boards/schema.ts';
import { stapleOf } from '../../../content/kinds/boards/spawn-odds.ts';
import type { Project } from '../../../content/project/project.ts';
import { cursorActions } from '../../canvas/key-cursor.tsx';
import type { Edits } from '../../document/change.ts';
import { FieldProblems } from '../../inspector/FieldRow.tsx';
import { keysAt, ListSection, Rows, Sections } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { useField } from '../../inspector/use-field.ts';
import { useContent, useEditor, useKinds, useSelection } from '../../ui/editor-context.ts';
import { UnlessHidden } from '../../ui/hidden.ts';
import { foundOrMade, type ItemProps, type KindParts } from '../../ui/kind-editor.ts';
import { Menu } from '../../ui/menu.tsx';
import { ART_KEYS, ArtSection } from '../rooms/ArtSection.tsx';
import { RoomPicture } from '../rooms/RoomPicture.tsx';
import { BoardView } from './BoardView.tsx';
import { FruitStrip } from './FruitStrip.tsx';
import { RuleSentence, selectedRule } from './RuleSentence.tsx';

/** The project's plainest fruit, or a new one. */
function fruitIn(project: Project): { pickup: string; edits: Edits } {
  const [found] = Object.entries(project.items.pickups)
    .filter(([, { points, onBoard }]) => points > 0 && onBoard.growth > 0)
    .sort(([, a], [, b]) => a.points - b.points);
  const { id, edits } = foundOrMade(project, found?.[0], 'pickups', 'Fruit', {
    points: 1,
    effect: { seconds: 0 },
  });
  return { pickup: id, edits };
}

function Thumbnail({ id }: ItemProps) {
  const content = useContent();
  const board = content.boards[id]!;
  return (
    <RoomPicture
      layout={{ rows: arenaOf(content, board, 1).rows, markers: [], doors: [] }}
      tiles={content.tiles}
      look={board.look}
      side={48}
    />
  );
}

function Rules(props: ItemProps) {
  const { rules } = useContent().boards[props.id]!;
  return (
    <div className="spawn-rules">
      {rules.length === 0 && (
        <p className="empty">Nothing spawns yet. “Add a rule”, above, puts fruit on the board.</p>
      )}
      <ol aria-label="Spawn rules">
        {rules.map((_, index) => (
          <RuleSentence key={index} {...props} index={index} />
        ))}
        <FieldProblems address={props.address} path={['rules']} />
      </ol>
      <FruitStrip {...props} />
    </div>
  );
}

function AddRule({ address, id }: ItemProps) {
  const { document } = useEditor();
  const board = useContent().boards[id]!;
  const { field, optionLabels } = useField({ address, path: ['rules', 0, 'when'] });
  const { max } = useField({ address, path: ['rules'] }).field as { max: number };
  function add(when: string): void {
    const staple = stapleOf(board);
    const { pickup, edits } = fruitIn(document.state.project);
    const fresh = { when, of: staple, pickup: board.rules.at(-1)?.pickup ?? pickup };
    const [rule] = boardSchema.parse({ rules: [fresh] }).rules as [SpawnRule];
    const item = { ...board, rules: [...board.rules, rule] };
    document.commit(
      'Add a rule',
      { ...(board.rules.length === 0 && edits), [address]: item },
      { selection: [`rules[${board.rules.length}]`] },
    );
  }
  const entries = () =>
    (field as { options: readonly string[] }).options.map((when) => ({
      label: `${optionLabels[when]}…`,
      choose: () => add(when),
    }));
  return (
    <Menu entries={entries}>
      <button type="button" className="button quiet small add-rule" disabled={board.rules.length >= max}>
        <Plus /> Add a rule
      </button>
    </Menu>
  );
}

const BOT_LOOKS = Object.entries({
  Red: '#ff6b6b',
  Yellow: '#ffd24d',
  Violet: '#b49bff',
  Pink: '#ff8fd0',
  Orange: '#ff9a4d',
  Blue: '#5cc8ff',
  White: '#e8ecf5',
}).map(([name, color]) => ({ name, color }));

const nextBot = (bots: unknown[]) =>
  BOT_LOOKS.find(({ name }) => (bots as typeof BOT_LOOKS).every((bot) => bot.name !== name));

function Inspector({ address, id }: ItemProps) {
  const kinds = useKinds();
  const selection = useSelection();
  const index = selectedRule(selection);
  const isLookSelected = !!selection[0]?.startsWith('look');
  const region = useContent().boards[id]!.rules[index]?.region;
  return (
    <>
      <div className="section lead">
        <Rows address={address} />
      </div>
      {region && (
        <Section title={`Region of rule ${index + 1}`}>
          <Rows address={address} path={['rules', index, 'region']} />
        </Section>
      )}
      <Sections address={address} keys={['end', 'player']} />
      <ListSection address={address} path={['bots']} next={nextBot} />
      <Sections address={address} keys={['feel', 'texts', 'sounds']} folded={keysAt(kinds, address)} />
      <UnlessHidden address={address} field="look">
        <Section title="Look" unfolded={isLookSelected}>
          <Rows
            address={address}
            path={['look']}
            keys={keysAt(kinds, address, ['look']).filter((key) => !ART_KEYS.includes(key))}
          />
        </Section>
        <ArtSection address={address} path={['look']} />
      </UnlessHidden>
    </>
  );
}

export const boardEditor: KindParts = {
  create: (project) => ({ rules: [{ when: 'keep', count: 3, pickup: fruitIn(project).pickup }] }),
  alsoCreate: (project) => fruitIn(project).edits,
  Thumbnail,
  View: BoardView,
  actions: cursorActions,
  Inspector,
  dock: { label: 'Spawn rules', Panel: Rules, Controls: AddRule, height: 280 },
};
