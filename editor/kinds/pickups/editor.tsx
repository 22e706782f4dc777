import { Play, Zap } from 'lucide-react';
import { PICKUP_SPRITE } from '../../../content/builtin/items.ts';
import { spriteOf } from '../../../content/builtin/resolve.ts';
import type { Pickup } from '../../../content/kinds/pickup.ts';
import { playTarget, setShortcut, startPlayTest } from '../../playtest/playtest.ts';
import { useContent, useDocument, useEditor } from '../../ui/editor-context.ts';
import { useHint } from '../../ui/hint.ts';
import { capitalised } from '../../ui/words.ts';
import type { ItemProps, KindEditor } from '../kind-editor.ts';
import { SpriteImage } from '../sprites/SpriteImage.tsx';

export function PickupImage({ id }: { id: string }) {
  const content = useContent();
  return <SpriteImage sprite={spriteOf(content, content.pickups[id]?.sprite, PICKUP_SPRITE)} />;
}

function inWords({
  points,
  effect: { seconds, fireRateFactor, extraBullets, spreadDegrees },
}: Pickup): string {
  const effects = [
    fireRateFactor !== 1 && `${fireRateFactor} times the fire rate`,
    extraBullets > 0 && `${extraBullets + 1} bullets a shot, ${spreadDegrees}° apart`,
  ].filter(Boolean);
  const parts = [
    points > 0 && `${points} points`,
    seconds > 0 && effects.length > 0 && `for ${seconds} s: ${effects.join(' and ')}`,
  ];
  return capitalised(parts.filter(Boolean).join(', and ') || 'it does nothing yet');
}

function PickupView({ address, id }: ItemProps) {
  const { document } = useEditor();
  const pickup = useContent().pickups[id]!;
  const target = useDocument(({ project }) => playTarget(project, address));
  useHint('To have it drop, put it in the table that a campaign rolls for each kill');
  function play(): void {
    setShortcut(target!, { pickups: [id] });
    startPlayTest(document, target);
  }
  return (
    <div className="showcase">
      <div className="sprite-stage small">
        <PickupImage id={id} />
      </div>
      <p>{inWords(pickup)}.</p>
      {target && (
        <button type="button" className="button" onClick={play}>
          <Play /> Play-test with it active
        </button>
      )}
    </div>
  );
}

export const pickupEditor: KindEditor = {
  icon: Zap,
  create: () => ({ effect: { fireRateFactor: 1.5 } }),
  Thumbnail: PickupImage,
  View: PickupView,
};
