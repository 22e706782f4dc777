import { Play } from 'lucide-react';
import { useState } from 'react';
import { capitalised } from '../../content/data/words.ts';
import type { CauseReport } from '../../runtime/balance/report.ts';
import { blameName } from '../../runtime/balance/wording.ts';
import { IconButton, Segmented } from '../ui/buttons.tsx';
import type { RunSet } from './lab-store.ts';
import { Card, ItemLink, NumberHeadings, useFew } from './parts.tsx';

const GROUPINGS = [
  { value: 'by', label: 'Enemy' },
  { value: 'how', label: 'Attack' },
  { value: 'both', label: 'Both' },
] as const;

type Grouping = (typeof GROUPINGS)[number]['value'];

/** The worst come first, so a group's run is one of its worst cause. */
function grouped(causes: CauseReport[], grouping: Grouping) {
  const groups = new Map<string, CauseReport & { blamed: string[] }>();
  for (const cause of causes) {
    const blamed = !cause.how ? [cause.by] : grouping === 'both' ? [cause.by, cause.how] : [cause[grouping]];
    const group = groups.get(blamed.join()) ?? { ...cause, blamed, deaths: 0, damage: 0 };
    group.deaths += cause.deaths;
    group.damage += cause.damage;
    groups.set(blamed.join(), group);
  }
  return [...groups.values()].sort((a, b) => b.deaths - a.deaths || b.damage - a.damage);
}

interface CausesProps {
  set: RunSet;
  causes: CauseReport[];
}

export function Causes({ set: { name, content, terms, runs, watch }, causes }: CausesProps) {
  const [grouping, setGrouping] = useState<Grouping>('both');
  const [rows, more] = useFew(grouped(causes, grouping), 7);
  const most = Math.max(1, rows[0]!.deaths);
  return (
    <Card
      title="Deaths"
      whose={name}
      controls={
        causes[0]!.how && (
          <Segmented
            label="Deaths by"
            help="Count deaths by the enemy, by the attack, or by each pair."
            value={grouping}
            options={GROUPINGS}
            onChange={setGrouping}
          />
        )
      }
    >
      <table className="figures">
        <thead>
          <tr>
            <th>Cause</th>
            <th style={{ width: '28%' }}>Deaths</th>
            <NumberHeadings widths={{ [`${capitalised(terms.unit)} a run`]: 96 }} />
            <td style={{ width: 28 }} />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ blamed, deaths, damage, seed, by, how }) => (
            <tr key={blamed.join()}>
              <td>
                {blamed.map((address, index) => (
                  <span key={index}>
                    {index > 0 && ' · '}
                    <ItemLink content={content} address={address} />
                  </span>
                ))}
              </td>
              <td className="figure">
                <span className="meter" style={{ width: `calc((100% - 36px) * ${deaths / most})` }} />
                {deaths}
              </td>
              <td className="number">{(damage / runs.length).toFixed(2)}</td>
              <td>
                <IconButton
                  icon={Play}
                  label={`Play seed ${seed}, with ${blamed.map((each) => blameName(content, each)).join(': ')}`}
                  onClick={() => {
                    const isThis = (hurt: { by: string; how: string }) => hurt.by === by && hurt.how === how;
                    const run = runs.find((each) => each.seed === seed && each.hurts.some(isThis))!;
                    watch(run, run.hurts.filter(({ isDeath }) => isDeath).findIndex(isThis));
                  }}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </Card>
  );
}
