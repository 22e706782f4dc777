// The choice of game outlasts the page, and a linked play-test outlasts a reload of it.

import { attempt } from 'es-toolkit';
import * as z from 'zod/mini';
import { MANIFEST } from '../../content/data/address.ts';
import { itemAt } from '../../content/pack/content.ts';
import { isLinkedPlay, playTestOf } from '../playtest/playtest.ts';
import { withLocalStorage } from '../storage/project-store.ts';
import type { OpenProject, Workspace } from '../storage/workspace.ts';
import { notify } from '../ui/notices.tsx';
import { gameWindowState, linkedRunState, OUTSIDE, pageAddressIn, UNNAMED } from './choice.ts';

const tabNote = z.object({
  named: z.optional(z.string()),
  linked: z.optional(z.string()),
  isInWindow: z.boolean(),
  seed: z.int(),
  options: z.optional(z.object({ play: z.string(), from: z.optional(z.looseObject({})) })),
  run: z.optional(
    z.object({
      gameId: z.string(),
      number: z.int(),
      startMs: z.number(),
      pausedAtMs: z.optional(z.number()),
      ending: z.optional(z.string()),
    }),
  ),
});

function checked(linked: string | null | undefined): string | undefined {
  if (!linked || linked === OUTSIDE || linked === UNNAMED) return linked || undefined;
  const page = pageAddressIn(linked, location.origin);
  if ('address' in page) return page.address;
  notify(`${linked} cannot be linked. ${page.fault}`);
  return undefined;
}

/** A tab that is reloaded goes on as it was. A new one takes what `--game` named, and else what was last chosen. */
function rememberGame({ key, document }: OpenProject, served: URLSearchParams): void {
  const name = `setpiece.game.${key}`;
  const playTest = playTestOf(document);
  const runs = document.view(linkedRunState);
  const windows = document.view(gameWindowState);
  const page = key === served.get('key') ? served.get('game') : null;
  const named = page ?? served.get('gameFile') ?? undefined;
  const [, stored] = attempt(() => tabNote.parse(JSON.parse(sessionStorage.getItem(name)!)));
  const note = stored?.named === named ? stored : undefined;
  const first = named ? page : withLocalStorage((storage) => storage.getItem(name));
  const linked = checked(note ? note.linked : first);
  playTest.setState({ linked });
  if (linked && note) {
    const { options, seed, run, isInWindow } = note;
    windows.setState({ isInWindow });
    if (options && (options.play === MANIFEST || itemAt(document.state.project.items, options.play))) {
      playTest.setState({ options, seed });
      runs.setState({ run });
    }
  }

  playTest.subscribe(({ linked: now, options }, previous) => {
    // A pane that is closed before an address was typed leaves the project with the editor's games.
    if (now === UNNAMED && previous.options && !options) playTest.setState({ linked: undefined });
    else if (now !== previous.linked && now !== UNNAMED)
      withLocalStorage((storage) => (now ? storage.setItem(name, now) : storage.removeItem(name)));
  });
  addEventListener('pagehide', () => {
    const state = playTest.getState();
    const text = JSON.stringify({
      named,
      linked: state.linked,
      isInWindow: windows.getState().isInWindow,
      seed: state.seed,
      options: isLinkedPlay(state) ? state.options : undefined,
      run: runs.getState().run,
    });
    attempt(() => sessionStorage.setItem(name, text));
  });
}

/** For each project, as it is first opened. `served` is what the local server has told the page. */
export function rememberGames(workspace: Workspace, served: URLSearchParams): void {
  const seen = new WeakSet<object>();
  workspace.current.subscribe((opened) => {
    if (!opened || seen.has(opened.document)) return;
    seen.add(opened.document);
    rememberGame(opened, served);
  });
}
