import { Plus } from 'lucide-react';
import { useMemo } from 'react';
import type { Address } from '../../content/data/address.ts';
import { botNames } from '../../runtime/core/bot.ts';
import { gameFor } from '../../runtime/core/catalogue.ts';
import type { GameDefinition } from '../../runtime/core/game.ts';
import type { PlayedNumber, Vary } from '../../runtime/tuning/knobs.ts';
import type { Target } from '../../runtime/tuning/targets.ts';
import { planTuning, tune, TUNE_LIMITS } from '../../runtime/tuning/tune.ts';
import { useContent, useDocument, useEditor } from '../ui/editor-context.ts';
import { Fault } from '../ui/notices.tsx';
import { JobProgress, JobWarnings, measuresFor } from './JobParts.tsx';
import { useLab } from './lab-store.ts';
import { LabPage } from './LabPage.tsx';
import { RunButton, SeedRange } from './RunBar.tsx';
import { TuneResults, useAcceptance } from './TuneResults.tsx';
import { TargetRow, usualTarget, VaryRow } from './TuneRows.tsx';
import { planOrFault, startJob, useTuning, type TuneSetup } from './tuning-store.ts';
import { numbersOfGame, patternOf, varying } from './vary-choices.ts';

/** Hit points and damage are where most begin; after those, a number of the open item that is not chosen yet. */
function nextVary(numbers: PlayedNumber[], open: Address, taken: Vary[]): Vary[] {
  const usable = numbers.filter(({ value }) => value !== 0);
  const isShared = (pattern: string) =>
    usable.filter((number) => patternOf(number).replace(/\/[^.]+/, '/*') === pattern)[1];
  const patterns = [
    ...['enemies/*.hitPoints', 'attacks/*.damage'].filter(isShared),
    ...usable.filter(({ address }) => address === open).map(patternOf),
    ...usable.map(patternOf),
  ];
  const pattern = patterns.find((each) => !taken.some((vary) => vary.pattern === each));
  return pattern ? [varying(pattern)] : [];
}

/** The novice's first measure, then the expert's, and then the novice's others. */
function nextTarget(game: GameDefinition, play: Address, taken: Target[]): Target[] {
  const measures = measuresFor(game, play).filter((each) => each !== 'health' && each !== 'events');
  const first = game.terms(play).neverLost ? 'score' : measures[0]!;
  const offers = [
    { bot: 'novice', measure: first },
    { bot: 'expert', measure: first },
    ...botNames(game)
      .toReversed()
      .flatMap((bot) => measures.map((measure) => ({ bot, measure })))
      .sort((a, b) => Number(b.bot === 'novice') - Number(a.bot === 'novice')),
  ];
  const offer = offers.find(
    ({ bot, measure }) => !taken.some((each) => each.bot === bot && each.measure === measure),
  );
  if (!offer) return [];
  return [
    offer.bot === 'expert' && offer.measure === 'win-rate'
      ? { ...offer, low: 0.85, high: Infinity }
      : usualTarget(offer),
  ];
}

export const firstSetup = (game: GameDefinition, play: Address, varies: Vary[]): TuneSetup => ({
  varies,
  targets: nextTarget(game, play, []),
});

const replaced = <Entry,>(list: Entry[], index: number, entry: Entry | undefined): Entry[] =>
  entry ? list.with(index, entry) : list.toSpliced(index, 1);

export function TuneTab({ play }: { play: Address }) {
  const editor = useEditor();
  const { catalogue } = editor;
  const content = useContent();
  const open = useDocument(({ place }) => place.address);
  const [{ firstSeed }] = useLab();
  const [{ setups, seeds, tuning }, set] = useTuning();
  const game = gameFor(catalogue.games, play)!;
  const numbers = numbersOfGame(content, catalogue, play);
  const kept = setups[play];
  const setup = useMemo(
    () => kept ?? firstSetup(game, play, nextVary(numbers, open, [])),
    [kept, game, play, numbers, open],
  );
  const { varies, targets } = setup;
  const change = (part: Partial<TuneSetup>) => set({ setups: { ...setups, [play]: { ...setup, ...part } } });
  const { plan, fault } = useMemo(() => {
    const range = { first: firstSeed, last: firstSeed + seeds - 1 };
    return planOrFault(() => planTuning(catalogue, content, { play, ...setup, seeds: range }));
  }, [catalogue, content, play, setup, firstSeed, seeds]);
  const job = tuning?.play === play ? tuning : undefined;
  const acceptance = useAcceptance(job);

  const adder = (label: string, add: () => void) => (
    <button type="button" className="button small quiet" onClick={add}>
      <Plus /> {label}
    </button>
  );
  const form = (
    <>
      <div className="lab-form">
        <h3>Change</h3>
        <div>
          {varies.map((vary, index) => (
            <VaryRow
              key={index}
              name={`Numbers ${index + 1}`}
              numbers={numbers}
              vary={vary}
              onChange={(next) => change({ varies: replaced(varies, index, next) })}
            />
          ))}
        </div>
        <h3>So that</h3>
        <div>
          {targets.map((target, index) => (
            <TargetRow
              key={index}
              name={`Target ${index + 1}`}
              play={play}
              target={target}
              onChange={(next) => change({ targets: replaced(targets, index, next) })}
            />
          ))}
        </div>
      </div>
      <div className="lab-line">
        {adder('Numbers', () => change({ varies: [...varies, ...nextVary(numbers, open, varies)] }))}
        {adder('Target', () => change({ targets: [...targets, ...nextTarget(game, play, targets)] }))}
        <SeedRange
          help="How many seeds judge each try. As many others then confirm the answer."
          count={seeds}
          most={TUNE_LIMITS.seeds}
          onCount={(count) => set({ seeds: count })}
        />
        <RunButton
          label="Tune"
          isRunning={!!job?.stop}
          onStart={
            plan &&
            (() => (
              change({}),
              startJob(editor, 'tuning', { play, bots: plan.bots }, (pool) => tune(plan, pool))
            ))
          }
          onCancel={() => job?.stop?.()}
        />
      </div>
      <Fault>{fault}</Fault>
      {job && <JobWarnings job={job} standsFor={acceptance.standsFor} />}
    </>
  );
  const blank = job?.stop
    ? `${job.progress.doing}… You can go on working meanwhile.`
    : 'Say which numbers may change and what you want. It finds the smallest change that gives that, and confirms it on seeds that it never saw.';
  return (
    <LabPage setup={form} blank={blank} status={job && <JobProgress job={job} />}>
      {job?.result && <TuneResults content={job.content} tuned={job.result} acceptance={acceptance} />}
    </LabPage>
  );
}
