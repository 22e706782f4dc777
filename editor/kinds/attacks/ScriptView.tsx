import { Dices, Spline } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { Layer } from 'react-konva';
import { own } from '../../../content/data/address.ts';
import { cached } from '../../../content/data/memo.ts';
import { bulletLook } from '../../../content/kinds/attacks/bullets.ts';
import { DEFAULT_CAMPAIGN } from '../../../content/kinds/campaigns/built-in.ts';
import { enemiesUsing } from '../../../content/kinds/enemies/choose-attack.ts';
import { SHIP_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { secondsOf, TICKS_PER_SECOND } from '../../../content/math/time.ts';
import { add, clamp, distance, ORIGIN, type Point, scale } from '../../../content/math/vector.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { drawBullets } from '../../../runtime/core/bullets-draw.ts';
import { drawBackdrop } from '../../../runtime/games/shooter/stage-draw.ts';
import { ARROWS } from '../../actions/edit-open-item.ts';
import { Canvas } from '../../canvas/Canvas.tsx';
import { Drawing } from '../../canvas/Drawing.tsx';
import { FieldHandles } from '../../canvas/FieldHandles.tsx';
import type { Pen } from '../../canvas/pen.ts';
import { REACH } from '../../canvas/reach.ts';
import type { Gesture, Pointer } from '../../canvas/tool.ts';
import { playheadState, usePlayhead } from '../../timeline/playhead.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { COLORS } from '../../ui/colors.ts';
import { useContent, useEditor, useSelection, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { drawHandles } from './attack-handles.ts';
import { selectedStep, stepKey } from './script-edits.ts';
import { stepHandles } from './script-handles.ts';
import { type ScriptPreview, scriptState, useScriptPreview } from './script-preview.ts';

const TRAIL = { ticks: 90, every: 3, mostPieces: 30_000 };
const TARGET = { reach: 20, step: 20 };

/** A layer of its own, so that nothing else is drawn again as the playhead moves. */
function BulletsLayer({ preview: { film, counts } }: { preview: ScriptPreview }) {
  const content = useContent();
  const tick = Math.min(
    counts.length - 1,
    useView(playheadState, ({ seconds }) => Math.round(seconds * TICKS_PER_SECOND)),
  );
  const trails = useView(scriptState, (state) => state.trails);

  function draw({ context, pixel }: Pen): void {
    const screen = screenOn(context, content.field, 1 / pixel);
    context.save();
    context.beginPath();
    context.rect(0, 0, content.field.width, content.field.height);
    context.clip();
    context.lineWidth = 1.2 * pixel;
    context.setLineDash([]);
    const length = Math.min(TRAIL.ticks, Math.floor((TRAIL.mostPieces * TRAIL.every) / (counts[tick]! || 1)));
    const { bullets } = film(tick, trails ? length : 0, ({ bullets: then }, ago) => {
      if (ago % TRAIL.every !== 0) return;
      const paths = new Map<string, Path2D>();
      for (let at = 0; at < then.count; at++) {
        const { color } = bulletLook(then, content, at);
        const path = cached(paths, color, () => new Path2D());
        const back = secondsOf(Math.min(TRAIL.every, then.tick - then.born[at]!));
        path.moveTo(then.x[at]!, then.y[at]!);
        path.lineTo(then.x[at]! - then.speedX[at]! * back, then.y[at]! - then.speedY[at]! * back);
      }
      context.globalAlpha = 0.6 * (1 - ago / length);
      for (const [color, path] of paths) Object.assign(context, { strokeStyle: color }).stroke(path);
    });
    drawBullets(screen, bullets, content);
    context.restore();
  }
  return (
    <Layer listening={false}>
      <Drawing draw={draw} />
    </Layer>
  );
}

function Options() {
  const { setState } = useEditor().document.view(scriptState);
  const { rank, seed, trails } = useView(scriptState);
  return (
    <div className="floating options script-options" role="toolbar" aria-label="Preview">
      <span>Rank</span>
      <Slider
        label="Rank"
        help="The rank that the preview plays at. A stage has its own."
        value={rank}
        range={{ min: 0, max: 1, unit: '', whole: false }}
        onSlide={(next) => setState({ rank: next })}
      />
      <IconButton icon={Dices} label="Draw other chances" onClick={() => setState({ seed: seed + 1 })} />
      <button
        type="button"
        className="button small"
        aria-pressed={trails}
        onClick={() => setState({ trails: !trails })}
      >
        <Spline /> Trails
      </button>
    </div>
  );
}

export function ScriptView({ address, id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const preview = useScriptPreview(id);
  const { field } = content;
  const { attacker, target, leavings } = preview;
  const attack = content.attacks[id]!;
  const selected = selectedStep(attack.script ?? [], useSelection());
  usePlayhead(address, [0, preview.seconds]);
  useHint(
    "Drag a shot's handle for its angle and speed · drag the target about · drag a step in the list to move it, or sideways to nest it",
  );

  const handles = [...leavings].flatMap(([step, left]) =>
    stepHandles(attack, step, left)
      .slice(0, step === selected ? undefined : 1)
      .map((handle) => ({ ...handle, step })),
  );
  const handleUnder = ({ at, pixel }: Pointer) => {
    const near = handles.filter((handle) => distance(handle.at, at) < (REACH + 2) * pixel);
    return near.find(({ step }) => step === selected) ?? near[0];
  };
  const isOnTarget = ({ at, pixel }: Pointer) => distance(at, target) < TARGET.reach + REACH * pixel;
  const moveTarget = ({ x, y }: Point) =>
    document
      .view(scriptState)
      .setState({ target: { x: clamp(x, 0, field.width), y: clamp(y, 0, field.height) } });

  function onPress(press: Pointer): Gesture<object> | undefined {
    const handle = handleUnder(press);
    if (handle)
      return {
        label: 'Drag a handle',
        selection: [stepKey(handle.step)],
        move: ({ at }) => ({ item: handle.moveTo(at) }),
      };
    return isOnTarget(press)
      ? { label: 'Move the target', move: ({ at }) => (moveTarget(at), {}) }
      : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = !event.shiftKey && !event.altKey && own(ARROWS, event.key);
    if (!direction) return;
    event.preventDefault();
    moveTarget(add(target, scale(direction, TARGET.step)));
  }

  function drawField(pen: Pen): void {
    const screen = screenOn(pen.context, field, 1 / pen.pixel);
    drawBackdrop(screen, DEFAULT_CAMPAIGN.look, field, 1, 0);
    pen.box(ORIGIN, { x: field.width, y: field.height }, { stroke: COLORS.line });
    screen.sprite(
      spriteOf(content, own(content.enemies, enemiesUsing(content, id)[0])?.sprite),
      attacker.x,
      attacker.y,
      0,
    );
    screen.sprite(SHIP_SPRITE, target.x, target.y, 0);
    pen.label(
      'drag the target',
      { x: target.x, y: target.y + TARGET.reach },
      { x: 0, y: 12 },
      COLORS.text,
      'center',
    );
    pen.label('Preview: the bullets that games get', ORIGIN, { x: 0, y: -11 });
  }

  function drawAllHandles(pen: Pen): void {
    const others = handles.filter(({ step }) => step !== selected);
    for (const handle of others) handle.draw(pen);
    pen.dots(
      others.map(({ at }) => at),
      4.5,
      { fill: COLORS.hollow, stroke: COLORS.handle, width: 1.5 },
    );
    drawHandles(
      pen,
      handles.filter(({ step }) => step === selected),
    );
  }

  return (
    <Canvas
      label="Script canvas"
      world={field}
      onPress={onPress}
      onClick={() => document.select([])}
      onKeyDown={onKeyDown}
      onHover={(pointer) => ({ cursor: handleUnder(pointer) || isOnTarget(pointer) ? 'move' : undefined })}
      overlay={
        <>
          <FieldHandles address={address} origin={attacker} />
          <Options />
        </>
      }
    >
      <Layer listening={false}>
        <Drawing draw={drawField} />
      </Layer>
      <BulletsLayer preview={preview} />
      <Layer listening={false}>
        <Drawing draw={drawAllHandles} />
      </Layer>
    </Canvas>
  );
}
