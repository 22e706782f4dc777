// Paths as SVG, with the points that the designer drew, for a drawing program or any engine that reads path data.

import { cached } from '../data/memo.ts';
import { type Anchor, cubicsOf } from '../math/bezier.ts';
import { type Content, nameAt } from '../pack/content.ts';
import { type Kinds } from '../project/kind.ts';
import type { Exporter, ExportOptions } from './exporter.ts';
import { coordinates, isStraight, routesOf } from './routes.ts';

/** XML cannot hold control characters or half a surrogate pair, even as references. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function pathData(path: readonly Anchor[]): string {
  // A lone move draws nothing, so a path of one point gets a line of no length, which shows as a dot.
  const steps = cubicsOf(path.length > 1 ? path : [...path, ...path]).map((cubic) =>
    isStraight(cubic)
      ? `L${coordinates(cubic[3]).join(' ')}`
      : `C${coordinates(...cubic.slice(1)).join(' ')}`,
  );
  return [`M${coordinates(path[0]!).join(' ')}`, ...steps].join(' ');
}

function write(content: Content, options: ExportOptions, kinds: Kinds): string {
  const { routes, ships } = routesOf(kinds, content, options);
  const starts = routes.map((): number[] => []);
  for (const ship of ships) starts[ship.path]!.push(ship.startSeconds);

  const groups = new Map<string, string[]>();
  routes.forEach(({ pattern: id, path, progress }, index) => {
    const paths = cached(groups, id, () => []);
    const timing = `data-start-seconds="${starts[index]!.join(' ')}" data-duration-seconds="${content.patterns[id]!.flightSeconds}" data-progress="${progress.join(' ')}"`;
    paths.push(`    <path id="path_${id}_${paths.length}" d="${pathData(path)}" ${timing}/>`);
  });

  const { width, height } = options.size;
  const title = options.address ? nameAt(content, options.address) : content.name || content.id;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<!-- Written by Setpiece. An export replaces this file. -->',
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" fill="none" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">`,
    `  <title>${escaped(title)}</title>`,
    ...[...groups].flatMap(([id, paths]) => [
      `  <g id="pattern_${id}" stroke="${escaped(content.patterns[id]!.color)}">`,
      `    <title>${escaped(nameAt(content, `patterns/${id}`))}</title>`,
      ...paths,
      '  </g>',
    ]),
    '</svg>',
    '',
  ].join('\n');
}

export const svgFormat: Exporter = {
  label: 'SVG paths',
  summary: 'The curves as they were drawn, for a drawing program or a web page.',
  extension: 'svg',
  // A drawing program may keep the comment when it saves, so the layout of the root must be ours too.
  signature:
    /^<\?xml[^>]*>\s*<!-- Written by Setpiece[^>]*>\s*<svg xmlns="[^"]*" width="[^"]*" height="[^"]*" viewBox="[^"]*" fill="none" /,
  takes: ['patterns', 'rounds'],
  options: ['size'],
  write,
};
