// SVG's geometry: lengths, viewports, basic shapes as path data, and path data as points with handles.

import type { XmlElement } from '@rgrove/parse-xml';
import svgpath from 'svgpath';
import { own } from '../../data/address.ts';
import { LIMITS } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import type { Anchor } from '../../math/bezier.ts';
import { type Box, distance, mix, type Point, type Size, subtract } from '../../math/vector.ts';
import { shown } from './loose-json.ts';

const NUMBER = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/gi;
const LENGTH = RegExp(`^(${NUMBER.source})\\s*([a-z]*|%)$`, 'i');

/** In user units, as CSS defines them, with text at its usual 16 px. */
const UNITS = {
  '': 1,
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  q: 96 / 101.6,
  pt: 96 / 72,
  pc: 16,
  em: 16,
  rem: 16,
  ex: 8,
};

/** No path within the limits needs this many characters, and parsing more would be slow. */
const MOST_PATH_TEXT = LIMITS.shipsPerPattern * LIMITS.pointsPerPath * 16;

export const tagOf = ({ name }: XmlElement): string => name.replace(/^svg:/, '');

const numbersIn = (text = ''): number[] => (text.match(NUMBER) ?? []).map(Number);

/** `whole` is what 100% is. */
export function lengthIn({ attributes, name }: XmlElement, key: string, whole: number): number | undefined {
  const text = attributes[key]?.trim();
  if (!text || text === 'auto') return undefined;
  const [, number, unit = '?'] = LENGTH.exec(text) ?? [];
  const factor = unit === '%' ? whole / 100 : own(UNITS, unit.toLowerCase());
  return Number(number) * (factor ?? refuse(`<${name}> has ${key}=${shown(text)}, which is not a length`));
}

export function viewBoxOf({ attributes }: XmlElement): Box | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = numbersIn(attributes.viewBox);
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The transform that puts a nested `svg` or a `symbol` in its viewport. */
export function viewportTransform(element: XmlElement, port: Box): string {
  const box = viewBoxOf(element);
  if (!box) return `translate(${port.x} ${port.y})`;
  const rule = element.attributes.preserveAspectRatio ?? '';
  let [scaleX, scaleY] = [port.width / box.width, port.height / box.height];
  if (!rule.includes('none'))
    scaleX = scaleY = (rule.includes('slice') ? Math.max : Math.min)(scaleX, scaleY);
  const share = (axis: string) => (rule.includes(`${axis}Min`) ? 0 : rule.includes(`${axis}Max`) ? 1 : 0.5);
  const x = port.x + (port.width - box.width * scaleX) * share('x') - box.x * scaleX;
  const y = port.y + (port.height - box.height * scaleY) * share('Y') - box.y * scaleY;
  return `matrix(${scaleX} 0 0 ${scaleY} ${x} ${y})`;
}

/** Each shape starts and runs as SVG 2 says. One with no size is empty, and what is no shape gives nothing. */
export function pathDataOf(element: XmlElement, port: Size): string | undefined {
  const across = (key: string) => lengthIn(element, key, port.width);
  const down = (key: string) => lengthIn(element, key, port.height);
  const at = (x: string, y: string) => [across(x) ?? 0, down(y) ?? 0] as const;
  const radii = () => [across('rx') ?? down('ry') ?? 0, down('ry') ?? across('rx') ?? 0] as const;
  function ellipse(rx: number, ry: number): string {
    const [x, y] = at('cx', 'cy');
    const arc = `A${rx} ${ry} 0 0 1`;
    return rx > 0 && ry > 0
      ? `M${x + rx} ${y}${arc} ${x} ${y + ry}${arc} ${x - rx} ${y}${arc} ${x} ${y - ry}${arc} ${x + rx} ${y}Z`
      : '';
  }
  const tag = tagOf(element);
  switch (tag) {
    case 'path':
      return element.attributes.d?.replace(/^\s*none\s*$/, '') ?? '';
    case 'line':
      return `M${at('x1', 'y1').join(' ')}L${at('x2', 'y2').join(' ')}`;
    case 'polyline':
    case 'polygon': {
      const numbers = numbersIn(element.attributes.points);
      const pairs = numbers.slice(0, numbers.length - (numbers.length % 2));
      return pairs.length < 4 ? '' : `M${pairs.join(' ')}${tag === 'polygon' ? 'Z' : ''}`;
    }
    case 'circle': {
      const diagonal = Math.sqrt((port.width * port.width + port.height * port.height) / 2);
      const radius = lengthIn(element, 'r', diagonal) ?? 0;
      return ellipse(radius, radius);
    }
    case 'ellipse':
      return ellipse(...radii());
    case 'rect': {
      const [[x, y], [width, height]] = [at('x', 'y'), at('width', 'height')];
      if (!(width > 0 && height > 0)) return '';
      const [right, bottom] = [x + width, y + height];
      const [rx, ry] = [Math.min(radii()[0], width / 2), Math.min(radii()[1], height / 2)];
      if (!(rx > 0 && ry > 0)) return `M${x} ${y}H${right}V${bottom}H${x}Z`;
      const arc = `A${rx} ${ry} 0 0 1`;
      return `M${x + rx} ${y}H${right - rx}${arc} ${right} ${y + ry}V${bottom - ry}${arc} ${right - rx} ${bottom}H${x + rx}${arc} ${x} ${bottom - ry}V${y + ry}${arc} ${x + rx} ${y}Z`;
    }
    default:
      return undefined;
  }
}

/** Every subpath that draws something, after a list of transforms. */
export function subpathsOf(data: string, transform: string): Anchor[][] {
  if (data.length > MOST_PATH_TEXT)
    refuse(`has a path of far more than the limit of ${LIMITS.pointsPerPath} points`);
  const parsed = svgpath(data);
  if (parsed.err) refuse(`has path data that cannot be read: ${parsed.err.replace('SvgPath: ', '')}`);
  const paths: Anchor[][] = [];
  let path: Anchor[] = [];
  function reach(to: Point, first?: Point, second?: Point): void {
    const from = path.at(-1)!;
    if (first && distance(first, from) > 0) from.out = subtract(first, from);
    const handle = second && distance(second, to) > 0 ? subtract(second, to) : undefined;
    if (path.length === 1) paths.push(path);
    else if (!from.out && !handle && distance(from, to) < 1e-9) return;
    path.push({ x: to.x, y: to.y, ...(handle && { in: handle }) });
    if (path.length > LIMITS.pointsPerPath)
      refuse(`has a path of more than the limit of ${LIMITS.pointsPerPath} points`);
  }
  parsed
    .abs()
    .unshort()
    .unarc()
    .transform(transform)
    .iterate(([command, ...numbers], _index, x, y) => {
      const point = (at: number) => ({ x: numbers[at]!, y: numbers[at + 1]! });
      if (command === 'M') path = [point(0)];
      else if (command === 'L') reach(point(0));
      else if (command === 'H') reach({ x: numbers[0]!, y });
      else if (command === 'V') reach({ x, y: numbers[0]! });
      else if (command === 'C') reach(point(4), point(0), point(2));
      else if (command === 'Q')
        reach(point(2), mix({ x, y }, point(0), 2 / 3), mix(point(2), point(0), 2 / 3));
      else {
        // After a close, a command that is no move starts a new subpath at the same place.
        const start = { x: path[0]!.x, y: path[0]!.y };
        if (path.length > 1) reach(start);
        path = [start];
      }
    });
  return paths;
}
