import './clearance.css';
import { CircleCheck, LoaderCircle, Play, TriangleAlert } from 'lucide-react';
import type { Address } from '../../../content/data/address.ts';
import { lerp } from '../../../content/math/vector.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { withCommas } from '../../../runtime/core/text.ts';
import { type MissedShip, reachText, type Solution } from '../../../runtime/games/shooter/solver.ts';
import { Row } from '../../inspector/FieldRow.tsx';
import { Section } from '../../inspector/Section.tsx';
import { useHasLinkedGame } from '../../playtest/playtest.ts';
import { watchRecording } from '../../playtest/watch.ts';
import { scrubTo } from '../../timeline/playhead.ts';
import { waveKey } from '../../timeline/wave-edits.ts';
import { Options, Select } from '../../ui/buttons.tsx';
import { useContent, useDocument, useEditor } from '../../ui/editor-context.ts';
import { usePreview, waveColor } from './preview.ts';
import { solverState, useSolution } from './use-solution.ts';

/** A click brings the playhead to the moment at which the ship could be hit. */
function Missed({ missed }: { missed: MissedShip[] }) {
  const { document } = useEditor();
  const preview = usePreview(useDocument(({ place }) => place.address));
  const { schedule, content, focus } = preview;

  function show({ wave, ship, spans }: MissedShip): void {
    const { startSeconds, flights } = schedule.waves[wave]!;
    const enters = startSeconds + (flights[ship]?.startSeconds ?? 0);
    const [from, to] = spans[0] ?? [enters, enters + (flights[ship]?.durationSeconds ?? 0)];
    if (focus === undefined) document.select([waveKey(wave)]);
    scrubTo(document, lerp(from, to, 0.5));
  }

  const listed = missed.filter(({ wave }) => schedule.waves[wave]);
  return (
    <ul className="missed worked-out" aria-label="Missed ships">
      {listed.map((each) => (
        <li key={`${each.wave} ${each.ship}`}>
          <button type="button" title={`Wave ${each.wave + 1}`} onClick={() => show(each)}>
            <i style={{ background: waveColor(preview, each.wave) }} />
            <span className="grow">
              {nameAt(content, `patterns/${schedule.waves[each.wave]!.pattern}`)}, ship {each.ship + 1}
            </span>
            <span className="note figure">{reachText(each)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Found({
  solution,
  isStale,
  isSearching,
}: {
  solution: Solution;
  isStale: boolean;
  isSearching: boolean;
}) {
  const { document } = useEditor();
  const { hits, of, score, perfect, missed, flown, recording } = solution;
  if (of === 0) return <p className="note">There are no ships to hit yet.</p>;
  return (
    <>
      <div className="clearance">
        <p role="status" aria-label="Best play" className="verdict worked-out">
          {isSearching ? (
            <LoaderCircle className="turning" role="img" aria-hidden={false} aria-label="searching" />
          ) : perfect ? (
            <CircleCheck className="fine" />
          ) : (
            <TriangleAlert className="warning" />
          )}
          <span>
            <strong>
              {perfect ? 'Yes:' : 'Best found:'} {hits} / {of}
            </strong>
            {perfect && !isSearching && <span className="note"> · {withCommas(score)}</span>}
          </span>
        </p>
        <button
          type="button"
          className="button small"
          disabled={isStale}
          onClick={() => watchRecording(document, 'Best play', recording)}
        >
          <Play /> Watch
        </button>
      </div>
      {flown && <p className="note worked-out">{flown}</p>}
      {!perfect && <Missed missed={missed} />}
    </>
  );
}

/** Whether a round can be perfected. `isNamed` is for when the round is not the open item. */
export function Clearance({ play, isNamed }: { play: Address; isNamed?: boolean }) {
  const { catalogue, document } = useEditor();
  const content = useContent();
  const hasLinkedGame = useHasLinkedGame();
  const { found, isStale, isSearching, obstacle, pickup } = useSolution(play);
  const powerUps = Object.keys(content.pickups).filter((id) => {
    const { seconds, extraBullets, fireRateFactor } = content.pickups[id]!.effect;
    return seconds > 0 && (extraBullets > 0 || fireRateFactor !== 1);
  });
  return (
    <Section
      title="Can it be cleared?"
      aside={
        isNamed &&
        play.startsWith('rounds/') && <span className="note of-round">in {nameAt(content, play)}</span>
      }
    >
      <div aria-busy={isStale}>
        {obstacle ? (
          <p className="note">It cannot be searched until an error is mended.</p>
        ) : !found ? (
          <p className="note clearance">Searching for the best play…</p>
        ) : 'fault' in found ? (
          <p className="note">This round {found.fault}.</p>
        ) : (
          <Found solution={found} isStale={isStale} isSearching={isSearching} />
        )}
      </div>
      {(catalogue.benched || hasLinkedGame) && (
        <p className="note">This is for the built-in shooter, and not for your game.</p>
      )}
      {powerUps.length > 0 && (
        <Row label="Power-up" help="The search starts with this one, fresh, as the round opens.">
          <Select
            aria-label="Power-up of the search"
            value={pickup ?? ''}
            onChange={({ target }) =>
              document.view(solverState).setState({ pickup: target.value || undefined })
            }
          >
            <option value="">None</option>
            <Options of={powerUps.map((id) => [id, nameAt(content, `pickups/${id}`)])} />
          </Select>
        </Row>
      )}
    </Section>
  );
}
