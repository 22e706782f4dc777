// Parts of the editor that are not in its first script. Each is fetched when it is first needed, and the rest once the
// editor shows, so that work can go on if the server goes away.

import { type ComponentType, useEffect, useState } from 'react';
import { create } from 'zustand';
import { notify } from './notices.tsx';

/** Fetches a part. It may be called again, at no cost. */
export type Load = () => Promise<void>;

/** Whatever has no `load` is there from the start. */
type Parts = readonly ({ load?: Load } | undefined)[];

const useMissing = create<readonly Load[]>(() => []);

/** The games are no part of the first script either. All other parts take them for granted, and so wait for them. */
const games: { load?: Load } = {};

/** `take` puts what was fetched in its place. */
export function loaderOf<Part>(fetch: () => Promise<Part>, take: (part: Part) => unknown): Load {
  let fetching: Promise<void> | undefined;
  const load: Load = () =>
    (fetching ??= Promise.all([fetch(), load !== games.load && games.load?.()]).then(
      ([part]) => {
        take(part);
        useMissing.setState((missing) => missing.filter((each) => each !== load), true);
      },
      (cause: unknown) => {
        fetching = undefined;
        throw new Error('A part of the editor could not be loaded. Reload the page, and try again.', {
          cause,
        });
      },
    ));
  useMissing.setState((missing) => [...missing, load], true);
  return load;
}

export const expectGames = (load: Load): Load => (games.load = load);

const areThere = (parts: Parts, missing: readonly Load[]): boolean =>
  [games, ...parts].every((part) => !part?.load || !missing.includes(part.load));

/** Runs at once if the parts and the games are there, else when they are, and never if they cannot be loaded. */
export function afterLoading(parts: Parts, run: () => void): void {
  if (areThere(parts, useMissing.getState())) return run();
  Promise.all([games, ...parts].map(async (part) => part?.load?.())).then(run, ({ message }: Error) =>
    notify(message),
  );
}

export const useIsLoaded = (...parts: Parts): boolean => useMissing((missing) => areThere(parts, missing));

/** Asking for the rest is work too, so it waits for a lull, but no longer than this. */
const MOST_WAIT_MS = 500;

/** Fetches all that is missing, and tells whether that is under way. A failure is told when its part is needed. */
export function useLoadingRest(): boolean {
  const [isLoading, setIsLoading] = useState(true);
  useEffect(() => {
    const loadRest = () =>
      void Promise.allSettled(useMissing.getState().map((load) => load())).then(() => setIsLoading(false));
    // Safari cannot tell of a lull.
    if ('requestIdleCallback' in globalThis) requestIdleCallback(loadRest, { timeout: MOST_WAIT_MS });
    else setTimeout(loadRest);
  }, []);
  return isLoading;
}

/** Stands in for parts while it fetches them. A failure goes to the nearest error boundary. */
export function Fetching({ parts, note }: { parts: Parts; note?: string | undefined }) {
  const [failure, setFailure] = useState<Error>();
  useEffect(() => [games, ...parts].forEach((part) => void part?.load?.().catch(setFailure)));
  if (failure) throw failure;
  return note && <p className="empty loading">{note}</p>;
}

/** Unlike React's `lazy`, it shows in the same frame once it has been fetched. `note` shows until then. */
export function onDemand<Props extends object>(fetch: () => Promise<ComponentType<Props>>, note?: string) {
  let Loaded: ComponentType<Props>;
  const part = { load: loaderOf(fetch, (fetched) => (Loaded = fetched)) };
  const OnDemand = (props: Props) =>
    useIsLoaded(part) ? <Loaded {...props} /> : <Fetching parts={[part]} note={note} />;
  return Object.assign(OnDemand, part);
}

/** For a module that commands use. Gives an `afterLoading` that hands it over. */
export function moduleOnDemand<Module>(fetch: () => Promise<Module>) {
  let module: Module;
  const part = { load: loaderOf(fetch, (fetched) => (module = fetched)) };
  return (run: (module: Module) => unknown, ...others: Parts): void =>
    afterLoading([part, ...others], () => run(module));
}
