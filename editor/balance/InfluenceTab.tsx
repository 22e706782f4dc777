import { Check, Plus } from 'lucide-react';
import { useMemo } from 'react';
import type { Address } from '../../content/data/address.ts';
import type { Content } from '../../content/pack/content.ts';
import { isClear } from '../../runtime/balance/statistics.ts';
import {
  asInterval,
  asShort,
  asWhole,
  blameName,
  type Format,
  signed,
} from '../../runtime/balance/wording.ts';
import { gameFor } from '../../runtime/core/catalogue.ts';
import {
  type Influence,
  influenceRuns,
  NUDGE,
  planInfluence,
  rankNumbers,
} from '../../runtime/tuning/influence.ts';
import { wholePath } from '../../runtime/tuning/knobs.ts';
import { formatOf, measureOf, type Quantity } from '../../runtime/tuning/targets.ts';
import { TUNE_LIMITS } from '../../runtime/tuning/tune.ts';
import { IconButton } from '../ui/buttons.tsx';
import { useContent, useDocument, useEditor, useKinds } from '../ui/editor-context.ts';
import { isHiddenField } from '../ui/hidden.ts';
import { Fault, notify } from '../ui/notices.tsx';
import { JobProgress, JobWarnings, QuantityInputs, quantityLabel } from './JobParts.tsx';
import { useLab } from './lab-store.ts';
import { LabPage } from './LabPage.tsx';
import { Card, EffectCells, ItemLink, NumberHeadings } from './parts.tsx';
import { RunButton, SeedRange } from './RunBar.tsx';
import { numberLabel } from './sweeps.ts';
import { usualTarget } from './TuneRows.tsx';
import { firstSetup } from './TuneTab.tsx';
import { planOrFault, startJob, useTuning } from './tuning-store.ts';
import { patternOf, varying } from './vary-choices.ts';

const MORE = `${NUDGE * 100}% more`;

interface RankingProps {
  play: Address;
  content: Content;
  ranked: Influence & { quantity: Quantity };
}

function Ranking({ play, content, ranked: { effects, numbers, now, quantity, leftOut } }: RankingProps) {
  const kinds = useKinds();
  const [{ setups }, set] = useTuning();
  const { unit } = measureOf(quantity);
  const format: Format = (value) =>
    signed(
      (size) => (unit === 'share' ? (size * 100).toFixed(1) : size < 100 ? asShort(size) : asWhole(size)),
      value,
    );
  const reach = Math.max(1e-9, ...effects.flatMap(({ effect }) => [-effect.low, effect.high]));
  const setup = setups[play] ?? { varies: [], targets: [usualTarget(quantity)] };
  const within = { share: ', in points', seconds: ', in seconds', number: '' }[unit];
  const stands = now
    ? `It is now ${formatOf(quantity)(now.value)} (${asInterval(now, formatOf(quantity))})${now.by ? `, for ${blameName(content, now.by)}` : ''}. `
    : '';
  const screened =
    numbers > effects.length
      ? `All ${asWhole(numbers)} numbers were screened, and these were then measured on other seeds. `
      : '';
  return (
    <Card
      title={`${quantityLabel(content, quantity)}, with ${MORE} of a number`}
      isWide
      note={`${stands}${screened}A * marks an interval that leaves out 0. Places, and numbers that are 0, are left out.${leftOut ? ` ${leftOut} pairs of runs could not be played.` : ''}`}
    >
      <table className="figures">
        <thead>
          <tr>
            <th>Number</th>
            <NumberHeadings widths={{ Now: 72 }} />
            <th style={{ width: '28%', textAlign: 'center' }}>lowers · raises</th>
            <NumberHeadings widths={{ [`Effect${within}`]: 168 }} />
            <td style={{ width: 28 }} />
          </tr>
        </thead>
        <tbody>
          {effects.map(({ numbers: own, effect }) => {
            const { address, path } = own[0]!;
            const [pattern, label] = [
              patternOf(own[0]!),
              numberLabel(kinds, content, address, wholePath(path)),
            ];
            const isTuned = setup.varies.some((vary) => vary.pattern === pattern);
            function add(): void {
              set({
                setups: { ...setups, [play]: { ...setup, varies: [...setup.varies, varying(pattern)] } },
              });
              notify(`Tune may now change ${blameName(content, address)}: ${label}.`);
            }
            return (
              <tr key={pattern} data-unclear={!isClear(effect) || undefined}>
                <td>
                  <ItemLink content={content} address={address} /> · {label}
                </td>
                <td className="number">{[...new Set(own.map(({ value }) => value))].join('–')}</td>
                <EffectCells effect={effect} reach={reach} format={format} />
                <td>
                  <IconButton
                    icon={isTuned ? Check : Plus}
                    label={`Tune ${blameName(content, address)}: ${label}`}
                    disabled={isTuned}
                    onClick={add}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Card>
  );
}

export function InfluenceTab({ play }: { play: Address }) {
  const editor = useEditor();
  const { catalogue } = editor;
  const [project, content] = [useDocument((state) => state.project), useContent()];
  const [{ firstSeed }] = useLab();
  const [{ quantities, seeds, ranking }, set] = useTuning();
  const game = gameFor(catalogue.games, play)!;
  const kept = quantities[play];
  const quantity: Quantity = useMemo(
    () => kept ?? firstSetup(game, play, []).targets[0]!,
    [kept, game, play],
  );
  const { plan, fault } = useMemo(() => {
    const asked = { play, quantity, seeds: { first: firstSeed, last: firstSeed + seeds - 1 } };
    return planOrFault(() =>
      planInfluence(catalogue, content, asked, ({ address, path }) => isHiddenField(project, address, path)),
    );
  }, [catalogue, project, content, play, quantity, firstSeed, seeds]);
  const job = ranking?.play === play ? ranking : undefined;
  const start = () =>
    startJob(editor, 'ranking', { play, bots: [quantity.bot], runs: influenceRuns(plan!) }, async (pool) => ({
      ...(await rankNumbers(plan!, pool)),
      quantity,
    }));
  const setup = (
    <>
      <div className="lab-line">
        <QuantityInputs
          play={play}
          name="Effect on"
          quantity={quantity}
          onChange={(next) => set({ quantities: { ...quantities, [play]: next } })}
        />
        <SeedRange
          help="How many seeds measure the numbers. More give narrower ranges."
          count={seeds}
          most={TUNE_LIMITS.seeds}
          onCount={(count) => set({ seeds: count })}
        />
        <RunButton
          label="Rank"
          isRunning={!!job?.stop}
          onStart={plan && start}
          onCancel={() => job?.stop?.()}
        />
      </div>
      <Fault>{fault}</Fault>
      {job && <JobWarnings job={job} />}
    </>
  );
  const blank = job?.stop
    ? `${job.progress.doing}… You can go on working meanwhile.`
    : `Rank the ${plan ? `${asWhole(plan.knobs.length)} ` : ''}numbers that this game reads by their effect, to know where to begin.${plan ? ` It takes about ${asWhole(influenceRuns(plan))} runs.` : ''}`;
  return (
    <LabPage setup={setup} blank={blank} status={job && <JobProgress job={job} />}>
      {job?.result && <Ranking play={play} content={job.content} ranked={job.result} />}
    </LabPage>
  );
}
