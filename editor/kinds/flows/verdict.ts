import { counted } from '../../../content/data/words.ts';
import type { FlowProof } from '../../../content/kinds/dungeons/flow-proof.ts';
import { withCommas } from '../../../runtime/core/text.ts';

interface Verdict {
  tone: 'fine' | 'warning' | 'error' | 'note';
  title: string;
  detail: string;
}

/** Only a search that ran to its end is fine. Muting a check does not change the verdict. */
export function verdictOf({ findings, variants, isPartial }: FlowProof): Verdict {
  const has = (check: string) => findings.some((finding) => finding.check === check);
  const searched = variants === 1 ? 'its one variant' : `all ${withCommas(variants)} variants`;
  const detail = isPartial
    ? `The search stopped after ${counted(variants, 'variant')}, so a fault may have gone unseen.`
    : `Every order of play was searched, in ${searched}.`;
  if (has('cannot-finish')) return { tone: 'error', title: 'It cannot be finished', detail };
  if (has('soft-lock') || has('wasted-key'))
    return { tone: 'warning', title: 'A player can get stuck', detail };
  if (!isPartial) return { tone: 'fine', title: 'Nobody can get stuck', detail };
  return has('partial-proof')
    ? { tone: 'warning', title: 'Proved only in part', detail }
    : { tone: 'note', title: 'Not proved', detail: 'Mend its errors first. They are in the Problems tab.' };
}
