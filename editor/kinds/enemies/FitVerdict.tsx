import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { own } from '../../../content/data/address.ts';
import { asPercent } from '../../../content/data/words.ts';
import {
  type AttackOdds,
  type Fight,
  isAsWritten,
  writtenShares,
} from '../../../content/kinds/enemies/attack-odds.ts';
import { type Fit, fitWeights } from '../../../content/kinds/enemies/fit-weights.ts';
import type { AttackRow } from '../../../content/kinds/enemies/schema.ts';
import { useEditor } from '../../ui/editor-context.ts';

const nameIn = ({ attacks }: Fight, id: string): string => own(attacks, id)?.name || id;

function whyNot(fight: Fight, { attack, reason, wanted, ceiling }: Exclude<Fit, { rows: unknown }>): string {
  const name = nameIn(fight, attack);
  if (reason === 'conditions')
    return `No weight gives ${name} ${asPercent(wanted)}: its conditions do not hold here`;
  return `No weight gives ${name} ${asPercent(wanted)}: its cooldown of ${fight.attacks[attack]!.cooldownSeconds} s allows ${asPercent(ceiling)} at most`;
}

interface FitVerdictProps {
  fight: Fight;
  /** Unset while they are being worked out. */
  odds: AttackOdds[] | undefined;
  onFit: (rows: AttackRow[]) => void;
}

/** Whether play agrees with what is written, and the button that makes it. Any edit cancels a fit that is under way. */
export function FitVerdict({ fight, odds, onFit }: FitVerdictProps) {
  const { document } = useEditor();
  const [fitting, setFitting] = useState<Fight>();
  const [failure, setFailure] = useState<{ fight: Fight; text: string }>();
  const finish = useEffectEvent((fit: Fit) => {
    setFitting(undefined);
    if ('rows' in fit) onFit(fit.rows);
    else setFailure({ fight, text: whyNot(fight, fit) });
  });
  const isFitting = fitting === fight;
  useEffect(
    () => (isFitting ? document.catalogue.workers.run(fitWeights, [fight], (fit) => finish(fit)) : undefined),
    [document, isFitting, fight],
  );

  const written = writtenShares(fight.behaviour.attacks);
  // The attack that is furthest off for its size: 10% becoming 7% says more than 70% becoming 73%.
  const [worst] = (odds ?? [])
    .map((each, at) => ({ ...each, written: written[at] ?? 0 }))
    .filter((each) => !isAsWritten(each, each.written))
    .sort((a, b) => Math.abs(b.share / b.written - 1) - Math.abs(a.share / a.written - 1));
  if (!worst && !isFitting) {
    return (
      <p role="status" aria-label="Verdict" className="verdict note">
        {odds ? (
          <>
            <CircleCheck className="fine" /> Play matches what is written
          </>
        ) : (
          'Working it out…'
        )}
      </p>
    );
  }
  const text =
    failure?.fight === fight
      ? failure.text
      : worst &&
        `${nameIn(fight, worst.attack)} is written as ${asPercent(worst.written)} but happens ${asPercent(worst.share)} of the time`;
  return (
    <>
      <p role="status" aria-label="Verdict" className="verdict warning">
        <TriangleAlert /> {text}
      </p>
      <button type="button" className="button" onClick={() => setFitting(isFitting ? undefined : fight)}>
        {isFitting ? 'Fitting… Cancel' : 'Fit weights'}
      </button>
    </>
  );
}
