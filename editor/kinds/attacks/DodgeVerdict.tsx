import '../rounds/clearance.css';
import { CircleCheck, LoaderCircle, Play, Search, TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import { own } from '../../../content/data/address.ts';
import { type Content, nameAt, sortedIds } from '../../../content/pack/content.ts';
import { withoutOwnGame } from '../../../runtime/core/catalogue.ts';
import { type DodgeQuestion, shipAsked } from '../../../runtime/games/shooter/dodge-trial.ts';
import {
  type Dodging,
  marginWords,
  standStillWords,
  tryDodge,
} from '../../../runtime/games/shooter/dodge.ts';
import { contentToSend } from '../../../runtime/replay/reads.ts';
import { differsFor } from '../../../runtime/replay/replay.ts';
import { Row } from '../../inspector/FieldRow.tsx';
import { Section } from '../../inspector/Section.tsx';
import { obstacleTo, useHasLinkedGame } from '../../playtest/playtest.ts';
import { watchRecording } from '../../playtest/watch.ts';
import { Options, Select } from '../../ui/buttons.tsx';
import { useContent, useDocument, useEditor } from '../../ui/editor-context.ts';
import { SEARCH_FAILED, searchTwice } from '../../ui/use-task.ts';
import { SafePlaces } from './SafePlaces.tsx';

/** Edits that come faster than this start no search. */
const QUIET_MS = 400;
/** How long before a hit its replay begins. */
const RUN_UP_TICKS = 90;

interface Asked extends DodgeQuestion {
  content: Content;
}

type Found = Dodging | { fault: string };

/** The verdict comes first, and how hard it is after. */
function useDodging(asked: Asked | undefined) {
  const { catalogue } = useEditor();
  const [done, setDone] = useState<{ asked: Asked; found: Found; isWhole: boolean }>();
  useEffect(() => {
    if (!asked) return undefined;
    const { content, ...question } = asked;
    return searchTwice(QUIET_MS, (isQuick, goOn) =>
      catalogue.workers.run(
        tryDodge,
        [contentToSend(withoutOwnGame(catalogue), content), question, isQuick],
        (found) => {
          const isWhole = !isQuick || 'fault' in found;
          setDone({ asked, found, isWhole });
          if (!isWhole) goOn();
        },
        () => setDone({ asked, found: SEARCH_FAILED, isWhole: true }),
      ),
    );
  }, [catalogue, asked]);
  return {
    found: done?.found,
    isAnswered: done?.asked === asked,
    isWhole: done?.asked === asked && !!done?.isWhole,
  };
}

function Answer({ found, isStale, isWhole }: { found: Dodging; isStale: boolean; isWhole: boolean }) {
  const { document } = useEditor();
  const { dodged, hits, seconds, standStillAt, recording } = found;
  function watch(): void {
    watchRecording(
      document,
      dodged ? 'A way through' : 'The best try',
      recording,
      hits > 0 ? Math.max(0, recording.result.ticks - RUN_UP_TICKS) : undefined,
    );
  }
  return (
    <div aria-busy={isStale}>
      <div className="clearance">
        <p role="status" aria-label="Dodging" className="verdict worked-out">
          {dodged ? <CircleCheck className="fine" /> : <TriangleAlert className="warning" />}
          <span>
            <strong>{dodged ? 'Yes' : 'None found'}</strong>
            {!dodged && (
              <span className="note">
                {' '}
                · {hits > 0 ? 'hit at' : 'not cleared in'} {seconds.toFixed(1)} s
              </span>
            )}
          </span>
        </p>
        <button type="button" className="button small" disabled={isStale} onClick={watch}>
          <Play /> {hits > 0 ? 'See the moment' : 'Watch'}
        </button>
      </div>
      {marginWords(found).map(([label, figure]) => (
        <p key={label} className="clearance worked-out">
          <span className="note">{label}</span>
          {isWhole ? (
            figure
          ) : isStale ? (
            ''
          ) : (
            <LoaderCircle className="turning" role="img" aria-hidden={false} aria-label="searching" />
          )}
        </p>
      ))}
      {standStillAt !== undefined && (
        <p className="field-problem warning worked-out">
          <TriangleAlert className="warning" /> {standStillWords(standStillAt)}
        </p>
      )}
      <SafePlaces found={found} />
      <p className="note worked-out">{found.assumed}</p>
    </div>
  );
}

/** Whether an attack, an enemy's phase or a stage can be dodged. Unless `isLive`, it searches only when asked to. */
export function DodgeVerdict({ address, phase, isLive = false }: DodgeQuestion & { isLive?: boolean }) {
  const { catalogue, document } = useEditor();
  const content = useContent();
  const hasLinkedGame = useHasLinkedGame();
  const inGesture = useDocument((state) => state.inGesture);
  const obstacle = useDocument(() => obstacleTo(document, address));
  const [chosen, setChosen] = useState<string>();
  const [asked, setAsked] = useState<Asked>();
  const ship =
    chosen === '' || own(content.ships, chosen)
      ? chosen!
      : (shipAsked(catalogue, content, { address }) ?? '');
  const isCurrent =
    !!asked &&
    asked.phase === phase &&
    asked.ship === ship &&
    own(asked.content.ships, ship) === own(content.ships, ship) &&
    (asked.content === content || !differsFor(withoutOwnGame(catalogue), address, asked.content, content));
  const ask = () => setAsked({ content, address, phase, ship });
  if (isLive && !isCurrent && !inGesture && !obstacle) ask();
  const { found, isAnswered, isWhole } = useDodging(isCurrent ? asked : undefined);
  const isSearching = isCurrent && !isWhole;

  return (
    <Section
      title="Can it be dodged?"
      aside={
        !isLive &&
        !obstacle &&
        !(isCurrent && isWhole) && (
          <button
            type="button"
            className="button small"
            onClick={isSearching ? () => setAsked(undefined) : ask}
          >
            {isSearching ? (
              'Cancel'
            ) : (
              <>
                <Search /> Search
              </>
            )}
          </button>
        )
      }
    >
      {obstacle ? (
        <p className="note">It cannot be searched until an error is mended.</p>
      ) : !found ? (
        <p className="note">
          {isSearching || isLive
            ? 'Searching for a way through…'
            : "A search flies the shooter's ship through it, and says how hard that is."}
        </p>
      ) : 'fault' in found ? (
        <p className="note">It {found.fault}.</p>
      ) : (
        <Answer found={found} isStale={!isCurrent || !isAnswered} isWhole={isCurrent && isWhole} />
      )}
      {(catalogue.benched || hasLinkedGame) && (
        <p className="note">This is for the built-in shooter, and not for your game.</p>
      )}
      {sortedIds(content.ships).length > 0 && (
        <Row label="Ship" help="Its speed and its hit box are those that must get through.">
          <Select
            aria-label="Ship of the search"
            value={ship}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value="">Built-in</option>
            <Options of={sortedIds(content.ships).map((id) => [id, nameAt(content, `ships/${id}`)])} />
          </Select>
        </Row>
      )}
    </Section>
  );
}
