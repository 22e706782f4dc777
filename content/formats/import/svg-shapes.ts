// SVG's geometry: lengths, viewports, basic shapes as path data, and path data as points with handles.

import type { XmlElement } from '@rgrove/parse-xml';
import Matrix from '@thednp/dommatrix';
import svgpath from 'svgpath';
import { LIMITS } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import type { Anchor } from '../../math/bezier.ts';
import { type Box, distance, mix, type Point, subtract } from '../../math/vector.ts';
import { shown } from './loose-json.ts';
import { tagOf } from './svg-rules.ts';
import type { Style } from './svg-styles.ts';
import { type Measures, NUMBER, pixelsOf } from './svg-values.ts';

/** No path within the limits needs this many characters, and parsing more would be slow. */
const MOST_PATH_TEXT = LIMITS.shipsPerPattern * LIMITS.pointsPerPath * 16;

const numbersIn = (text = ''): number[] => (text.match(NUMBER) ?? []).map(Number);

/** An element at the place where it is drawn, which for one that is used is one of several. */
export interface Placed {
  element: XmlElement;
  style: Style;
  measures: Measures;
}

/** Where a style may stand in for the attribute. A `line` has no such property, and nor does a viewport's place. */
const STYLED = /^(rect (r?[xy]|width|height)|circle (c[xy]|r)|ellipse [cr][xy]|use [xy])$/;

/** Nothing if it is not given, or is `auto`. */
export function lengthIn({ element, style, measures }: Placed, key: string): number | undefined {
  const { width, height } = measures.port;
  const diagonal = Math.sqrt((width * width + height * height) / 2);
  const whole = /^width|x/.test(key) ? width : /^height|y/.test(key) ? height : diagonal;
  const isStyled = STYLED.test(`${tagOf(element)} ${key}`);
  for (const { text, isStyle } of style.candidates(key).filter((each) => isStyled || !each.isStyle)) {
    if (/^(auto|initial|unset)$/i.test(text)) return undefined;
    const length = pixelsOf(text.replace(/(?<=\d)\s+(?=[a-z%]+$)|(?<=\d)\.$/i, ''), whole, measures);
    if (Number.isFinite(length)) return length;
    if (!isStyle) refuse(`<${element.name}> has ${key}=${shown(text)}, which is not a length`);
  }
  return undefined;
}

export function viewBoxOf({ attributes }: XmlElement): Box | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = numbersIn(attributes.viewBox);
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The transform that puts a nested `svg` or a `symbol` in its viewport. */
export function viewportTransform(element: XmlElement, port: Box): Matrix {
  const box = viewBoxOf(element);
  if (!box) return Matrix.Translate(port.x, port.y, 0);
  const rule = element.attributes.preserveAspectRatio ?? '';
  let [scaleX, scaleY] = [port.width / box.width, port.height / box.height];
  if (!rule.includes('none'))
    scaleX = scaleY = (rule.includes('slice') ? Math.max : Math.min)(scaleX, scaleY);
  const share = (axis: string) => (rule.includes(`${axis}Min`) ? 0 : rule.includes(`${axis}Max`) ? 1 : 0.5);
  const x = port.x + (port.width - box.width * scaleX) * share('x') - box.x * scaleX;
  const y = port.y + (port.height - box.height * scaleY) * share('Y') - box.y * scaleY;
  return Matrix.fromArray([scaleX, 0, 0, scaleY, x, y]);
}

/** Each shape starts and runs as SVG 2 says. One with no size is empty, and what is no shape gives nothing. */
export function pathDataOf(placed: Placed): string | undefined {
  const { element, style } = placed;
  const at = (x: string, y: string) => [lengthIn(placed, x) ?? 0, lengthIn(placed, y) ?? 0] as const;
  function radii(): [number, number] {
    const [rx, ry] = ['rx', 'ry']
      .map((key) => lengthIn(placed, key))
      .map((each) => (each! >= 0 ? each : undefined));
    return [rx ?? ry ?? 0, ry ?? rx ?? 0];
  }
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
      return (style.get('d') ?? '').replace(/^none$|^path\(\s*["']|["']\s*\)$|\\\n/g, '');
    case 'line':
      return `M${at('x1', 'y1').join(' ')}L${at('x2', 'y2').join(' ')}`;
    case 'polyline':
    case 'polygon': {
      const numbers = numbersIn(element.attributes.points);
      const pairs = numbers.slice(0, numbers.length - (numbers.length % 2));
      return pairs.length < 4 ? '' : `M${pairs.join(' ')}${tag === 'polygon' ? 'Z' : ''}`;
    }
    case 'circle': {
      const radius = lengthIn(placed, 'r') ?? 0;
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

/** Every subpath that draws something. */
export function subpathsOf(data: string): Anchor[][] {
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
