import { Pause, Play } from 'lucide-react';
import { type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react';
import { Layer } from 'react-konva';
import { own } from '../../../content/data/address.ts';
import { add, clamp, distance, type Point, scale } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { createStepper } from '../../../runtime/core/session.ts';
import { type Arena, type ArenaControls, createArena } from '../../../runtime/games/bounce/arena.ts';
import { settingOf } from '../../../runtime/games/bounce/setting.ts';
import { placeOf, PLAYER } from '../../../runtime/games/bounce/state.ts';
import { hasClearWay } from '../../../runtime/rooms/grid.ts';
import { ARROWS } from '../../actions/edit-open-item.ts';
import { Canvas } from '../../canvas/Canvas.tsx';
import { Drawing } from '../../canvas/Drawing.tsx';
import { FieldHandles } from '../../canvas/FieldHandles.tsx';
import type { Pen } from '../../canvas/pen.ts';
import type { Gesture, Pointer } from '../../canvas/tool.ts';
import { viewState } from '../../document/document.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { COLORS } from '../../ui/colors.ts';
import { useContent, useEditor, useView } from '../../ui/editor-context.ts';
import { prefersStillness, useFrames } from '../../ui/use-frames.ts';
import { attackHandles, drawHandles } from './attack-handles.ts';

interface ArenaOptions {
  /** Where the designer has put the target, in the room's pixels. */
  target?: Point | undefined;
  running: boolean;
  /** How the enemy and the target stood when the target was last put down. */
  measured?: { distance: number; lineOfSight: boolean } | undefined;
}

export const arenaState = viewState<ArenaOptions>(() => ({
  running: !prefersStillness(),
}));

export const ARENA_KEYS = { 'The arena': { 'Move the target': 'Arrows' } };

/** In screen pixels. */
const REACH = 10;
/** How far an arrow key moves the target, in the room's pixels. */
const TARGET_STEP = 20;

function Fight({ arena, content, controls }: { arena: Arena; content: Content; controls: ArenaControls }) {
  const running = useView(arenaState, (state) => state.running);
  const [stepper] = useState(() => createStepper(() => arena.step()));
  const [, setTick] = useState(0);
  const bringUpToDate = () => {
    arena.swap(content);
    arena.place(controls);
  };
  useFrames(running, (elapsed) => {
    bringUpToDate();
    stepper.advance(elapsed * 1000);
    setTick(arena.state.tick);
  });

  function draw(pen: Pen): void {
    bringUpToDate();
    const { grid } = settingOf(arena.state, content);
    arena.draw(screenOn(pen.context, grid, 1 / pen.pixel));
    const target = placeOf(arena.state, PLAYER);
    pen.label(
      'drag the target',
      { x: target.x, y: target.y + arena.state.bodies.radius[PLAYER]! },
      { x: 0, y: 14 },
      COLORS.text,
      'center',
    );
    pen.label("Live preview: the game's own simulation", { x: 0, y: grid.height }, { x: 0, y: 14 });
  }
  return <Drawing draw={draw} />;
}

interface ArenaViewProps {
  address: string;
  /** The enemy's, from 0 to 1. */
  health: number;
  /** The attack whose handles show. The enemy holds still meanwhile. */
  attackId: string | undefined;
  onPressEmpty?: () => void;
}

export function ArenaView({ address, health, attackId, onPressEmpty }: ArenaViewProps) {
  const { document } = useEditor();
  const content = useContent();
  const [arena] = useState(() => createArena(content, address));
  const [start] = useState(() => placeOf(arena.state, PLAYER));
  const running = useView(arenaState, (state) => state.running);
  const chosen = useView(arenaState, (state) => state.target) ?? start;
  const { grid, dungeon } = settingOf(arena.state, content);
  const within = ({ x, y }: Point) => ({ x: clamp(x, 1, grid.width - 1), y: clamp(y, 1, grid.height - 1) });
  const target = within(chosen);
  const attack = own(content.attacks, attackId);
  const handles = attack ? attackHandles(attack, arena.home, target) : [];

  const measure = useEffectEvent((from: Point) => {
    const place = within(from);
    document.view(arenaState).setState({
      measured: {
        distance: Math.round(distance(arena.home, place)),
        lineOfSight: hasClearWay(grid, arena.home, place),
      },
    });
  });
  useEffect(() => measure(chosen), [chosen]);

  function onKeyDown(event: KeyboardEvent): void {
    const direction = own(ARROWS, event.key);
    if (!direction) return;
    event.preventDefault();
    document.view(arenaState).setState({ target: within(add(target, scale(direction, TARGET_STEP))) });
  }

  const handleUnder = ({ at, pixel }: Pointer) =>
    handles.find((handle) => distance(handle.at, at) < REACH * pixel);
  const isOnTarget = ({ at, pixel }: Pointer) =>
    distance(placeOf(arena.state, PLAYER), at) < dungeon.player.radius + REACH * pixel;

  function onPress(press: Pointer): Gesture<object> | undefined {
    const handle = handleUnder(press);
    if (handle)
      return {
        label: 'Drag a handle',
        address: `attacks/${attackId}`,
        move: ({ at }) => ({ item: handle.moveTo(at) }),
      };
    if (!isOnTarget(press)) {
      onPressEmpty?.();
      return undefined;
    }
    return {
      label: 'Move the target',
      move({ at }) {
        document.view(arenaState).setState({ target: within(at) });
        return {};
      },
    };
  }

  const overlay = (
    <>
      <FieldHandles address={address} origin={arena.home} cell={dungeon.cellSize} />
      <div className="floating options">
        <IconButton
          icon={running ? Pause : Play}
          label={running ? 'Pause the arena' : 'Run the arena'}
          onClick={() => document.view(arenaState).setState({ running: !running })}
        />
      </div>
    </>
  );
  return (
    <Canvas
      label="Arena canvas"
      world={grid}
      onPress={onPress}
      onKeyDown={onKeyDown}
      onHover={(pointer) => ({ cursor: handleUnder(pointer) || isOnTarget(pointer) ? 'move' : undefined })}
      overlay={overlay}
    >
      <Layer listening={false}>
        <Fight arena={arena} content={content} controls={{ target, health, pin: attack && arena.home }} />
      </Layer>
      <Layer listening={false}>
        <Drawing draw={(pen) => drawHandles(pen, handles)} />
      </Layer>
    </Canvas>
  );
}
