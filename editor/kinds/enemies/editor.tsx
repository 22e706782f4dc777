import { useEffect } from 'react';
import { ENEMY_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { WEIGHT_KEYS } from '../../actions/keys.ts';
import { setShortcut } from '../../playtest/playtest.ts';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import type { ItemProps, KindParts } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { ARENA_KEYS, ArenaView } from '../attacks/ArenaView.tsx';
import { stageRunFor } from '../attacks/stage-run.ts';
import { SpriteImage } from '../sprites/SpriteImage.tsx';
import { AttackWeights } from './AttackWeights.tsx';
import { EnemyInspector } from './EnemyInspector.tsx';
import { enemyFigures } from './figures.ts';
import { phaseKey, useOpenPhase } from './open-phase.ts';
import { TrialControls } from './TrialControls.tsx';

function Thumbnail({ id }: ItemProps) {
  const content = useContent();
  return <SpriteImage sprite={spriteOf(content, content.enemies[id]!.sprite, ENEMY_SPRITE)} />;
}

function View({ address, id }: ItemProps) {
  const { document } = useEditor();
  const { behaviour, row, health, index } = useOpenPhase(id);
  // A play-test starts in the phase that is open.
  useEffect(() => setShortcut(document, address, { health }), [document, address, health]);
  useHint(
    row === undefined
      ? "Drag a divider to trade weight between two attacks · click an attack's name for its handles"
      : 'The enemy holds still while an attack is selected · click the floor to let it go',
  );
  return (
    <ArenaView
      key={address}
      address={address}
      health={health}
      attackId={behaviour.attacks[row ?? -1]?.attack}
      onPressEmpty={() => document.select(phaseKey(index))}
    />
  );
}

export const enemyEditor: KindParts = {
  runFor: stageRunFor('enemies'),
  controlKeys: { ...ARENA_KEYS, ...WEIGHT_KEYS },
  Thumbnail,
  View,
  Inspector: EnemyInspector,
  dock: { label: 'Attack weights', Panel: AttackWeights, Controls: TrialControls, height: 254 },
  figures: () => enemyFigures,
};
