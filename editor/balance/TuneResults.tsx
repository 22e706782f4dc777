import { Check, CircleCheck, TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { valueAt } from '../../content/data/path.ts';
import { counted } from '../../content/data/words.ts';
import { clamp } from '../../content/math/vector.ts';
import { type Content, itemAt } from '../../content/pack/content.ts';
import { withChanges } from '../../content/recording/changes.ts';
import { countOf } from '../../runtime/balance/trial.ts';
import { asInterval, asPoints, blameName } from '../../runtime/balance/wording.ts';
import { editsFor } from '../../runtime/tuning/numbers.ts';
import { formatOf, measureOf, type Reading, wantedText } from '../../runtime/tuning/targets.ts';
import { missText, type TargetResult, type Tuned } from '../../runtime/tuning/tune.ts';
import { useContent, useEditor, useKinds } from '../ui/editor-context.ts';
import { marksFor, placerFor, useWidth } from './charts.tsx';
import { quantityLabel } from './JobParts.tsx';
import { Card, ItemLink, NumberHeadings } from './parts.tsx';
import { numberLabel, sweptValue } from './sweeps.ts';
import type { Job } from './tuning-store.ts';

interface Acceptance {
  isInUse: boolean;
  /** Nothing once a number has been edited, or may have moved in its list. */
  accept: (() => void) | undefined;
  /** The content that the figures are true of. */
  standsFor: Content | undefined;
}

export function useAcceptance(job: Job<Tuned> | undefined): Acceptance {
  const { document } = useEditor();
  const now = useContent();
  const [content, found] = [job?.content, job?.result?.changes];
  const changes = useMemo(
    () => found?.map(({ address, path, after }) => ({ address, path, value: after })) ?? [],
    [found],
  );
  const tuned = useMemo(() => content && withChanges(content, changes), [content, changes]);
  const isInUse = changes.every(({ address, path, value }) => valueAt(itemAt(now, address), path) === value);
  const isAsItWas = found?.every((change) => sweptValue(content!, now, change) === change.before);
  const accept = () =>
    document.commit(`Tune ${counted(changes.length, 'number')}`, editsFor(document.state.project, changes));
  return { isInUse, accept: isAsItWas ? accept : undefined, standsFor: isInUse ? tuned : content };
}

/** Before and after on their intervals, over the range that was wanted. */
function TargetChart({ result: { target, before, after } }: { result: TargetResult }) {
  const [width, ref] = useWidth();
  const ends = [
    target.low,
    target.high,
    ...[before, after].flatMap((each) => (each ? [each.low, each.high] : [])),
  ].filter(Number.isFinite);
  const isShare = measureOf(target).unit === 'share';
  const marks = isShare
    ? marksFor(0, 1, Math.min(5, width / 70))
    : marksFor(Math.min(...ends), Math.max(...ends), width / 110);
  const place = placerFor(marks, 66, width - 20);
  const xOf = (value: number) => place(clamp(value, marks[0]!, marks.at(-1)!));
  const row = (reading: Reading | undefined, label: string, y: number) => (
    <g transform={`translate(0 ${y})`} data-unclear={label === 'before' || undefined}>
      <text className="end" x={44} y={4}>
        {label}
      </text>
      {reading && (
        <>
          <line className="whisker" x1={xOf(reading.low)} x2={xOf(reading.high)} />
          <circle className="dot" cx={xOf(reading.value)} r={4} />
        </>
      )}
    </g>
  );
  return (
    <svg ref={ref} height={66} aria-hidden>
      {width > 0 && (
        <>
          {marks.map((mark) => (
            <g key={mark} transform={`translate(${place(mark)})`}>
              <line className="gridline" y2={48} />
              <text y={62}>{formatOf(target)(mark)}</text>
            </g>
          ))}
          <rect
            className="wanted"
            x={xOf(target.low)}
            width={Math.max(2, xOf(target.high) - xOf(target.low))}
            height={48}
          />
          {row(before, 'before', 13)}
          {row(after, 'after', 35)}
        </>
      )}
    </svg>
  );
}

function TargetCard({ content, result }: { content: Content; result: TargetResult }) {
  const { target, before, after, isMet } = result;
  const format = formatOf(target);
  const told = (reading: Reading | undefined) =>
    reading ? (
      <>
        <b>{format(reading.value)}</b>{' '}
        <span className="note">
          ({asInterval(reading, format)}){reading.by && ` ${blameName(content, reading.by)}`}
        </span>
      </>
    ) : (
      <span className="note">no run came so far</span>
    );
  const verdict = (
    <span className={isMet ? 'verdict fine' : 'verdict warning'}>
      {isMet ? <Check /> : <TriangleAlert />} {isMet ? 'Met' : 'Not met'}: {wantedText(target)}
    </span>
  );
  const isVague = after && after.high - after.low > 1.5 * (target.high - target.low);
  return (
    <Card
      title={quantityLabel(content, target)}
      controls={verdict}
      note={isVague && 'Its interval is wider than what you asked for. More seeds would narrow it.'}
    >
      <p className="figure">
        {told(before)} → {told(after)}
      </p>
      <TargetChart result={result} />
    </Card>
  );
}

function verdictText(content: Content, { changes, targets, reached, wasFound }: Tuned): string {
  if (reached)
    return changes[0]
      ? `Changing ${counted(changes.length, 'number')} meets ${targets[1] ? 'every' : 'the'} target.`
      : 'No change is needed.';
  const missed = targets.flatMap((result) =>
    result.isMet ? [] : `${quantityLabel(content, result.target)}: ${missText(result)}.`,
  );
  const mayBeLuck =
    wasFound ||
    targets.every(({ target, after }) => after && after.low <= target.high && after.high >= target.low);
  const advice = mayBeLuck
    ? 'That may be luck, so more seeds may help.'
    : 'Widen a range, or add other numbers.';
  return [...missed, advice].join(' ');
}

export function TuneResults({
  content,
  tuned,
  acceptance,
}: {
  content: Content;
  tuned: Tuned;
  acceptance: Acceptance;
}) {
  const kinds = useKinds();
  const { changes, targets, reached, confirmedOn, tries } = tuned;
  const { isInUse, accept } = acceptance;
  return (
    <>
      <div className="wide lab-verdict">
        {reached ? <CircleCheck className="fine" /> : <TriangleAlert className="warning" />}
        <p role="status" aria-label="Verdict">
          <b>{verdictText(content, tuned)}</b>{' '}
          <span className="note">
            The figures are from {countOf(confirmedOn)} seeds that the search never saw, {confirmedOn.first}{' '}
            to {confirmedOn.last}
            {tries > 1 && `, at try ${tries}`}.
          </span>
        </p>
        {changes[0] && (
          <button
            type="button"
            className={reached ? 'button primary' : 'button'}
            disabled={isInUse || !accept}
            title={
              isInUse || accept ? 'One undo step.' : 'One of these numbers has been edited since. Tune again.'
            }
            onClick={accept}
          >
            <Check /> {isInUse ? 'In use' : reached ? 'Accept' : 'Accept the nearest'}
          </button>
        )}
      </div>
      {changes[0] && (
        <Card title={reached ? 'The smallest change found' : 'The nearest change found'} isWide>
          <table className="figures">
            <thead>
              <tr>
                <th>Number</th>
                <NumberHeadings widths={{ Before: 76, After: 76, Change: 76 }} />
              </tr>
            </thead>
            <tbody>
              {changes.map(({ address, path, before, after }) => (
                <tr key={[address, ...path].join()}>
                  <td>
                    <ItemLink content={content} address={address} /> ·{' '}
                    {numberLabel(kinds, content, address, path)}
                  </td>
                  <td className="number">{before}</td>
                  <td className="number">
                    <b>{after}</b>
                  </td>
                  <td className="number note">{before !== 0 && `${asPoints(after / before - 1)}%`}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Card>
      )}
      {targets.map((result, index) => (
        <TargetCard key={index} content={content} result={result} />
      ))}
    </>
  );
}
