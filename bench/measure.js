// The way of timing several sides against each other, and of printing what came of it.

export const percentile = (figures, share) =>
  figures.toSorted((a, b) => a - b)[Math.floor(figures.length * share)];

export const median = (figures) => percentile(figures, 0.5);

/** Milliseconds that a call takes. */
export function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The same in CPU time, the garbage collector's threads included. */
export function cpuTimeOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * Takes turns, so that all sides meet the same noise, and gives each side's figures. A side gives one figure or a
 * list of them in each round. Round 0 only warms it up.
 */
export async function takeTurns(rounds, sides) {
  const figures = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, side] of Object.entries(sides)) {
      const batch = await side(round);
      if (round > 0) figures[name].push(...[batch].flat());
    }
  }
  return figures;
}

export const mapSides = (figures, summarise) =>
  Object.fromEntries(Object.entries(figures).map(([name, list]) => [name, summarise(list)]));

/** Each side's median. */
export const sideBySide = async (rounds, sides) => mapSides(await takeTurns(rounds, sides), median);

/** A result is `{ work, unit, figures, ratio?, target?, note? }`. The target is for the ratio, or else for the first figure. */
export function isMet({ figures, ratio, target }) {
  if (!target) return undefined;
  const value = ratio ?? Object.values(figures)[0];
  return value >= (target.atLeast ?? -Infinity) && value <= (target.atMost ?? Infinity);
}

export const rounded = (figure) => figure.toLocaleString('en', { maximumSignificantDigits: 3 });

export function describe(result) {
  const { work, unit, figures, ratio, target, note } = result;
  const parts = Object.entries(figures).map(([name, figure]) => `${name} ${rounded(figure)} ${unit}`);
  if (ratio !== undefined) parts.push(`${rounded(ratio)}×`);
  if (target) {
    const bound = 'atLeast' in target ? `≥ ${rounded(target.atLeast)}` : `≤ ${rounded(target.atMost)}`;
    parts.push(
      `target ${bound}${ratio === undefined ? ` ${unit}` : '×'}, ${isMet(result) ? 'met' : 'NOT MET'}`,
    );
  }
  return [work, parts.join(' · '), note].filter(Boolean).join('\n  ');
}
