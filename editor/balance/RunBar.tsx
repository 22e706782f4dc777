import { Play, Square } from 'lucide-react';
import { useEffect } from 'react';
import { capitalised } from '../../content/data/words.ts';
import { TRIAL_LIMITS } from '../../runtime/balance/trial.ts';
import { asWhole } from '../../runtime/balance/wording.ts';
import { botNames } from '../../runtime/core/bot.ts';
import { gameFor } from '../../runtime/core/catalogue.ts';
import { MOST_SEED } from '../playtest/playtest.ts';
import { reasonFor } from '../storage/project-store.ts';
import { Segmented } from '../ui/buttons.tsx';
import { useEditor } from '../ui/editor-context.ts';
import { notify } from '../ui/notices.tsx';
import { NumberInput } from '../ui/NumberInput.tsx';
import { studyFor, useLab } from './lab-store.ts';
import { type StudyPlan, startStudy } from './study.ts';

const COUNT = { min: 1, max: TRIAL_LIMITS.seeds, unit: 'seeds', whole: true };
const FIRST = { min: 0, max: MOST_SEED - TRIAL_LIMITS.seeds, unit: '', whole: true };
const LIMIT = { min: 1, max: TRIAL_LIMITS.seconds, unit: 'sec', whole: true };
/** Of all a study's variants together. */
const MOST_RUNS = 2 * TRIAL_LIMITS.seeds;

/** Who plays which seeds, and the button. With no plan there is nothing to run yet. */
export function RunBar({ plan }: { plan: (() => StudyPlan | Promise<StudyPlan>) | undefined }) {
  const editor = useEditor();
  const [lab, set] = useLab();
  const isRunning = studyFor(lab)?.isRunning;
  const bots = botNames(gameFor(editor.catalogue.games, lab.play!)!);
  // The bot that was chosen may be another game's.
  const isKnown = bots.includes(lab.bot);
  useEffect(() => {
    if (!isKnown) set({ bot: 'novice' });
  }, [isKnown, set]);

  async function run(): Promise<void> {
    const planned = await plan!();
    const runs = planned.variants.length * lab.count;
    if (runs > MOST_RUNS) notify(`That is ${asWhole(runs)} runs, and the limit is ${asWhole(MOST_RUNS)}.`);
    else startStudy(editor, planned);
  }

  return (
    <div className="lab-line">
      <Segmented
        label="Bot"
        help="Who plays: one that does nothing, one that presses anything, one that errs, or one that plays well."
        value={lab.bot}
        options={bots.map((value) => ({ value, label: capitalised(value) }))}
        onChange={(bot) => set({ bot })}
      />
      <span className="lab-range">
        <NumberInput
          label="Seeds"
          help="How many runs are played, one on each seed. More give narrower ranges."
          value={lab.count}
          range={COUNT}
          onChange={(count) => set({ count })}
        />
        from
        <NumberInput
          label="First seed"
          help="The runs count up from this seed."
          value={lab.firstSeed}
          range={FIRST}
          onChange={(firstSeed) => set({ firstSeed })}
        />
        each up to
        <NumberInput
          label="Time limit of a run"
          help="A run that lasts longer, in game time, counts as timed out."
          value={lab.maxSeconds}
          range={LIMIT}
          suffix="s"
          onChange={(maxSeconds) => set({ maxSeconds })}
        />
      </span>
      <button
        type="button"
        className={isRunning ? 'button lab-run' : 'button primary lab-run'}
        disabled={!plan && !isRunning}
        onClick={() =>
          isRunning
            ? lab.stopStudy?.()
            : void run().catch((error) => notify(`This cannot be run: ${reasonFor(error)}.`))
        }
      >
        {isRunning ? <Square /> : <Play />} {isRunning ? 'Cancel' : 'Run'}
      </button>
    </div>
  );
}
