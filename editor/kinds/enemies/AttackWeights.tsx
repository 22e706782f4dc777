import './attack-weights.css';
import { Plus, X } from 'lucide-react';
import { useMemo } from 'react';
import { own, splitAddress } from '../../../content/data/address.ts';
import { withValueAt } from '../../../content/data/path.ts';
import { asPercent } from '../../../content/data/words.ts';
import { attackSchema } from '../../../content/kinds/attacks/schema.ts';
import { homeDungeon } from '../../../content/kinds/dungeons/home.ts';
import {
  type AttackOdds,
  attackOdds,
  type Fight,
  isFitted,
  writtenFigures,
  writtenShares,
} from '../../../content/kinds/enemies/attack-odds.ts';
import { enemiesUsing } from '../../../content/kinds/enemies/choose-attack.ts';
import type { AttackRow } from '../../../content/kinds/enemies/schema.ts';
import { type Content, nameAt } from '../../../content/pack/content.ts';
import { freeName } from '../../document/item-edits.ts';
import { FieldControl, FieldProblems } from '../../inspector/FieldRow.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { ATTACK_COLORS, COLORS, nextColor } from '../../ui/colors.ts';
import { useContent, useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Menu, type MenuEntry } from '../../ui/menu.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { useTask } from '../../ui/use-task.ts';
import { WeightBar } from '../../ui/WeightBar.tsx';
import { arenaState } from '../attacks/ArenaView.tsx';
import { FitVerdict } from './FitVerdict.tsx';
import { type OpenPhase, phaseKey, trialState, useOpenPhase } from './open-phase.ts';

const WEIGHT = { min: 0, max: 1e9, unit: '', whole: false };

const colorOf = ({ attacks }: Content, attack: string): string => own(attacks, attack)?.color ?? COLORS.dim;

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
  const users = enemiesUsing(content, attack).length;
  const setWeight = (weight: number) =>
    document.commit('Change weight', {
      [address]: withRows(phase, withWritten(rows, writtenFigures(rows).with(row, weight))),
    });
  const select = () => document.select(phaseKey(phase.index, 'attacks', row));
  return (
    <>
      <tr aria-selected={phase.row === row}>
        <td>
          <i className="swatch" style={{ background: colorOf(content, attack) }} />
        </td>
        <td>
          <button type="button" className="grow" onClick={select}>
            {name}
          </button>
        </td>
        <td>
          <NumberInput
            label={`${name} weight`}
            help="How often it is chosen, against the weights of the others."
            value={writtenFigures(rows)[row]!}
            range={WEIGHT}
            onChange={setWeight}
          />
        </td>
        <td title={users > 1 ? `It belongs to the attack, which ${users} enemies share` : undefined}>
          {own(content.attacks, attack) && (
            <FieldControl
              address={`attacks/${attack}`}
              path={['cooldownSeconds']}
              label={`${name} cooldown`}
            />
          )}
        </td>
        <td className="number">{asPercent(writtenShares(rows)[row]!)}</td>
        <td className="number note">{isFitted(rows) && rows[row]!.weight}</td>
        <td className="worked-out figure in-play">
          {odds && (
            <>
              <i
                className="meter"
                style={{
                  width: `calc((100% - 104px) * ${odds.share})`,
                  background: colorOf(content, attack),
                }}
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
        <td colSpan={8}>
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
          [fresh.address]: attackSchema.parse({
            name: fresh.name,
            color: nextColor(project.items.attacks, ATTACK_COLORS),
          }),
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
  const against = useView(trialState, (state) => state.against);
  const measured = useView(arenaState, (state) => (against === 'target' ? state.measured : undefined));
  const { safeSeconds } = homeDungeon(content).player;
  const args = useMemo(
    (): [Fight] => [{ attacks: content.attacks, behaviour, situation: { health, ...measured }, safeSeconds }],
    [content.attacks, behaviour, health, measured, safeSeconds],
  );
  const { result, isStale } = useTask(attackOdds, args);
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
              color: colorOf(content, attack),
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
                  className="number"
                  title="The weights that games use, chosen so that play gives the written shares"
                >
                  {isFitted(rows) && 'Fitted to'}
                </th>
                <th
                  className="in-play"
                  title="Of 120,000 choices by the code that ships, with its 95% interval"
                >
                  In play, after cooldowns
                </th>
                <th
                  className="number"
                  title="Hearts a second at most: if every use lands, as often as the moment of safety allows"
                >
                  Max dmg/s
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
        {rows.length === 0 && (
          <p className="note">It has no attacks yet. Add one, and the arena shows it at once.</p>
        )}
        {rows.some(({ weight }) => weight > 0) && (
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

/** Sets what is written. A fitted weight changes in proportion, so the fit stays close. */
const withWritten = (rows: readonly AttackRow[], figures: readonly number[]): AttackRow[] =>
  rows.map((row, at) => {
    const figure = figures[at]!;
    if (!isFitted(rows)) return { ...row, weight: figure };
    if (figure === row.written) return row;
    const weight =
      row.weight && row.written ? Number(((row.weight * figure) / row.written).toPrecision(4)) : figure;
    return { ...row, written: figure, weight: Math.min(1e9, weight) };
  });

/** For adding or removing a row: back to what was written, as plain weights. */
const asWritten = (rows: readonly AttackRow[]): AttackRow[] =>
  writtenFigures(rows).map((weight, at) => ({ ...rows[at]!, weight, written: undefined }));
