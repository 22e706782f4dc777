import { CircleCheck } from 'lucide-react';
import { firstScriptOf } from '../../../content/kinds/attacks/presets.ts';
import type { Attack } from '../../../content/kinds/attacks/schema.ts';
import { secondsToSpare } from '../../../content/kinds/enemies/attack-checks.ts';
import { FieldRow } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { useContent } from '../../ui/editor-context.ts';

const SHOT: (keyof Attack)[] = ['shotRadius', 'speed', 'lifeSeconds', 'homing', 'pull'];

const KEYS_BY_SHAPE: Record<Attack['shape'], (keyof Attack)[]> = {
  aimed: SHOT,
  fan: ['count', 'spreadDegrees', ...SHOT],
  ring: ['count', ...SHOT],
  spiral: ['count', 'spreadDegrees', 'gapSeconds', ...SHOT],
  burst: ['count', 'gapSeconds', ...SHOT],
  area: ['radius', 'centre', 'pull'],
  script: ['shotRadius', 'speed', 'lifeSeconds', 'homing'],
};

/** The fields that matter to an attack of its shape, up to its wind-up. */
const keysFor = ({ shape, pull }: Attack): string[] => [
  'damage',
  ...KEYS_BY_SHAPE[shape],
  ...(pull !== 0 && shape !== 'area' && shape !== 'script' ? ['radius'] : []),
  'windUpSeconds',
];

/** An attack that becomes a script begins as the steps that it had in effect. */
const withSteps = (edited: object, original: object): Attack => {
  const [attack, before] = [edited as Attack, original as Attack];
  return attack.shape === 'script' && !attack.script?.length
    ? { ...attack, script: firstScriptOf(before) }
    : attack;
};

export const ShapeRow = ({ id }: { id: string }) => (
  <FieldRow address={`attacks/${id}`} path={['shape']} adjust={withSteps} />
);

/** All but its shape. */
export function AttackFields({ id }: { id: string }) {
  const content = useContent();
  const address = `attacks/${id}`;
  const attack = content.attacks[id]!;
  const spare = attack.shape === 'area' ? secondsToSpare(content, id) : -1;
  return (
    <>
      <Rows address={address} keys={keysFor(attack)} />
      {spare > -1e-9 && (
        <p
          className="verdict"
          title="After a quarter of a second to react, by one full fling from the worst place"
        >
          <CircleCheck className="fine" /> Can be escaped with {Math.max(0, spare).toFixed(2)} s to spare
        </p>
      )}
      <Rows address={address} keys={['intervalSeconds', 'cooldownSeconds']} />
    </>
  );
}
