// The best play of the round on show, searched for again in a worker after each edit that bears on it.

import { useEffect, useMemo, useState } from 'react';
import { type Address, own } from '../../../content/data/address.ts';
import { isSame } from '../../../content/data/path.ts';
import { type Content, itemAt, noItems, putItem } from '../../../content/pack/content.ts';
import { addressesUsedBy } from '../../../content/pack/references.ts';
import { affectsPlay } from '../../../content/recording/changes.ts';
import { withoutOwnGame } from '../../../runtime/core/catalogue.ts';
import { type MissedShip, shipsFor, type Solution, trySolve } from '../../../runtime/games/shooter/solver.ts';
import { itemsBehind } from '../../../runtime/replay/reads.ts';
import { differsFor } from '../../../runtime/replay/replay.ts';
import { type EditorDocument, viewState } from '../../document/document.ts';
import { obstacleTo } from '../../playtest/playtest.ts';
import { useContent, useDocument, useEditor, useSettled, useView } from '../../ui/editor-context.ts';
import { SEARCH_FAILED, searchTwice } from '../../ui/use-task.ts';

type Found = Solution | { fault: string };

interface Question {
  content: Content;
  play: Address;
  pickup: string | undefined;
}

/** Edits that come faster than this start no search. */
const QUIET_MS = 300;
const NONE: MissedShip[] = [];

export const solverState = viewState<{ pickup: string | undefined; missed: MissedShip[] }>(() => ({
  pickup: undefined,
  missed: NONE,
}));

/** For the canvas. It is empty while a search is under way. */
export const useMissedShips = (): MissedShip[] => useView(solverState, (state) => state.missed);

/** A worker is sent a copy, so it gets only what it reads. */
function contentFor(
  document: EditorDocument,
  content: Content,
  play: Address,
  pickup: string | undefined,
): Content {
  const part = { ...content, ...noItems(document.catalogue.kinds) };
  const ships = shipsFor(content, play).flatMap((id) =>
    id ? [...addressesUsedBy(document.catalogue.kinds, content, `ships/${id}`)] : [],
  );
  for (const address of [
    ...itemsBehind(withoutOwnGame(document.catalogue), content, play),
    ...ships,
    `pickups/${pickup}`,
  ].filter((each) => affectsPlay(document.catalogue.kinds, each))) {
    const item = itemAt(content, address);
    if (item) putItem(part, address, item);
  }
  return part;
}

/** Reports a quick search and then, unless that was perfect, the full one. Gives a function that cancels. */
function searchFor(
  document: EditorDocument,
  { content, play, pickup }: Question,
  onFound: (found: Found, isFinal: boolean) => void,
): () => void {
  const ships = shipsFor(content, play);
  return searchTwice(QUIET_MS, (isQuick, goOn) =>
    document.catalogue.workers.run(
      trySolve,
      [contentFor(document, content, play, pickup), play, pickup ? [pickup] : [], isQuick, ships],
      (found) => {
        const isFinal =
          !isQuick || 'fault' in found || found.missed.every(({ reachSeconds }) => reachSeconds === 0);
        onFound(found, isFinal);
        if (!isFinal) goOn();
      },
      () => onFound(SEARCH_FAILED, true),
    ),
  );
}

export function useSolution(play: Address) {
  const { document } = useEditor();
  const live = useContent();
  const settled = useSettled(live, true);
  const content = itemAt(settled, play) ? settled : live;
  const pickup = useView(solverState, (state) =>
    own(content.pickups, state.pickup) ? state.pickup : undefined,
  );
  const obstacle = useDocument(() => obstacleTo(document, play));

  const [asked, setAsked] = useState<Question>({ content, play, pickup });
  const flownIn = (version: Content) => shipsFor(version, play).map((id) => [id, own(version.ships, id)]);
  const isAsked = (version: Content) =>
    asked.play === play &&
    asked.pickup === pickup &&
    own(asked.content.pickups, pickup) === own(version.pickups, pickup) &&
    isSame(flownIn(asked.content), flownIn(version)) &&
    !differsFor(withoutOwnGame(document.catalogue), play, asked.content, version);
  const isOther = asked.content !== content || asked.play !== play || asked.pickup !== pickup;
  if (isOther && !isAsked(content)) setAsked({ content, play, pickup });

  const [done, setDone] = useState<{ asked: Question; found: Found; isFinal: boolean }>();
  const isBlocked = !!obstacle;
  useEffect(
    () =>
      isBlocked
        ? undefined
        : searchFor(document, asked, (found, isFinal) => setDone({ asked, found, isFinal })),
    [document, asked, isBlocked],
  );

  const found = done?.asked.play === play ? done.found : undefined;
  const isStale = done?.asked !== asked || !isAsked(live);
  const missed = useMemo(
    () => (found && 'missed' in found && !isStale && !isBlocked ? found.missed : NONE),
    [found, isStale, isBlocked],
  );
  useEffect(() => {
    document.view(solverState).setState({ missed });
    return () => document.view(solverState).setState({ missed: NONE });
  }, [document, missed]);
  return { found, isStale, isSearching: isStale || !done.isFinal, obstacle, pickup };
}
