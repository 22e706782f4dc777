// An item's sources as figures and tables.

import { Fragment } from 'react';
import type { Address } from '../../content/data/address.ts';
import { asPercent, counted } from '../../content/data/words.ts';
import type { RunOdds } from '../../content/economy/in-a-run.ts';
import {
  conditionText,
  type GoOdds,
  isTable,
  isUncounted,
  type Source,
  type Sources,
} from '../../content/economy/sources.ts';
import { type Content, nameAt } from '../../content/pack/content.ts';
import { asShort, asWhole } from '../../runtime/balance/wording.ts';
import { useLab } from './lab-store.ts';
import { Card, Figure, ItemLink, NumberHeadings, useFew } from './parts.tsx';

const FEW_WAYS = 4;

const runsText = (runs: number | undefined): string => (runs === undefined ? '–' : asWhole(runs));

function Chain({ content, addresses }: { content: Content; addresses: Address[] }) {
  return addresses.map((address, index) => (
    <Fragment key={index}>
      {index > 0 && <span className="note"> → </span>}
      <ItemLink content={content} address={address} />
    </Fragment>
  ));
}

function SourceRows({
  content,
  source,
  run,
}: {
  content: Content;
  source: Source;
  run: RunOdds | undefined | false;
}) {
  const { from, how, through, otherwise } = source;
  const go = ({ chance, expectedCount, isExact, when }: GoOdds) => (
    <>
      <td className="note">{`${how} ${conditionText(content, when)}`}</td>
      <td className="number">
        {!isExact && '≈ '}
        {asPercent(chance)}
      </td>
      <td className="number">{asShort(expectedCount)}</td>
    </>
  );
  const inRun = run
    ? [asShort(run.expectedCount), runsText(run.runsForHalf), runsText(run.runsFor90)]
    : ['–', '–', '–'];
  return (
    <>
      <tr>
        <td>
          {(through[0] ? through.slice(0, FEW_WAYS) : [[]]).map((way, index) => (
            <div key={index}>
              {index > 0 && <span className="note">and </span>}
              <Chain content={content} addresses={[from, ...way]} />
            </div>
          ))}
          {through.length > FEW_WAYS && (
            <span className="note">and {counted(through.length - FEW_WAYS, 'more way')}</span>
          )}
        </td>
        {go(source)}
        {run !== false &&
          inRun.map((text, column) => (
            <td key={column} className="number">
              {text}
            </td>
          ))}
      </tr>
      {otherwise.map((odds, index) => (
        <tr key={index}>
          <td />
          {go(odds)}
        </tr>
      ))}
    </>
  );
}

interface SourceTableProps {
  title: string;
  note: string;
  content: Content;
  sources: Source[];
  /** The game whose runs have columns. */
  game?: Address | undefined;
}

function SourceTable({ title, note, content, sources, game }: SourceTableProps) {
  const [shown, more] = useFew(sources, 25);
  const headings = {
    Chance: 66,
    Average: 62,
    ...(game && { 'In a run': 62, 'Runs to 50%': 82, 'to 90%': 52 }),
  };
  return (
    <Card title={title} note={note} isWide>
      <table className="figures lab-sources">
        <thead>
          <tr>
            <th>From</th>
            <th style={{ width: '18%' }}>Each</th>
            <NumberHeadings widths={headings} />
          </tr>
        </thead>
        <tbody>
          {shown.map((source, index) => (
            <SourceRows key={index} content={content} source={source} run={!!game && source.inRun[game]} />
          ))}
        </tbody>
      </table>
      {more}
    </Card>
  );
}

export function SourcesFound({ content, found, play }: { content: Content; found: Sources; play: Address }) {
  const [, set] = useLab();
  const { sources, runs, namedBy, unworked, skipped } = found;
  const game = Object.hasOwn(runs, play) ? play : Object.keys(runs)[0];
  const run = game === undefined ? undefined : runs[game]!;
  const perRun = ({ inRun }: Source) => inRun[game ?? '']?.expectedCount ?? 0;
  const givers = sources.filter((source) => !isTable(source)).sort((a, b) => perRun(b) - perRun(a));
  const tables = sources.filter(isTable);
  const others = Object.keys(runs).filter((each) => each !== game);
  return (
    <>
      {run && (
        <div className="lab-figures">
          <Figure label={`In a run of ${nameAt(content, game!)}`} value={asShort(run.expectedCount)}>
            on average{run.margin > run.expectedCount / 1000 && `, ± ${Number(run.margin.toPrecision(2))}`}
          </Figure>
          <Figure label="Chance in a run" value={asPercent(run.chance)}>
            of at least one
          </Figure>
          <Figure label="Runs for an even chance" value={runsText(run.runsForHalf)}>
            of having had one
          </Figure>
          <Figure label="Runs for 90%" value={runsText(run.runsFor90)}>
            of having had one
          </Figure>
        </div>
      )}
      {others[0] && (
        <p className="wide lab-edited">
          <span className="note">Also in a run of</span>
          {others.map((each) => (
            <button key={each} type="button" className="lab-link" onClick={() => set({ play: each })}>
              {nameAt(content, each)} ({asShort(runs[each]!.expectedCount)})
            </button>
          ))}
        </p>
      )}
      {givers[0] && (
        <SourceTable
          title="What gives it"
          content={content}
          sources={givers}
          game={game}
          note={[
            'Chance and average are of one kill, chest or roll. They are exact, or with ≈ sampled.',
            run &&
              `A run enters every room, defeats every enemy and opens every chest${run.seeds > 1 ? `, over ${run.seeds} seeds` : ''}.`,
            run?.isRolled && 'Pity and held upgrades are followed by really rolling.',
            run &&
              givers.some(isUncounted) &&
              'A plain roll is left out of it, since only your game knows how often that happens.',
          ]
            .filter(Boolean)
            .join(' ')}
        />
      )}
      {tables[0] && (
        <SourceTable
          title={`${counted(tables.length, 'table')} that can give it`}
          content={content}
          sources={tables}
          note={
            givers[0]
              ? 'Of one roll, through any nested tables.'
              : 'Of one roll. Nothing in the project rolls these, but your own game may.'
          }
        />
      )}
      {unworked[0] && (
        <p className="wide warning">
          {unworked.length} more tables can give it, which are too many to work out.
        </p>
      )}
      {namedBy[0] && (
        <p className="wide lab-edited">
          <span className="note">Also named, in your own fields, by</span>
          {namedBy.slice(0, 50).map((address) => (
            <ItemLink key={address} content={content} address={address} />
          ))}
        </p>
      )}
      {Object.entries(skipped).map(([each, why]) => (
        <p key={each} className="wide warning">
          The runs of {nameAt(content, each)} are left out: {why}.
        </p>
      ))}
    </>
  );
}
