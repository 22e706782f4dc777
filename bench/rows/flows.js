import { readFileSync } from 'node:fs';
import { importLibrary } from '../lab.js';
import { median, percentile } from '../measure.js';

/** 600 of our own, of 10 to 49 rooms and up to 5 loops; or those of a file `{ name: { links: [[0, 1], …] } }`. */
function graphsOf({ flowOf, planarFlow }, file) {
  if (!file)
    return Array.from({ length: 600 }, (_, at) => planarFlow(at, 10 + (at % 40), Math.floor(at / 100)));
  return Object.values(JSON.parse(readFileSync(file, 'utf8'))).map(({ links }) =>
    flowOf(links.map(([from, to]) => `r${from}-r${to}`).join(' ')),
  );
}

export async function* measure() {
  const library = await importLibrary();
  const { corridorShare, generateDungeon, HALLS, packWith } = library;
  const graphs = graphsOf(library, process.env.GRAPHS);
  const done = graphs.flatMap((flow) => {
    const dungeons = { d: { zones: [{ flow: 'flows/f' }] } };
    const pack = packWith({ formatVersion: 2, rooms: HALLS, flows: { f: flow }, dungeons });
    const start = performance.now();
    try {
      const dungeon = generateDungeon(pack, 'd', 1);
      return { rooms: flow.rooms.length, time: performance.now() - start, share: corridorShare(dungeon) };
    } catch (error) {
      if (error.name === 'PackError') return [];
      throw error;
    }
  });
  const spread = (figures) => ({ median: median(figures), '90th percentile': percentile(figures, 0.9) });
  yield {
    work: 'Flows laid out at the first seed',
    unit: '%',
    figures: { Setpiece: (100 * done.length) / graphs.length },
    target: { atLeast: 98 },
  };
  yield {
    work: 'Generating a flow of 40 to 49 rooms',
    unit: 'ms',
    figures: spread(done.filter(({ rooms }) => rooms >= 40).map(({ time }) => time)),
    target: { atMost: 20 },
  };
  yield {
    work: "Corridors' share of the floor",
    unit: '%',
    figures: spread(done.map(({ share }) => 100 * share)),
    target: { atMost: 20 },
  };
}
