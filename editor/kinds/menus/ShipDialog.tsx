import { Download, FolderArchive } from 'lucide-react';
import { useMemo, useState } from 'react';
import { MANIFEST, splitAddress } from '../../../content/data/address.ts';
import { describeProblem, isError, PackError, problemsOf } from '../../../content/data/problem.ts';
import { counted } from '../../../content/data/words.ts';
import { DEFAULT_MENU } from '../../../content/kinds/menus/built-in.ts';
import { menuFor } from '../../../content/kinds/menus/menu.ts';
import { allItems, itemAt, nameAt } from '../../../content/pack/content.ts';
import { findErrors } from '../../../content/project/checks.ts';
import { contentOf } from '../../../content/project/project.ts';
import {
  codePathFor,
  forTesters,
  gamePage,
  gameZip,
  isCommonId,
  ownIdFrom,
  shippable,
  shippedContent,
} from '../../../runtime/player/ship.ts';
import { newItem } from '../../document/item-edits.ts';
import { ProblemsSoFar } from '../../inspector/ProblemList.tsx';
import { hasLinkedGame, playTarget } from '../../playtest/playtest.ts';
import { Options } from '../../ui/buttons.tsx';
import { closeDialog, Dialog } from '../../ui/dialog.tsx';
import { useDocument, useEditor, useKinds, useProblems } from '../../ui/editor-context.ts';
import { download } from '../../ui/files.ts';
import { notify } from '../../ui/notices.tsx';

export function ShipDialog({ first }: { first?: string | undefined }) {
  const editor = useEditor();
  const kinds = useKinds();
  const { document } = editor;
  const project = useDocument((state) => state.project);
  const content = contentOf(project);
  const games = shippable(editor.catalogue, content);
  const [play, setPlay] = useState(
    () =>
      [first, playTarget(project, document.state.place.address, editor.catalogue)].find((each) =>
        games.includes(each!),
      ) ?? games[0],
  );
  const result = useMemo(() => {
    try {
      if (findErrors(project).length > 0) throw new PackError(findErrors(project));
      return play
        ? { shipped: shippedContent(editor.catalogue, project, play) }
        : {
            faults: [
              editor.catalogue.named
                ? `The project has nothing that ${editor.catalogue.named.file} plays.`
                : 'The project has no campaign, round, dungeon or board yet.',
            ],
          };
    } catch (thrown) {
      return { faults: problemsOf(thrown).filter(isError).slice(0, 20).map(describeProblem) };
    }
  }, [editor.catalogue, project, play]);
  const { shipped, faults } = result;
  const warnings = useProblems().filter(({ item }) => shipped && itemAt(shipped, item));
  const offersId = useDocument(({ isLocked }) => !isLocked) && isCommonId(content.id);
  const [wantsId, setWantsId] = useState(true);
  const [isForTesters, setIsForTesters] = useState(false);

  /** The id that the game ships with. */
  function settleId(): string {
    const { manifest } = document.state.project;
    if (offersId && wantsId && isCommonId(manifest.id))
      document.commit('Give the project an id of its own', {
        [MANIFEST]: { ...manifest, id: ownIdFrom(manifest.id) },
      });
    return document.state.project.manifest.id;
  }

  async function save(asZip: boolean): Promise<void> {
    const response = await fetch(codePathFor(editor.catalogue, shipped!, play!)).catch(() => undefined);
    if (!response?.ok)
      return notify("The game's code could not be fetched. Check that the editor's server is running.");
    const rules = (await editor.catalogue.named?.forPlayers().catch((error: Error) => error)) ?? '';
    if (rules instanceof Error) return notify(`Your game cannot be bundled: ${rules.message}`);
    const code = rules + (await response.text());
    const game = { ...shipped!, id: settleId() };
    const page = gamePage(
      game,
      play!,
      code,
      isForTesters ? forTesters(editor.catalogue, game, play!) : undefined,
    );
    closeDialog();
    const name = `${content.id}-${splitAddress(play!).id}`;
    if (asZip) download(`${name}.zip`, gameZip(page, game), 'application/zip');
    else download(`${name}.html`, new TextEncoder().encode(page), 'text/html');
  }

  const menuId =
    play && Object.keys(content.menus).find((id) => content.menus[id] === menuFor(content, play));
  function editMenus(): void {
    closeDialog();
    if (menuId) return document.open(`menus/${menuId}`);
    const { address, item } = newItem(project, 'menus', nameAt(content, play!), {
      ...DEFAULT_MENU,
      plays: play,
    });
    document.commit('New menu', { [address]: item }, { address, selection: [] });
  }

  const buttons = (
    <>
      <button type="button" className="button apart" disabled={!play} onClick={editMenus}>
        {menuId ? 'Edit its menus' : 'Give it a title and an intro'}
      </button>
      <button type="button" className="button" disabled={!shipped} onClick={() => void save(true)}>
        <FolderArchive /> Zip for itch.io
      </button>
      <button type="submit" className="button primary" disabled={!shipped}>
        <Download /> One HTML file
      </button>
    </>
  );
  return (
    <Dialog title="Export game" variant="wide" buttons={buttons} onSubmit={() => shipped && void save(false)}>
      <p>
        A finished game, with its title screen, settings and high scores. It runs from disk, with no network.
        {hasLinkedGame(document) && (
          <b> It is one of the editor’s games; your linked game needs only the pack.</b>
        )}
      </p>
      {play && (
        <label className="row">
          <span className="label">Game</span>
          <select
            title="What the exported game plays."
            value={play}
            onChange={({ target }) => setPlay(target.value)}
          >
            <Options of={games.map((address) => [address, `${nameAt(content, address)} (${address})`])} />
          </select>
        </label>
      )}
      {shipped && (
        <p className="summary">
          It holds the {counted(allItems(kinds, shipped).length, 'item')} that this game needs, of{' '}
          {allItems(kinds, content).length}.
        </p>
      )}
      {shipped && <ProblemsSoFar problems={warnings} />}
      {shipped && (
        <>
          <label className="row">
            <span className="label">For play-testers</span>
            <input
              type="checkbox"
              title="Adds a button that saves the player's runs as a file."
              checked={isForTesters}
              onChange={({ target }) => setIsForTesters(target.checked)}
            />
          </label>
          <p className="note">
            Players can then save their runs as a file, for you to drop on the Balance lab. Nothing is sent
            anywhere.
          </p>
        </>
      )}
      {shipped && offersId && (
        <>
          <label className="row">
            <span className="label">An id of its own</span>
            <input
              type="checkbox"
              title="Adds a random ending to the project's id, as one undo step."
              checked={wantsId}
              onChange={({ target }) => setWantsId(target.checked)}
            />
          </label>
          <p className="note">
            Other projects have the id <code>{content.id}</code> too. A random ending keeps this game’s high
            scores apart from theirs. Leave it off if add-ons or your code name the id.
          </p>
        </>
      )}
      {faults && (
        <div role="alert">
          <ul className="faults">
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}
