import './link.css';
import { Cable, ChevronDown } from 'lucide-react';
import { type FormEvent, useId, useState } from 'react';
import { playTestState } from '../playtest/playtest.ts';
import { IconButton } from '../ui/buttons.tsx';
import { useEditor, useView } from '../ui/editor-context.ts';
import type { Action } from '../ui/kind-editor.ts';
import { Menu, type MenuEntry } from '../ui/menu.tsx';
import { afterLoading } from '../ui/on-demand.tsx';
import { chooseGame, OUTSIDE, pageAddressIn, UNNAMED } from './choice.ts';

export const linkYourGame: Action = {
  label: 'Link your own game…',
  icon: Cable,
  run: ({ document }) =>
    afterLoading([], () => chooseGame(document, document.view(playTestState).getState().linked ?? UNNAMED)),
};

function AddressForm({ linked }: { linked: string | undefined }) {
  const { document, workspace } = useEditor();
  const isPage = !!linked && linked !== OUTSIDE && linked !== UNNAMED;
  const shown = isPage ? linked : '';
  const [text, setText] = useState(shown);
  const [fault, setFault] = useState<string>();
  const faultId = useId();

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!text.trim()) return isPage ? chooseGame(document, undefined) : undefined;
    const page = pageAddressIn(text, location.origin);
    if ('fault' in page) return setFault(page.fault);
    setText(page.address);
    chooseGame(document, page.address);
  }

  const choice = (label: string, to: string | undefined, checked: boolean) => ({
    label,
    checked,
    choose: () => checked || chooseGame(document, to),
  });
  const hasServer = !!workspace.store.folder;
  const entries = (): MenuEntry[] => [
    choice('The editor’s games', undefined, !linked),
    choice('Your game, on a web page', UNNAMED, isPage || linked === UNNAMED),
    {
      ...choice('Your game, outside the browser', OUTSIDE, linked === OUTSIDE),
      ...(!hasServer && { disabled: true, shortcut: 'needs setpiece edit' }),
    },
  ];

  return (
    <form className="game-address" onSubmit={submit}>
      <label className="input">
        <Cable />
        <span className="unit">{linked ? 'Your game' : 'Link your game'}</span>
        <input
          aria-label="Your game’s address"
          title="The page of your own game, which then plays here and takes each edit."
          aria-invalid={!!fault}
          aria-describedby={fault && faultId}
          placeholder={linked === OUTSIDE ? 'outside the browser' : 'e.g. localhost:5173'}
          inputMode="url"
          spellCheck={false}
          autoFocus={linked === UNNAMED}
          value={text}
          onChange={({ target }) => (setText(target.value), setFault(undefined))}
          onKeyDown={({ key }) => key === 'Escape' && (setText(shown), setFault(undefined))}
        />
      </label>
      {text !== shown && (
        <button type="submit" className="button small primary">
          {text.trim() ? 'Link' : 'Unlink'}
        </button>
      )}
      <Menu entries={entries}>
        <IconButton icon={ChevronDown} label="Choose the game" />
      </Menu>
      {fault && (
        <p id={faultId} role="alert" className="error">
          {fault}
        </p>
      )}
    </form>
  );
}

/** Under the play pane's heading, whichever game plays. */
export function GameAddress() {
  const linked = useView(playTestState, (state) => state.linked);
  return <AddressForm key={linked} linked={linked} />;
}
