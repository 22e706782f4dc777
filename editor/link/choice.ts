// Which game a project's play-tests go to. It is the designer's own choice, so it never comes from a pack or a link.

import { attempt } from 'es-toolkit';
import { contentOf } from '../../content/project/project.ts';
import { isPlayable } from '../../runtime/core/catalogue.ts';
import { type EditorDocument, viewState } from '../document/document.ts';
import { playTestOf, startPlayTest, stopPlayTest } from '../playtest/playtest.ts';

/** In place of a page's address: a program that links through the local server, and a page that is yet to be named. */
export const OUTSIDE = 'outside';
export const UNNAMED = 'unnamed';

/** After a reload the editor knows that the game has a window, but not which until it says hello. */
export const gameWindowState = viewState<{ isInWindow: boolean; handle?: Window | undefined }>(() => ({
  isInWindow: false,
}));

/** One start of the game. It is plain data, so that an editor that was reloaded can take it up again. */
export interface LinkedRun {
  gameId: string;
  number: number;
  /** By the clock, and moved on by each pause. */
  startMs: number;
  pausedAtMs?: number | undefined;
  ending?: string | undefined;
}

export const linkedRunState = viewState<{ run?: LinkedRun | undefined }>(() => ({}));

export function closeWindow(document: EditorDocument): void {
  document.view(gameWindowState).getState().handle?.close();
  document.view(gameWindowState).setState({ isInWindow: false, handle: undefined });
}

/** An address as people type it, such as "localhost:5173" or only the port. */
export function pageAddressIn(typed: string, editorOrigin: string): { address: string } | { fault: string } {
  const text = typed.trim().replace(/^:?(\d+)$/, 'localhost:$1');
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i.test(text);
  const [, url] = attempt(() => new URL(hasScheme ? text : `http://${text}`));
  if (!url || !/^https?:$/.test(url.protocol) || /^[./\\]/.test(text) || url.host.includes('%'))
    return { fault: 'Give the address at which your game is served, such as http://localhost:5173.' };
  if (url.origin === editorOrigin)
    return {
      fault: `A page at ${editorOrigin} could change your projects, since the editor is there too. Serve the game on another port.`,
    };
  return { address: url.href };
}

/** With no address, it goes back to the games that the editor has. What was playing goes on in the new game, if it can. */
export function chooseGame(document: EditorDocument, linked: string | undefined): void {
  const playTest = playTestOf(document);
  const { options } = playTest.getState();
  stopPlayTest(document);
  closeWindow(document);
  playTest.setState({ linked });
  const canGoOn =
    options &&
    (linked || isPlayable(document.catalogue.games, contentOf(document.state.project), options.play));
  startPlayTest(document, canGoOn ? options.play : undefined);
}
