// "No effect" is a promise: with every such field changed, a game must look and play the same.

import { expect, test } from 'vitest';
import { formatPath, withValueAt } from '../content/data/path.ts';
import { walk } from '../content/fields/walk.ts';
import { builtInKinds } from '../content/kinds/kinds.ts';
import { spriteSize } from '../content/kinds/sprites/frames.ts';
import { createRng, nextRandom, pickOne, randomBetween } from '../content/math/rng.ts';
import { allItems } from '../content/pack/content.ts';
import { rootField } from '../content/pack/format.ts';
import { whyIdle } from '../content/project/idle.ts';
import { contentOf } from '../content/project/project.ts';
import { starterProject } from '../content/starter/templates.ts';
import { recordFrame, runBot, startSession } from './play.ts';
import { sized, SOAK } from './soak.ts';

/** Its tiles have sprites, since a plain solid one takes the style of the walls, which a note speaks of for walls alone. */
const starter = Object.keys(starterProject(builtInKinds).items.tiles).reduce(
  (project, id) => withValueAt(project, ['items', 'tiles', id, 'sprite'], 'flora'),
  starterProject(builtInKinds),
);
const STARTS = [
  { play: 'campaigns/arcade', from: { level: 3 } },
  { play: 'campaigns/night-shift', from: { level: 2 } },
  { play: 'dungeons/descent' },
  { play: 'boards/garden' },
];
/** Fields that put others to sleep when they are 0 or empty. */
const CAUSES =
  /^(bots|bonus\.rounds|swoops\.patterns|extraLifePoints|ufo\.everySeconds|fire\.shotsPerSecond|formation\.sway|look\.stars|effect\.seconds|staggerSeconds|attacks)$/;

/** `change` gives a field's new value, or nothing to go on inside it. */
function edited(project, change) {
  let { items } = project;
  for (const [address, item] of allItems(project.kinds, project.items))
    walk(rootField(project.kinds, address), item, (field, value, path) => {
      const next = field && change(field, value, path, address);
      if (next !== undefined) items = withValueAt(items, [...address.split('/'), ...path], next);
      return next === undefined && !/^(frames|rows|path|palette|decor)$/.test(path[0]);
    });
  return { ...project, items };
}

function anotherValue(field, value, rng) {
  if (field.type === 'flag') return !value;
  if (field.type === 'choice') return pickOne(field.options, rng);
  if (field.type === 'color') return '#123456';
  if (field.type === 'text') return 'other';
  if (field.type !== 'number') return undefined;
  return Math.max(field.min, Math.min(field.max, Math.ceil(value * randomBetween(rng, 1.5, 3)) + 1));
}

function frameOf(session, scene) {
  const frame = recordFrame(session, scene);
  const sprites = frame.sprites.map(({ scale = 1, width, stretch, ...drawn }) => {
    const sprite = Object.values(session.content.sprites).find(({ name }) => name === drawn.name);
    const size = 'turn' in drawn && sprite ? spriteSize(sprite).width * scale : 0;
    return { ...drawn, width: Math.round(1e3 * (width ?? size)), stretch: stretch?.toFixed(6) };
  });
  return JSON.stringify({ ...frame, sprites });
}

test.each(Array.from({ length: sized({ short: 2, long: 40 }) }, (_, seed) => seed))(
  'fields that are said to have no effect have none, seed %i',
  SOAK,
  (seed) => {
    const rng = createRng(seed);
    const project = edited(starter, (field, _value, path) => {
      if (!CAUSES.test(formatPath(path)) || seed === 0 || nextRandom(rng) < 0.6) return undefined;
      return field.type === 'list' ? [] : field.min;
    });
    const reasons = new Set();
    const other = edited(project, (field, value, path, address) => {
      // A wait for a swoop that never comes still draws a number, which reshuffles the later draws.
      if (formatPath(path) === 'swoops.everySeconds') return undefined;
      const reason = path.map((_, at) => whyIdle(project, address, path.slice(0, at + 1))).find(Boolean);
      const next = reason && anotherValue(field, value, rng);
      if (next !== undefined) reasons.add(reason);
      return next;
    });
    expect(reasons.size).toBeGreaterThan(12);

    for (const start of STARTS) {
      const sessions = [project, other].map((each) => startSession(contentOf(each), { ...start, seed }));
      const scenes = sessions.map((session) => session.createScene());
      const bot = runBot();
      while (sessions[0].tick < sized({ short: 900, long: 3600 }) && !sessions[0].outcome) {
        const input = bot(sessions[0]);
        const [one, another] = sessions.map((session, at) => {
          session.step(input);
          for (const event of session.events)
            scenes[at].react(event, session.state, session.content, () => {});
          return session.tick % 60 === 0 ? frameOf(session, scenes[at]) : JSON.stringify(session.events);
        });
        if (one !== another) expect(JSON.parse(another), start.play).toEqual(JSON.parse(one));
      }
      expect(sessions[1].score).toBe(sessions[0].score);
    }
  },
);
