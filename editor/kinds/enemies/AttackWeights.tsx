import { Plus, X } from 'lucide-react';
import { useMemo } from 'react';
import { attackSchema } from '../../../content/kinds/attack.ts';
import type { AttackRow } from '../../../content/kinds/enemy.ts';
import { type AttackOdds, type Fight, writtenShares } from '../../../content/odds/attack-odds.ts';
import { own, splitAddress } from '../../../content/pack/address.ts';
import { nameAt } from '../../../content/pack/items.ts';
import { valueAt, withValueAt } from '../../../content/pack/path.ts';
import { phaseIndexAt } from '../../../content/sample/attacks.ts';
import { useTask } from '../../background/run-task.ts';
import { freeName } from '../../document/item-edits.ts';
import { FieldControl, FieldProblems } from '../../panels/inspector/FieldRow.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { SERIES } from '../../ui/colors.ts';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import { Menu, type MenuEntry } from '../../ui/menu.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { WeightBar } from '../../ui/WeightBar.tsx';
import { asPercent } from '../../ui/weights.ts';
import { useArena } from '../arena/arena-options.ts';
import type { ItemProps } from '../kind-editor.ts';
import { FitVerdict } from './FitVerdict.tsx';
import { type OpenPhase, phaseKey, useOpenPhase, useTrial } from './open-phase.ts';
import { asWritten, unfitted, withWritten, writtenFigures } from './weight-edits.ts';
import './attack-weights.css';

const colorOf = (row: number): string => SERIES[row % SERIES.length]!;

const withRows = ({ enemy, path }: OpenPhase, rows: AttackRow[]) =>
  withValueAt(enemy, [...path, 'attacks'], rows);

function WeightRow({
  address,
  phase,
  row,
  odds,
}: {
  address: string;
  phase: OpenPhase;
  row: number;
  odds: AttackOdds | undefined;
}) {
  const { document } = useEditor();
  const content = useContent();
  const rows = phase.behaviour.attacks;
  const { attack } = rows[row]!;
  const name = nameAt(content, `attacks/${attack}`);
  const list = [...phase.path, 'attacks'];
  const select = () => document.select(phaseKey(phase.index, 'attacks', row));
  return (
    <>
      <tr aria-selected={phase.row === row}>
        <td>
          <i className="swatch" style={{ background: colorOf(row) }} />
        </td>
        <td>
          <button type="button" className="grow" onClick={select}>
            {name}
          </button>
        </td>
        <td>
          <FieldControl
            address={address}
            path={[...list, row, 'weight']}
            label={`${name} weight`}
            adjust={(edited) => withValueAt(edited, list, unfitted(valueAt(edited, list) as AttackRow[]))}
          />
        </td>
        <td>
          {own(content.attacks, attack) && (
            <FieldControl
              address={`attacks/${attack}`}
              path={['cooldownSeconds']}
              label={`${name} cooldown`}
            />
          )}
        </td>
        <td className="number">{asPercent(writtenShares(rows)[row]!)}</td>
        <td className="worked-out figure in-play">
          {odds && (
            <>
              <i
                className="meter"
                style={{ width: `calc((100% - 92px) * ${odds.share})`, background: colorOf(row) }}
              />
              {asPercent(odds.share)} <span className="note">± {(odds.margin * 100).toFixed(1)}</span>
            </>
          )}
        </td>
        <td className="worked-out number">{odds?.damagePerSecond.toFixed(2)}</td>
        <td>
          <IconButton
            icon={X}
            label={`Remove ${name}`}
            side="top"
            onClick={() =>
              document.commit(
                'Remove an attack',
                { [address]: withRows(phase, asWritten(rows).toSpliced(row, 1)) },
                { selection: phaseKey(phase.index) },
              )
            }
          />
        </td>
      </tr>
      <tr className="row-problems">
        <td />
        <td colSpan={7}>
          {['attack', 'weight'].map((key) => (
            <FieldProblems key={key} address={address} path={[...list, row, key]} />
          ))}
        </td>
      </tr>
    </>
  );
}

function AddAttack({ address, phase }: { address: string; phase: OpenPhase }) {
  const { document } = useEditor();
  const rows = phase.behaviour.attacks;
  function entries(): MenuEntry[] {
    const { project } = document.state;
    const add =
      (attack: string, created = {}) =>
      () =>
        document.commit(
          'Add an attack',
          { ...created, [address]: withRows(phase, [...asWritten(rows), { attack, weight: 10 }]) },
          { selection: phaseKey(phase.index, 'attacks', rows.length) },
        );
    const fresh = freeName(project, 'attacks', 'New attack');
    const others = Object.keys(project.items.attacks)
      .filter((id) => !rows.some(({ attack }) => attack === id))
      .map((id) => ({ label: nameAt(project.items, `attacks/${id}`), choose: add(id) }));
    return [
      {
        label: 'A new attack',
        icon: Plus,
        choose: add(splitAddress(fresh.address).id, {
          [fresh.address]: attackSchema.parse({ name: fresh.name }),
        }),
      },
      ...others,
    ];
  }
  return (
    <Menu entries={entries}>
      <button type="button" className="button">
        <Plus /> Add attack
      </button>
    </Menu>
  );
}

export function AttackWeights({ address, id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const phase = useOpenPhase(id);
  const { behaviour, health } = phase;
  const rows = behaviour.attacks;
  const against = useTrial((state) => state.against);
  const measured = useArena((state) => (against === 'target' ? state.measured : undefined));
  const args = useMemo(
    (): [Fight] => [{ attacks: content.attacks, behaviour, situation: { health, ...measured } }],
    [content.attacks, behaviour, health, measured],
  );
  const { result, isStale } = useTask('attackOdds', args);
  const oddsOf = (row: number) => (result?.[row]?.attack === rows[row]!.attack ? result[row] : undefined);
  const figures = writtenFigures(rows);

  return (
    <div className="attack-weights" aria-busy={isStale}>
      {rows.length > 0 && (
        <>
          <WeightBar
            parts={rows.map(({ attack }, row) => ({
              name: nameAt(content, `attacks/${attack}`),
              weight: figures[row]!,
              color: colorOf(row),
            }))}
            editsFor={(next) => ({ [address]: withRows(phase, withWritten(rows, next)) })}
          />
          <table className="figures">
            <thead>
              <tr>
                <td />
                <th>Attack</th>
                <th>Weight</th>
                <th>Cooldown</th>
                <th className="number">As written</th>
                <th
                  className="in-play"
                  title="Of 120,000 choices by the code that ships, with its 95% interval"
                >
                  In play, after cooldowns
                </th>
                <th
                  className="number"
                  title="Hearts a second, if every shot hit and there were no moment of safety"
                >
                  Damage/s
                </th>
                <td />
              </tr>
            </thead>
            <tbody>
              {rows.map((_, row) => (
                <WeightRow key={row} address={address} phase={phase} row={row} odds={oddsOf(row)} />
              ))}
            </tbody>
          </table>
        </>
      )}
      <FieldProblems address={address} path={[...phase.path, 'attacks']} />
      <footer>
        <AddAttack address={address} phase={phase} />
        {rows.length === 0 ? (
          <p className="note">It has no attacks yet.</p>
        ) : (
          <FitVerdict
            fight={args[0]}
            odds={isStale ? undefined : result}
            onFit={(fitted) => document.commit('Fit weights', { [address]: withRows(phase, fitted) })}
          />
        )}
      </footer>
    </div>
  );
}

const PERCENT = { min: 1, max: 100, unit: '%', whole: true };

/** What the odds assume. */
export function TrialControls({ id }: ItemProps) {
  const { document } = useEditor();
  const { enemy, health } = useOpenPhase(id);
  const { against } = useTrial();
  const measured = useArena((state) => state.measured);
  function setHealth(healthPercent: number): void {
    useTrial.setState({ healthPercent });
    document.select(phaseKey(phaseIndexAt(enemy, healthPercent / 100)));
  }
  return (
    <>
      <select
        className="bare"
        aria-label="Odds against"
        value={against}
        onChange={({ target }) => useTrial.setState({ against: target.value as typeof against })}
      >
        <option value="in-range">Against a target in range</option>
        <option value="target">
          Against the target, {measured?.distance} px away{measured?.lineOfSight === false && ' and hidden'}
        </option>
      </select>
      <span className="trial-health">
        at{' '}
        <NumberInput
          label="Health to try"
          value={Math.round(health * 100)}
          range={PERCENT}
          suffix="% health"
          onChange={setHealth}
        />
      </span>
    </>
  );
}
