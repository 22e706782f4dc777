// Whether a page is in a play-test, and of an editor that may drive it.

import { isLoopback, WINDOW_NAME } from './protocol.ts';

declare const process: { env: { NODE_ENV?: string } };

/** Vite, webpack, Parcel and esbuild all write this value into a build. A page with no bundler has no `process`. */
function isProductionBuild(): boolean {
  // Vite's development server would pass on a NODE_ENV that the shell happens to have.
  if (document.querySelector('script[src$="/@vite/client"]')) return false;
  try {
    return process.env.NODE_ENV === 'production';
  } catch {
    return false;
  }
}

/** Any site can frame a page of this computer, so one from elsewhere needs a yes, in a dialog that it cannot cover. */
function isAllowedByUser(origin: string): boolean {
  const ask = () => confirm(`Let the Setpiece editor at ${origin} play-test this game?`);
  const key = `${WINDOW_NAME} ${origin}`;
  try {
    if (sessionStorage.getItem(key)) return true;
  } catch {
    // A frame may be denied storage, and then asks on each load.
    return ask();
  }
  if (!ask()) return false;
  sessionStorage.setItem(key, 'allowed');
  return true;
}

const isTrusted = (origin: string, origins: readonly string[] | undefined): boolean =>
  origins
    ? origins.some((each) => new URL(each).origin === origin)
    : !isProductionBuild() && isLoopback(location.origin) && (isLoopback(origin) || isAllowedByUser(origin));

/** The window's name only claims an origin. The browser then holds every message, out and in, to that claim. */
export function trustedEditor(
  origins: readonly string[] | undefined,
): { window: Window; origin: string } | undefined {
  if (typeof window === 'undefined') return undefined;
  const [word, origin = ''] = window.name.split(' ');
  const editor = window.parent === window ? (window.opener as Window | null) : window.parent;
  // Only a bare origin: postMessage would also take "*".
  const isClaimed = word === WINDOW_NAME && /^https?:\/\/[\w.:[\]-]+$/.test(origin);
  return editor && isClaimed && isTrusted(origin, origins) ? { window: editor, origin } : undefined;
}
