import { ArrowUpRight, Plus, Trash2 } from 'lucide-react';
import { useShallow } from 'zustand/shallow';
import { own } from '../../../content/data/address.ts';
import type { Enemy, Phase } from '../../../content/kinds/enemies/schema.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { usersOf } from '../../document/item-edits.ts';
import { Rows } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { IconButton, Options } from '../../ui/buttons.tsx';
import { useContent, useDocument, useEditor } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { AttackFields, ShapeRow } from '../attacks/AttackFields.tsx';
import { DodgeVerdict } from '../attacks/DodgeVerdict.tsx';
import { type OpenPhase, phaseKey, useOpenPhase } from './open-phase.ts';

const KEYS_BY_MOVEMENT: Record<Enemy['movement'], (keyof Enemy)[]> = {
  wander: [],
  chase: [],
  'keep-away': ['distance'],
  orbit: ['distance'],
  pattern: ['pattern'],
};

function PhaseSection({
  address,
  phase: { enemy, index, path, behaviour },
}: {
  address: string;
  phase: OpenPhase;
}) {
  const { document } = useEditor();
  const { movement, distance, pattern, attackEvery, attacks } = behaviour;

  function add(): void {
    const healthPercent = Math.round(Math.min(100, ...enemy.phases.map((each) => each.healthPercent)) / 2);
    const phase: Phase = {
      healthPercent,
      speedFactor: behaviour.speedFactor ?? 1,
      movement,
      distance,
      pattern,
      attackEvery,
      attacks,
    };
    document.commit(
      'Add a phase',
      { [address]: { ...enemy, phases: [...enemy.phases, phase] } },
      { selection: phaseKey(enemy.phases.length) },
    );
  }
  const remove = () =>
    document.commit(
      'Remove a phase',
      { [address]: { ...enemy, phases: enemy.phases.toSpliced(index, 1) } },
      { selection: [] },
    );

  const title =
    enemy.phases.length === 0 ? (
      'Behaviour'
    ) : (
      <select
        className="bare"
        aria-label="Phase"
        title="The phase whose behaviour and attacks are shown."
        value={index}
        onChange={({ target }) => document.select(phaseKey(Number(target.value)))}
      >
        <option value={-1}>Phase 1, from full health</option>
        <Options
          of={enemy.phases.map(({ healthPercent }, each) => [
            each,
            `Phase ${each + 2}, from ${healthPercent}%`,
          ])}
        />
      </select>
    );
  const keys = [
    ...(index < 0 ? [] : ['healthPercent', 'speedFactor']),
    'movement',
    ...KEYS_BY_MOVEMENT[movement],
    'attackEvery',
  ];
  return (
    <Section
      title={title}
      label="Behaviour"
      aside={
        <>
          {index >= 0 && <IconButton icon={Trash2} label="Remove the phase" onClick={remove} />}
          <button type="button" className="button small" onClick={add}>
            <Plus /> Add a phase
          </button>
        </>
      }
    >
      <Rows address={address} path={path} keys={keys} />
    </Section>
  );
}

export function EnemyInspector({ address, id }: ItemProps) {
  const { document } = useEditor();
  const phase = useOpenPhase(id);
  const attackId = phase.behaviour.attacks[phase.row ?? -1]?.attack;
  const attack = own(useContent().attacks, attackId);
  const others = useDocument(
    useShallow(({ project }) =>
      usersOf(project, `attacks/${attackId}`).flatMap(({ from }) =>
        from === address ? [] : nameAt(project.items, from),
      ),
    ),
  );
  return (
    <>
      <div className="section lead">
        <Rows
          address={address}
          keys={['sprite', 'element', 'hitPoints', 'mass', 'size', 'speed', 'gait', 'points', 'drops']}
        />
      </div>
      <PhaseSection address={address} phase={phase} />
      {attack && (
        <Section
          title={attack.name || attackId}
          aside={
            <IconButton
              icon={ArrowUpRight}
              label="Open the attack"
              onClick={() => document.open(`attacks/${attackId}`)}
            />
          }
        >
          {others[0] && <p className="note">An edit here also changes {others.join(', ')}.</p>}
          <ShapeRow id={attackId!} />
          <AttackFields id={attackId!} />
        </Section>
      )}
      <DodgeVerdict key={address} address={address} phase={phase.index + 2} />
    </>
  );
}
