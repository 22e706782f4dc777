import { Crosshair } from 'lucide-react';
import type { Attack } from '../../../content/kinds/attacks/schema.ts';
import { shotsOf } from '../../../content/kinds/attacks/shots.ts';
import { homeDungeon } from '../../../content/kinds/dungeons/home.ts';
import { damageOf } from '../../../content/kinds/enemies/attack-odds.ts';
import { enemiesUsing } from '../../../content/kinds/enemies/choose-attack.ts';
import { highest } from '../../../content/math/rng.ts';
import { polar } from '../../../content/math/trig.ts';
import { Rows, Sections } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { ATTACK_COLORS, nextColor } from '../../ui/colors.ts';
import { useContent, useDocument } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { ARENA_KEYS, ArenaView } from './ArenaView.tsx';
import { AttackFields } from './AttackFields.tsx';

const FIRES_ALL_ROUND: Record<Attack['shape'], boolean> = {
  aimed: false,
  fan: false,
  ring: true,
  spiral: true,
  burst: false,
  area: true,
};

/** Its shots a moment after they have left. */
function Thumbnail({ id }: ItemProps) {
  const attack = useDocument(({ project }) => project.items.attacks[id]!);
  const shots = shotsOf(attack).slice(0, 24);
  const last = shots.at(-1)?.delaySeconds || 1;
  const isRound = FIRES_ALL_ROUND[attack.shape];
  const radius = Math.min(attack.shotRadius / 2.5, 6, 8 / Math.sqrt(shots.length + 5));
  return (
    <svg viewBox="-12 -12 24 24" fill={attack.color} aria-hidden>
      {attack.shape === 'area' && <circle r={9} fillOpacity={0.3} stroke={attack.color} />}
      {shots.map(({ angle, delaySeconds }, index) => {
        const { x, y } = polar(
          (isRound ? 9.5 : shots.length > 1 ? 17 : 9) * (1 - (0.85 * delaySeconds) / last),
          angle - Math.PI / 2,
        );
        return <circle key={index} cx={x} cy={y + (isRound ? 0 : 9)} r={radius} />;
      })}
    </svg>
  );
}

function View({ address, id }: ItemProps) {
  const content = useContent();
  useHint('Drag the target about · drag a white handle to set the radius or the spread');
  const health = Math.max(0.01, highest(content.attacks[id]!.when.health) / 100);
  return (
    <ArenaView
      key={`${address} ${enemiesUsing(content, id)[0]}`}
      address={address}
      health={health}
      attackId={id}
    />
  );
}

function Inspector({ address, id }: ItemProps) {
  return (
    <>
      <div className="section lead">
        <AttackFields id={id} />
      </div>
      <Sections address={address} />
      <Section title="Look and sound">
        <Rows address={address} keys={['color', 'sound']} />
      </Section>
    </>
  );
}

export const attackEditor: KindEditor = {
  icon: Crosshair,
  create: ({ items }) => ({ color: nextColor(items.attacks, ATTACK_COLORS) }),
  controlKeys: ARENA_KEYS,
  Thumbnail,
  View,
  Inspector,
  figures: () => [
    {
      label: 'Damage a use',
      group: 'At most',
      unit: 'hearts',
      decimals: 2,
      help: "If every shot lands that the player's moment of safety allows.",
      of: (content, id) => damageOf(content.attacks[id]!, homeDungeon(content).player.safeSeconds),
    },
  ],
};
