import { Command } from 'cmdk';
import { useState } from 'react';
import { allItems, nameAt } from '../../content/pack/content.ts';
import { isEnabled, shortcutOf } from '../actions/action.tsx';
import { closeDialog, Dialog } from '../ui/dialog.tsx';
import { useEditor, useKinds } from '../ui/editor-context.ts';
import { type Action, editorAt } from '../ui/kind-editor.ts';
import { matchesSearch } from '../ui/words.ts';
import { actionGroups } from './actions.ts';

const MOST_ITEMS = 30;

export function Palette({ help }: { help: readonly Action[] }) {
  const kinds = useKinds();
  const editor = useEditor();
  const [search, setSearch] = useState('');
  const { items } = editor.document.state.project;
  const openers = allItems(kinds, items)
    .filter(([address, { name }]) => matchesSearch(`${name} ${address}`, search))
    .slice(0, MOST_ITEMS)
    .map(([address]) => ({
      note: address,
      action: {
        label: nameAt(items, address),
        icon: editorAt(editor, address)!.icon,
        run: () => editor.document.open(address),
      } as Action,
    }));
  const commands = Object.entries({ ...actionGroups(editor), Help: help }).map(([heading, actions]) => ({
    heading,
    lines: actions
      .filter(
        (action) => !action.unlisted && matchesSearch(action.label, search) && isEnabled(action, editor),
      )
      .map((action) => ({ action, note: shortcutOf(action) })),
  }));
  const go = { heading: 'Go to', lines: openers };
  const isNamed = ({ action }: { action: Action }) => action.label.toLowerCase() === search.toLowerCase();
  const namesAnItem = openers.some(isNamed) && !commands.some(({ lines }) => lines.some(isNamed));
  const groups = (namesAnItem ? [go, ...commands] : [...commands, go]).filter(
    ({ lines }) => lines.length > 0,
  );

  function choose(action: Action): void {
    closeDialog();
    action.run(editor);
  }

  return (
    <Dialog title="Commands" variant="bare">
      <Command label="Commands" shouldFilter={false} className="palette" loop>
        <Command.Input
          placeholder="Run a command or go to an item"
          value={search}
          onValueChange={setSearch}
        />
        <Command.List>
          <Command.Empty className="empty">
            Nothing matches. Try fewer letters, or a kind such as “room”.
          </Command.Empty>
          {groups.map(({ heading, lines }) => (
            <Command.Group key={heading} heading={heading}>
              {lines.map(({ action, note }) => (
                <Command.Item
                  key={action.label + note}
                  value={`${heading} ${action.label} ${note}`}
                  className="menu-item"
                  onSelect={() => choose(action)}
                >
                  {action.icon ? <action.icon /> : <span className="no-icon" />}
                  <span>{action.label}</span>
                  {note && <kbd>{note}</kbd>}
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
