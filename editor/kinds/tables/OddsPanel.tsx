import { Dices, Gift } from 'lucide-react';
import { useMemo, useState } from 'react';
import { own } from '../../../content/data/address.ts';
import { asPercent } from '../../../content/data/words.ts';
import { hintSplits, type Odds, outcomesOf, tableOdds } from '../../../content/kinds/tables/table-odds.ts';
import {
  type Drop,
  rollTable,
  type TableContext,
  upgradeIdOf,
} from '../../../content/kinds/tables/tables.ts';
import { createRng } from '../../../content/math/rng.ts';
import { withCommas } from '../../../runtime/core/text.ts';
import { hintOf } from '../../../runtime/games/bounce/chests.ts';
import { Row } from '../../inspector/FieldRow.tsx';
import { COLORS } from '../../ui/colors.ts';
import { useContent } from '../../ui/editor-context.ts';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { useTask } from '../../ui/use-task.ts';
import { ContextPicker } from './ContextPicker.tsx';
import { outcomeName } from './rows.ts';

const ROLLS = { min: 1, max: 1000, unit: '', whole: true };
const MOST_OUTCOMES = 1001;

/** Real rolls, one after another, with pity carried from each to the next. */
function SampleChest({ id, context, isChest }: { id: string; context: TableContext; isChest: boolean }) {
  const content = useContent();
  const [game] = useState(() => ({ rng: createRng(Math.random()), memory: {} }));
  const [sample, setSample] = useState<{ number: number; drops: Drop[] }>();
  const describe = ({ item, count }: Drop) => {
    const sign = own(content.upgrades, upgradeIdOf(item))?.sign;
    return `${outcomeName(content, item)}${count > 1 ? ` ×${count}` : ''}${sign ? ` (${sign})` : ''}`;
  };
  const hint = sample && hintOf(content, sample.drops);
  return (
    <div className="sample">
      <button
        type="button"
        className="button"
        onClick={() =>
          setSample({
            number: (sample?.number ?? 0) + 1,
            drops: rollTable(content, id, game.rng, context, game.memory),
          })
        }
      >
        {isChest ? (
          <>
            <Gift /> Open a sample chest
          </>
        ) : (
          <>
            <Dices /> Roll a sample
          </>
        )}
      </button>
      <p role="status" aria-label="Sample chest">
        {sample && (
          <>
            <span className="note">
              No. {sample.number}
              {hint && `, hint “${hint}”`}:
            </span>{' '}
            {sample.drops.map(describe).join(', ') || 'nothing'}
          </>
        )}
      </p>
    </div>
  );
}

function HintSplits({ odds }: { odds: Odds[] }) {
  const splits = hintSplits(useContent(), odds);
  if (splits.length === 0) return null;
  return (
    <table className="figures hints worked-out" aria-label="Hints">
      <thead>
        <tr>
          <th>Hint</th>
          <td />
          <th className="number">▲ Buff</th>
          <th className="number">▼ Debuff</th>
        </tr>
      </thead>
      <tbody>
        {splits.map(({ category, buffShare }) => (
          <tr key={category}>
            <td>{category}</td>
            <td>
              <i
                className="meter"
                style={{
                  width: '100%',
                  background: `linear-gradient(90deg, ${COLORS.buff} ${buffShare * 100}%, ${COLORS.debuff} 0)`,
                }}
              />
            </td>
            <td className="number">{asPercent(buffShare)}</td>
            <td className="number">{asPercent(1 - buffShare)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function OddsPanel({ id }: { id: string }) {
  const content = useContent();
  const { tables, upgrades, dungeons } = content;
  const [context, setContext] = useState<TableContext>(() => ({
    zone: Object.values(dungeons)
      .flatMap(({ zones }) => zones)
      .find((zone) => zone.chestTable === id)?.id,
  }));
  const [rolls, setRolls] = useState(3);
  const args = useMemo(
    (): Parameters<typeof tableOdds> => [{ tables, upgrades }, id, context, rolls],
    [tables, upgrades, id, context, rolls],
  );
  const isChest = outcomesOf(content, id).some((address) => /^(upgrades|loot)\//.test(address));
  const { result, isStale } = useTask(tableOdds, args);

  return (
    <section aria-label="Odds" aria-busy={isStale}>
      <h2>
        {!result
          ? 'Working out the odds…'
          : result.sampled
            ? `Sampled odds, from ${withCommas(result.sampled)} rolls`
            : 'Exact odds'}
      </h2>
      <SampleChest id={id} context={context} isChest={isChest} />
      <ContextPicker content={content} id={id} context={context} onChange={setContext} />
      <Row label="Within" help="For the chance of seeing each outcome in a game's first so many rolls.">
        <NumberInput
          label="Within so many rolls"
          value={rolls}
          range={ROLLS}
          suffix={isChest ? 'chests' : 'rolls'}
          onChange={setRolls}
        />
      </Row>
      <HintSplits odds={result?.odds ?? []} />
      <table className="figures outcomes worked-out" aria-label="Outcomes">
        <thead>
          <tr>
            <th>Outcome</th>
            <th className="number" title="Of at least once in a roll. With pity, in the long run.">
              Chance
            </th>
            <th className="number" title="How many a roll gives on average">
              Average
            </th>
            <th className="number">Within {rolls}</th>
          </tr>
        </thead>
        <tbody>
          {result?.odds.slice(0, MOST_OUTCOMES).map(({ outcome, chance, expectedCount, withinN }) => (
            <tr key={outcome ?? ''}>
              <td>{outcomeName(content, outcome)}</td>
              <td className="number">{asPercent(chance)}</td>
              <td className="number note">{Number(expectedCount.toPrecision(3))}</td>
              <td className="number">{asPercent(withinN)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {result && result.odds.length > MOST_OUTCOMES && (
        <p className="note">
          These are the likeliest of {withCommas(result.odds.length)} outcomes. <code>setpiece odds</code>{' '}
          lists them all.
        </p>
      )}
      {result?.odds.some(({ outcome }) => upgradeIdOf(outcome)) && (
        <p className="note">
          These are what the table gives while the upgrades held stay the same. A full stack in a run takes
          its row out, which lifts the others.
        </p>
      )}
    </section>
  );
}
