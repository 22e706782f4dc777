import { Play } from 'lucide-react';
import { capitalised, counted } from '../../../content/data/words.ts';
import { meanPoints } from '../../../content/kinds/boards/spawn-odds.ts';
import { pickupSpriteOf } from '../../../content/kinds/pickups/pickup.ts';
import { roundTo } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { contentOf } from '../../../content/project/project.ts';
import { playTarget, startPlayTest } from '../../playtest/playtest.ts';
import { useContent, useDocument, useEditor } from '../../ui/editor-context.ts';
import { newTestBed, type ItemProps, type KindParts } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { SpriteImage } from '../sprites/SpriteImage.tsx';

/** What it does in the game that would play it. */
function inWords(content: Content, id: string, isOnBoard: boolean): { words: string; isTimed: boolean } {
  const { points, effect, onBoard } = content.pickups[id]!;
  const { seconds, fireRateFactor, extraBullets, spreadDegrees, speedFactor, ghost } = effect;
  const { growth, growsByValue, valueTable, lifetimeSeconds } = onBoard;
  const effects = (
    isOnBoard
      ? [speedFactor !== 1 && `${speedFactor} times the speed`, ghost && 'passing through snakes']
      : [
          fireRateFactor !== 1 && `${fireRateFactor} times the fire rate`,
          extraBullets > 0 && `${extraBullets + 1} bullets a shot, ${spreadDegrees}° apart`,
        ]
  ).filter(Boolean);
  const isDrawn = isOnBoard && !!valueTable;
  const isTimed = seconds > 0 && effects.length > 0;
  const parts = [
    isDrawn
      ? `${roundTo(meanPoints(content, id), 100)} points on average`
      : points > 0 && counted(points, 'point'),
    isDrawn && growsByValue
      ? 'as many segments'
      : isOnBoard &&
        growth !== 0 &&
        `${counted(Math.abs(growth), 'segment')} ${growth > 0 ? 'more' : 'fewer'}`,
    isTimed && `for ${seconds} s: ${effects.join(' and ')}`,
  ];
  const lifetime = isOnBoard && lifetimeSeconds > 0 ? ` It is gone after ${lifetimeSeconds} s.` : '';
  return {
    words: `${capitalised(parts.filter(Boolean).join(', and ') || 'it does nothing yet')}.${lifetime}`,
    isTimed,
  };
}

function PickupView({ address, id }: ItemProps) {
  const editor = useEditor();
  const { document } = editor;
  const target = useDocument(({ project }) => playTarget(project, address, editor.catalogue));
  const { words, isTimed } = inWords(useContent(), id, !!target?.startsWith('boards/'));
  useHint(
    "To have it appear, name it in a board's spawn rule, or put it in the table that a campaign rolls for each kill",
  );
  return (
    <div className="showcase">
      <div className="sprite-stage small">
        <PickupImage id={id} />
      </div>
      <p>{words}</p>
      {target && isTimed && (
        <button
          type="button"
          className="button"
          onClick={() => startPlayTest(document, target, { pickups: [id] })}
        >
          <Play /> Play-test with it active
        </button>
      )}
    </div>
  );
}

export const pickupEditor: KindParts = {
  create: ({ items }) =>
    Object.keys(items.campaigns).length > 0 ? { effect: { fireRateFactor: 1.5 } } : { points: 1 },
  testBed(project, id) {
    const { fireRateFactor, extraBullets } = project.items.pickups[id]!.effect;
    const [campaign] = Object.keys(project.items.campaigns);
    if (campaign && (fireRateFactor !== 1 || extraBullets > 0))
      return { play: `campaigns/${campaign}`, from: { pickups: [id] }, edits: {} };
    return newTestBed(project, 'boards', 'Test board', { rules: [{ when: 'keep', count: 3, pickup: id }] });
  },
  Thumbnail: PickupImage,
  View: PickupView,
};

export function PickupImage({ id }: { id: string }) {
  return <SpriteImage sprite={useDocument(({ project }) => pickupSpriteOf(contentOf(project), id))} />;
}
