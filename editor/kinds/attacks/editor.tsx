import type { Attack } from '../../../content/kinds/attacks/schema.ts';
import { shotsOf } from '../../../content/kinds/attacks/shots.ts';
import { homeDungeon } from '../../../content/kinds/dungeons/home.ts';
import { damageOf } from '../../../content/kinds/enemies/attack-odds.ts';
import { enemiesUsing } from '../../../content/kinds/enemies/choose-attack.ts';
import { highest } from '../../../content/math/rng.ts';
import { TICKS_PER_SECOND } from '../../../content/math/time.ts';
import { polar } from '../../../content/math/trig.ts';
import { isEnabled } from '../../actions/action.tsx';
import { Rows, Sections } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { Crowd, Timeline, useTimeScale } from '../../timeline/Timeline.tsx';
import { transportActions } from '../../timeline/transport-actions.ts';
import { Transport } from '../../timeline/Transport.tsx';
import { ATTACK_COLORS, nextColor } from '../../ui/colors.ts';
import { useContent, useDocument } from '../../ui/editor-context.ts';
import type { Action, ItemProps, KindEditor, KindParts } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { ARENA_KEYS, ArenaView } from './ArenaView.tsx';
import { AttackFields, ShapeRow } from './AttackFields.tsx';
import { DodgeVerdict } from './DodgeVerdict.tsx';
import { openScript, stepActions } from './script-actions.ts';
import { useScriptPreview } from './script-preview.ts';
import { ScriptOutline } from './ScriptOutline.tsx';
import { ScriptView } from './ScriptView.tsx';
import { stageRunFor } from './stage-run.ts';

const FIRES_ALL_ROUND: Record<Attack['shape'], boolean> = {
  aimed: false,
  fan: false,
  ring: true,
  spiral: true,
  burst: false,
  area: true,
  script: true,
};

/** Its shots a moment after they have left. */
function Thumbnail({ id }: ItemProps) {
  const attacks = useDocument(({ project }) => project.items.attacks);
  const attack = attacks[id]!;
  const shots = shotsOf(attacks, id).slice(0, 24);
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

const useIsScript = (id: string) =>
  useDocument(({ project }) => project.items.attacks[id]!.shape === 'script');

const View = (item: ItemProps) => (useIsScript(item.id) ? <ScriptView {...item} /> : <ShapeView {...item} />);

function ShapeView({ address, id }: ItemProps) {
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
  const isScript = useIsScript(id);
  const verdict = <DodgeVerdict key={address} address={address} isLive={isScript} />;
  return (
    <>
      <div className="section lead">
        <ShapeRow id={id} />
        {!isScript && <AttackFields id={id} />}
      </div>
      {isScript && (
        <>
          <ScriptOutline address={address} id={id} />
          {verdict}
          <Section title="Bullets and timing">
            <AttackFields id={id} />
          </Section>
        </>
      )}
      <Sections address={address} keys={['when']} />
      <Section title="Look and sound">
        <Rows address={address} keys={['color', 'sprite', 'sound']} />
      </Section>
      {!isScript && verdict}
    </>
  );
}

const SAMPLES = 260;

function ScriptTimeline({ id }: ItemProps) {
  const { counts, seconds: duration, isCut } = useScriptPreview(id);
  const seconds = useTimeScale(duration);
  const tickAt = (sample: number) => Math.floor((sample * seconds * TICKS_PER_SECOND) / SAMPLES);
  const sampled = Array.from({ length: SAMPLES }, (_, sample) =>
    Math.max(0, ...counts.slice(tickAt(sample), tickAt(sample + 1) + 1)),
  );
  return (
    <Timeline seconds={seconds} heading={isCut ? 'Its beginning' : 'From its first shot'}>
      <Crowd name="Bullets" counts={sampled} seconds={seconds} />
    </Timeline>
  );
}

const scriptDock: KindEditor['dock'] = {
  label: 'Timeline',
  isFor: ({ items }, id) => items.attacks[id]?.shape === 'script',
  Panel: ScriptTimeline,
  Controls: ({ id }) => <Transport total={useScriptPreview(id).seconds} />,
  height: 120,
};

export const attackEditor: KindParts = {
  create: ({ items }) => ({ color: nextColor(items.attacks, ATTACK_COLORS) }),
  runFor: stageRunFor('attacks'),
  controlKeys: ARENA_KEYS,
  dock: scriptDock,
  actions: [
    ...stepActions,
    ...transportActions.map((action): Action => ({
      ...action,
      enabled: (editor) =>
        openScript(editor.document.state).attack.shape === 'script' && isEnabled(action, editor),
    })),
  ],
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
      of: (content, id) => damageOf(content.attacks, id, homeDungeon(content).player.safeSeconds),
    },
  ],
};
