import { Dices } from 'lucide-react';
import { IconButton } from '../ui/buttons.tsx';
import { useEditor, useView } from '../ui/editor-context.ts';
import { NumberInput } from '../ui/NumberInput.tsx';
import { MOST_SEED, playTestOf, playTestState } from './playtest.ts';

const SEEDS = { min: 0, max: MOST_SEED, unit: '', whole: true };

/** The one seed that play-tests and the dungeon's map share. */
export function SeedControls() {
  const { document } = useEditor();
  const seed = useView(playTestState, (state) => state.seed);
  return (
    <>
      <NumberInput
        label="Seed"
        help="The same seed gives the same layout and the same luck."
        value={seed}
        range={SEEDS}
        suffix="seed"
        onChange={(value) => playTestOf(document).setState({ seed: value })}
      />
      <IconButton
        icon={Dices}
        label="New seed"
        side="top"
        onClick={() => playTestOf(document).setState({ seed: Math.floor(Math.random() * 100_000) })}
      />
    </>
  );
}
