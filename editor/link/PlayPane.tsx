import type { GameOptions } from '../../runtime/core/rules.ts';
import { isLinkedPlay, playTestState } from '../playtest/playtest.ts';
import { PlayTestPanel } from '../playtest/PlayTestPanel.tsx';
import { useEditor, useView } from '../ui/editor-context.ts';
import { GameAddress } from './GameAddress.tsx';
import { LinkedPanel } from './LinkedPanel.tsx';

/** A linked game plays every new run. Recordings and the bots' runs belong to the editor's games, and say so. */
export function PlayPane({ options }: { options: Omit<GameOptions, 'seed'> }) {
  const linked = useView(playTestState, (state) => state.linked);
  const isLinked = useView(playTestState, isLinkedPlay);
  const hasDefinedGame = !!useEditor().catalogue.named;
  if (linked && isLinked) return <LinkedPanel key={linked} linked={linked} play={options.play} />;
  return (
    <PlayTestPanel options={options}>
      {linked ? (
        <p role="note" className="banner">
          This run is in one of the editor’s games, not in your linked game, which cannot be rewound. Restart
          goes back to yours.
        </p>
      ) : (
        !hasDefinedGame && <GameAddress />
      )}
    </PlayTestPanel>
  );
}
