import { isSolid, sweepWalls, tileIn } from '../runtime/modes/bounce/grid.ts';
import { settingOf } from '../runtime/modes/bounce/setting.ts';
import { flingBot } from './fling-bot.ts';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The centres of the cells on the shortest way to the first goal that can be reached; round hazards if it can be. */
function wayTo(grid, ball, goals, fearsHazards = true) {
  const cellOf = ({ x, y }) => [Math.floor(x / grid.cell), Math.floor(y / grid.cell)];
  const wanted = new Map(goals.map((goal) => [cellOf(goal).join(), goal]));
  const ways = new Map([[cellOf(ball).join(), [cellOf(ball)]]]);
  for (const [key, way] of ways) {
    if (wanted.has(key))
      return [
        ...way.map(([x, y]) => ({ x: (x + 0.5) * grid.cell, y: (y + 0.5) * grid.cell })),
        wanted.get(key),
      ];
    for (const [dx, dy] of STEPS) {
      const next = [way.at(-1)[0] + dx, way.at(-1)[1] + dy];
      const isBarred = isSolid(grid, ...next) || (fearsHazards && tileIn(grid, ...next)?.damage > 0);
      if (!isBarred && !ways.has(next.join())) ways.set(next.join(), [...way, next]);
    }
  }
  return fearsHazards ? wayTo(grid, ball, goals, false) : [];
}

/** The enemies; else a closed chest; else a place beyond the gate that leads on, or the inside of a room just entered. */
function goalsOf({ bodies, foes, chests, run }, { grid, gates }) {
  if (foes.length > 0) return foes.map((_, index) => ({ x: bodies.x[index + 1], y: bodies.y[index + 1] }));
  const closed = chests.filter(({ status }) => status === 'closed');
  const isClear = run.cleared.includes(run.room);
  if (isClear && closed.length > 0) return closed;
  const { side, x, y, width } = isClear ? gates.at(-1) : gates[0];
  const [outX, outY] = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] }[side];
  const beyond = isClear ? 2 : -1;
  return [
    {
      x: (x + (outX ? 0.5 : width / 2) + outX * beyond) * grid.cell,
      y: (y + (outY ? 0.5 : width / 2) + outY * beyond) * grid.cell,
    },
  ];
}

function nextDrag(state, content) {
  const setting = settingOf(state, content);
  const ball = { x: state.bodies.x[0], y: state.bodies.y[0] };
  const way = wayTo(setting.grid, ball, goalsOf(state, setting));
  const target = way.findLast(
    ({ x, y }) => !sweepWalls(setting.grid, ball.x, ball.y, x - ball.x, y - ball.y, state.bodies.radius[0]),
  );
  if (!target) return undefined;
  const angle = Math.atan2(target.y - ball.y, target.x - ball.x);
  const pull = Math.min(
    140,
    (state.foes.length > 0 ? 70 : 30) + Math.hypot(target.x - ball.x, target.y - ball.y) / 3.5,
  );
  return { x: 300 - pull * Math.cos(angle), y: 400 - pull * Math.sin(angle) };
}

/** Plays a whole run with a mouse, by what is on the screen. */
export const runBot = (everyTicks = 24) => flingBot(everyTicks, nextDrag);
