// An element's transform, from its attribute or its styles, as one matrix.

import Matrix from '@thednp/dommatrix';
import type { CssNode, Value } from 'css-tree';
import generate from 'css-tree/generator';
import parse from 'css-tree/parser';
import { attempt } from 'es-toolkit';
import { own } from '../../data/address.ts';
import type { Box, Point } from '../../math/vector.ts';
import { shown } from './loose-json.ts';
import type { Style } from './svg-styles.ts';
import { degreesOf, factorOf, type Measures, pixelsOf } from './svg-values.ts';

const { Translate, Scale, Skew, RotateAxisAngle } = Matrix;
const MOST_TEXT = 10_000;

/**
 * Each function's arguments, a letter each: x, y and z are lengths, a is an angle and n a number. Those after "?" may
 * be left out. Only the attribute's `rotate` has a centre.
 */
const FUNCTIONS: Record<string, [signature: string, matrixOf: (...values: number[]) => Matrix]> = {
  matrix: ['nnnnnn', (...values) => Matrix.fromArray(values)],
  matrix3d: ['n'.repeat(16), (...values) => Matrix.fromArray(values)],
  translate: ['x?y', (x, y = 0) => Translate(x, y, 0)],
  translate3d: ['xyz', Translate],
  translatex: ['x', (x) => Translate(x, 0, 0)],
  translatey: ['y', (y) => Translate(0, y, 0)],
  translatez: ['z', (z) => Translate(0, 0, z)],
  scale: ['n?n', (x, y = x) => Scale(x, y, 1)],
  scale3d: ['nnn', Scale],
  scalex: ['n', (x) => Scale(x, 1, 1)],
  scaley: ['n', (y) => Scale(1, y, 1)],
  scalez: ['n', (z) => Scale(1, 1, z)],
  rotate: ['a?xy', (angle, x = 0, y = 0) => about({ x, y }, RotateAxisAngle(0, 0, 1, angle))],
  rotate3d: ['nnna', RotateAxisAngle],
  rotatex: ['a', (angle) => RotateAxisAngle(1, 0, 0, angle)],
  rotatey: ['a', (angle) => RotateAxisAngle(0, 1, 0, angle)],
  rotatez: ['a', (angle) => RotateAxisAngle(0, 0, 1, angle)],
  skew: ['a?a', (x, y = 0) => Skew(x, y)],
  skewx: ['a', (x) => Skew(x, 0)],
  skewy: ['a', (y) => Skew(0, y)],
};

const about = ({ x, y }: Point, matrix: Matrix): Matrix =>
  Translate(x, y, 0).multiply(matrix).translate(-x, -y);

interface Frame {
  /** What percentages and the origin are measured in. */
  box: Box;
  measures: Measures;
}

function partsOf(text: string): CssNode[] | undefined {
  const [, value] = attempt(() => parse(text, { context: 'value' }) as Value);
  return value?.children.toArray();
}

const isComma = (node: CssNode): boolean => node.type === 'Operator' && node.value === ',';

/** In a style, a length or an angle needs its unit, unless it is 0. */
function valueOf(node: CssNode, letter: string, isStyle: boolean, { box, measures }: Frame): number {
  const text = generate(node);
  if (letter === 'n') return factorOf(text);
  if (isStyle && node.type === 'Number' && Number(text) !== 0) return NaN;
  if (letter === 'a') return degreesOf(text);
  return pixelsOf(text, letter === 'x' ? box.width : box.height, measures);
}

function called(name: string, parts: CssNode[], isStyle: boolean, frame: Frame): Matrix | undefined {
  const [signature = '', matrixOf] = own(FUNCTIONS, name.toLowerCase()) ?? [];
  const letters = signature.replace('?', '');
  if (parts.length !== letters.length && parts.length !== signature.indexOf('?')) return undefined;
  if (isStyle && signature === 'a?xy' && parts[1]) return undefined;
  const values = parts.map((part, at) => valueOf(part, letters[at]!, isStyle, frame));
  return values.every(Number.isFinite) ? matrixOf?.(...values) : undefined;
}

function listIn(text: string, isStyle: boolean, frame: Frame): Matrix | undefined {
  // The attribute allows a space before a bracket, and a number that ends in its point.
  const parts = partsOf(
    isStyle ? text : text.replace(/(?<=[a-z])\s+\(/gi, '(').replace(/(?<=\d)\.(?!\d)/g, '.0'),
  );
  let product = parts && new Matrix();
  for (const part of parts?.filter((each) => isStyle || !isComma(each)) ?? []) {
    if (part.type !== 'Function') return undefined;
    const inside = part.children.toArray();
    const values = inside.filter((each) => !isComma(each));
    const matrix =
      (!isStyle || inside.length === 2 * values.length - 1) && called(part.name, values, isStyle, frame);
    if (!matrix) return undefined;
    product = product!.multiply(matrix);
  }
  return product;
}

/** The properties `translate`, `rotate` and `scale`, each of which is one function without its brackets. */
function singleIn(name: string, text: string, frame: Frame): Matrix | undefined {
  const parts = partsOf(text) ?? [];
  const axis = parts.find((part) => part.type === 'Identifier');
  const values = parts.filter((part) => part !== axis);
  return called(name + (axis?.name ?? (values.length > 2 ? '3d' : '')), values, true, frame);
}

const EDGES: Record<string, string> = { left: '0', top: '0', center: '50%', right: '100%', bottom: '100%' };

function originIn(text: string, { box, measures }: Frame): Point | undefined {
  const words = (partsOf(text) ?? []).map((part) => generate(part).toLowerCase());
  const [first = '', second = 'center'] = words;
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const [across, down] = isSwapped ? [second, first] : [first, second];
  const x = pixelsOf(own(EDGES, across) ?? across, box.width, measures);
  const y = pixelsOf(own(EDGES, down) ?? down, box.height, measures);
  return Number.isFinite(x + y) ? { x, y } : undefined;
}

/** Nothing if it has none. A value that cannot be read gives way to the next, as in a browser, and is reported. */
export function transformOf(
  style: Style,
  frame: Frame & { usualOrigin: string },
  note: (message: string) => void,
): Matrix | undefined {
  function first<Result>(name: string, read: (text: string, isStyle: boolean) => Result | undefined) {
    for (const { text, isStyle, hadVariable } of style.candidates(name)) {
      if (/^(none|initial|unset)?$/i.test(text)) return undefined;
      const result = text.length > MOST_TEXT ? undefined : read(text, isStyle);
      if (result) return result;
      note(`the ${name} ${shown(text)} cannot be read, and is not applied`);
      // It had won before its variables were filled in.
      if (hadVariable) break;
    }
    return undefined;
  }
  const matrices = [
    ...['translate', 'rotate', 'scale'].map((name) => first(name, (text) => singleIn(name, text, frame))),
    first('transform', (text, isStyle) => listIn(text, isStyle, frame)),
  ].filter((matrix) => !!matrix);
  if (matrices.length === 0) return undefined;
  const origin =
    first('transform-origin', (text) => originIn(text, frame)) ?? originIn(frame.usualOrigin, frame)!;
  const { x, y } = frame.box;
  return about(
    { x: x + origin.x, y: y + origin.y },
    matrices.reduce((product, matrix) => product.multiply(matrix)),
  );
}
