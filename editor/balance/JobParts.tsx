// What Tune and What matters share: choosing what is measured, and telling how the work stands.

import { useMemo } from 'react';
import type { Address } from '../../content/data/address.ts';
import { capitalised } from '../../content/data/words.ts';
import type { Content } from '../../content/pack/content.ts';
import { asWhole, blameName } from '../../runtime/balance/wording.ts';
import { botNames } from '../../runtime/core/bot.ts';
import { gameFor } from '../../runtime/core/catalogue.ts';
import type { GameDefinition } from '../../runtime/core/game.ts';
import { differencesInPlay } from '../../runtime/people/differences.ts';
import {
  isOfWorst,
  type MeasureName,
  measureOf,
  MEASURES,
  type Quantity,
} from '../../runtime/tuning/targets.ts';
import { Options } from '../ui/buttons.tsx';
import { useContent, useEditor } from '../ui/editor-context.ts';
import { Fault } from '../ui/notices.tsx';
import { OutOfDate, Status } from './LabPage.tsx';
import { hasOtherCode } from './study.ts';
import type { Job } from './tuning-store.ts';

export function quantityLabel(content: Content, quantity: Quantity): string {
  const { bot, measure, at } = quantity;
  const { label } = measureOf(quantity);
  const what =
    measure === 'death-share' && !isOfWorst(quantity)
      ? `${blameName(content, at!)}’s share of deaths`
      : [label, at].join(' ');
  return `${capitalised(bot)}: ${what.trim().replace(/^./, (letter) => (measure === 'death-share' && at ? letter : letter.toLowerCase()))}`;
}

/** Those that a game may report. */
export function measuresFor(game: GameDefinition, play: Address): MeasureName[] {
  const isHarmless = !!game.terms(play).neverLost;
  return (Object.keys(MEASURES) as MeasureName[]).filter((name) =>
    name === 'events' ? !!game.code : !isHarmless || name === 'score' || name === 'length',
  );
}

interface QuantityInputsProps {
  play: Address;
  /** Tells several apart, as in "Target 2". */
  name: string;
  quantity: Quantity;
  onChange: (quantity: Quantity) => void;
}

export function QuantityInputs({ play, name, quantity, onChange }: QuantityInputsProps) {
  const content = useContent();
  const game = gameFor(useEditor().catalogue.games, play)!;
  const { bot, measure, at = '' } = quantity;
  const zones = game.zones?.(content, play) ?? [];
  const usualAt = (next: MeasureName) => (next === 'health' ? (zones[0] ?? '1') : undefined);
  const options = (values: string[], chosen: string, label: (value: string) => string) => (
    <Options of={[...new Set([...values, chosen])].map((value) => [value, label(value)])} />
  );
  return (
    <>
      <select
        className="short"
        aria-label={`${name}: bot`}
        title="Who plays."
        value={bot}
        onChange={({ target }) => onChange({ bot: target.value, measure, at: quantity.at })}
      >
        {options(botNames(game), bot, capitalised)}
      </select>
      <select
        aria-label={`${name}: measure`}
        title="What is measured of its runs."
        value={measure}
        onChange={({ target }) =>
          onChange({ bot, measure: target.value as MeasureName, at: usualAt(target.value as MeasureName) })
        }
      >
        {options(measuresFor(game, play), measure, (each) => MEASURES[each as MeasureName].label)}
      </select>
      {measure === 'health' && zones[0] ? (
        <select
          className="short"
          aria-label={`${name}: zone`}
          title="The zone whose last room counts."
          value={at}
          onChange={({ target }) => onChange({ bot, measure, at: target.value })}
        >
          {options(zones, at, String)}
        </select>
      ) : (
        measureOf(quantity).needs && (
          <label className="input short">
            <input
              aria-label={`${name}: ${measure === 'health' ? 'zone or stage' : 'type of event'}`}
              title={capitalised(measureOf(quantity).needs!)}
              placeholder={measure === 'health' ? game.terms(play).stage : 'type'}
              value={at}
              onChange={({ target }) => onChange({ bot, measure, at: target.value })}
            />
          </label>
        )
      )}
    </>
  );
}

export function JobProgress({
  job: { progress, runs, stop, result, fault },
}: {
  job: Job<{ runs: number }>;
}) {
  const done = `${asWhole(result?.runs ?? progress.runs)} runs`;
  if (!stop) return <Status isBusy={false}>{result || fault ? done : `Stopped after ${done}`}</Status>;
  return (
    <>
      <Status isBusy>
        {progress.doing} · {done}
      </Status>
      <progress aria-label="Runs done" value={runs && progress.runs} max={runs} />
    </>
  );
}

/** `standsFor` is the content that the result is about, if that is no longer the one that the job began on. */
export function JobWarnings({
  job,
  standsFor = job.content,
}: {
  job: Job<unknown>;
  standsFor?: Content | undefined;
}) {
  const { catalogue } = useEditor();
  const content = useContent();
  const edited = useMemo(
    () => differencesInPlay(catalogue, standsFor, content, job.play),
    [catalogue, standsFor, content, job.play],
  );
  if (job.fault) return <Fault>{job.fault}</Fault>;
  return (
    !!job.result && (
      <OutOfDate content={content} edited={edited} hasOtherCode={hasOtherCode(catalogue, job)} />
    )
  );
}
