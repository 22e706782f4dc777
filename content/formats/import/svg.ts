// An SVG document, or bare path data, as the paths that it draws.
//
// All path commands, basic shapes, use, symbol and nested svg are placed as a browser places them: by the
// transform attribute, CSS transforms with their origin and box, CSS units, calc() and variables. Units in the
// attribute are applied too, though Chromium ignores such a transform. Style sheets count, with @layer and @media
// screen. A warning names a transform that cannot be read or has perspective, a style sheet in another file,
// nested rules, and rules that depend on the window's size.

import type { XmlElement } from '@rgrove/parse-xml';
import Matrix from '@thednp/dommatrix';
import { LIMITS, TOO_DEEP } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import { COLOR } from '../../fields/fields.ts';
import { type Box, ORIGIN } from '../../math/vector.ts';
import type { Drawing, Importer } from './importer.ts';
import { childrenOf, descendantsOf } from './open.ts';
import { boundsOf } from './shapes.ts';
import { stemOf } from './sources.ts';
import { cornersOf, type DrawnShape, moved } from './svg-outlines.ts';
import { tagOf } from './svg-rules.ts';
import { flightsAmong, isZero, paintOf } from './svg-seen.ts';
import { lengthIn, pathDataOf, type Placed, subpathsOf, viewBoxOf, viewportTransform } from './svg-shapes.ts';
import { type Style, stylesOf } from './svg-styles.ts';
import { transformOf } from './svg-transforms.ts';
import { type Measures, pixelsOf, USUAL_FONT_SIZE } from './svg-values.ts';

/**
 * A few `use` elements can multiply into billions.
 * @limit Drawn elements in an SVG.
 */
const MOST_VISITS = 50_000;
/** @limit Points in an SVG: twice what the largest pattern holds, since shapes that cannot be seen count too. */
const MOST_POINTS = 2 * LIMITS.shipsPerPattern * LIMITS.pointsPerPath;
/** A browser's, for a drawing that gives no size. */
const USUAL_SIZE = { width: 300, height: 150 };

const PATH_DATA = /^\s*(?:d\s*=\s*)?["']?(m\s*[-+.\d][-+.,\d\smzlhvcsqtae]*)(?:["']\s*)?$/i;
const CONTAINERS = ['svg', 'g', 'a', 'switch', 'use'];
const NOT_DRAWN = ['title', 'desc', 'metadata', 'defs', 'style'];

const meetsConditions = ({
  attributes: { requiredExtensions, systemLanguage = 'en' },
}: XmlElement): boolean => requiredExtensions === undefined && /(^|,)\s*en\b/i.test(systemLanguage);

function withFontOf(style: Style, outer: Measures): Measures {
  const [inShorthand] = /[\d.]{1,20}([a-z]+|%)/i.exec(style.get('font')?.slice(0, 200) ?? '') ?? [];
  const fontSize = pixelsOf(style.get('font-size') ?? inShorthand ?? '1em', outer.fontSize, outer);
  return fontSize >= 0 ? { ...outer, fontSize } : outer;
}

function drawingIn(
  root: XmlElement,
  note: (message: string) => void,
): { page: Box | undefined; shapes: DrawnShape[] } {
  const elements = [root, ...descendantsOf(root)];
  const byId = new Map(elements.toReversed().map((element) => [`#${element.attributes.id}`, element]));
  const styleOf = stylesOf(elements, note);
  /** From the root down to the element that is being drawn. */
  const trail: Placed[] = [];
  let [visits, points] = [0, 0];

  function isOwnClip({ attributes }: XmlElement): boolean {
    const [, link = ''] = /(#[^"')]+)/.exec(trail.at(-2)?.style.get('clip-path') ?? '') ?? [];
    const clip = byId.get(link)?.children.find((child): child is XmlElement => 'attributes' in child);
    return ['x', 'y', 'width', 'height', 'transform'].every(
      (key) => clip && clip.attributes[key] === attributes[key],
    );
  }

  function shapeOf(placed: Placed, tag: string): DrawnShape[] {
    const { element, style, measures } = placed;
    if (tag === 'text') note('text is left out; convert it to paths first to fly along it');
    if (tag === 'image') note('images are left out');
    const paths = subpathsOf(pathDataOf(placed) ?? '');
    if (paths.length === 0) return [];
    points += paths.reduce((sum, { length }) => sum + length, 0);
    if (points > MOST_POINTS) refuse('draws more than the limit of 1,024,000 points');
    const strokeWidth = pixelsOf(style.get('stroke-width') ?? '1', measures.port.width, measures);
    const shape = {
      tag,
      paths,
      corners: cornersOf(paths),
      isHidden:
        /^(hidden|collapse)$/i.test(style.get('visibility') ?? '') ||
        trail.some((each) => isZero(each.style.get('opacity'))),
      isFilled: !!paintOf(style, 'fill'),
      stroke: strokeWidth === 0 ? undefined : paintOf(style, 'stroke'),
      strokeWidth,
      fillsFrame: tag === 'rect' && isOwnClip(element),
    };
    return [shape];
  }

  function usedBy(use: Placed): DrawnShape[] {
    const { attributes } = use.element;
    const link =
      attributes.href ?? Object.entries(attributes).find(([key]) => key.endsWith(':href'))?.[1] ?? '';
    const target = byId.get(link.trim());
    if (!target) return (note(`a use of ${link.slice(0, 80)} is left out: it is not in this file`), []);
    if (trail.some(({ element }) => element === target)) refuse(`has a use of ${link} inside itself`);
    const shift = Matrix.Translate(lengthIn(use, 'x') ?? 0, lengthIn(use, 'y') ?? 0, 0);
    return moved(visit(target, use.measures, use), shift);
  }

  function childrenIn({ element, measures }: Placed): DrawnShape[] {
    const children = childrenOf(element).filter(
      (child) => !NOT_DRAWN.includes(tagOf(child)) && meetsConditions(child),
    );
    return children
      .slice(0, tagOf(element) === 'switch' ? 1 : undefined)
      .flatMap((child) => visit(child, measures));
  }

  function inViewport(placed: Placed, port: Box): DrawnShape[] {
    const measures = { ...placed.measures, port: viewBoxOf(placed.element) ?? port };
    if (!(port.width > 0 && port.height > 0)) return [];
    return moved(childrenIn({ ...placed, measures }), viewportTransform(placed.element, port));
  }

  function contentOf(placed: Placed, user: Placed | undefined): DrawnShape[] {
    const tag = tagOf(placed.element);
    if (tag === 'use') return usedBy(placed);
    if (placed.element === root) return inViewport(placed, { ...ORIGIN, ...placed.measures.window });
    if (tag !== 'svg' && !(tag === 'symbol' && user))
      return CONTAINERS.includes(tag) ? childrenIn(placed) : shapeOf(placed, tag);
    const side = (key: 'width' | 'height') =>
      (user && lengthIn(user, key)) ?? lengthIn(placed, key) ?? placed.measures.port[key];
    const [x, y] = [lengthIn(placed, 'x') ?? 0, lengthIn(placed, 'y') ?? 0];
    return inViewport(placed, { x, y, width: side('width'), height: side('height') });
  }

  /** An element's shapes, in the units of its parent. */
  function visit(element: XmlElement, outer: Measures, user?: Placed): DrawnShape[] {
    if (++visits > MOST_VISITS) refuse('draws more than the limit of 50,000 elements');
    if (trail.length > LIMITS.depth) refuse(TOO_DEEP);
    const style = styleOf(element, trail.at(-1)?.style);
    if (/^none$/i.test(style.get('display') ?? ''))
      return (note('hidden shapes and layers are left out'), []);
    const placed = { element, style, measures: element === root ? outer : withFontOf(style, outer) };
    trail.push(placed);
    const shapes = contentOf(placed, user);
    trail.pop();
    if (shapes.length === 0) return shapes;
    const hasOwnBox =
      element !== root && /(fill|stroke|content|border)-box/i.test(style.get('transform-box') ?? '');
    const box = hasOwnBox ? boundsOf(shapes.flatMap(({ corners }) => corners)) : { ...outer.port, ...ORIGIN };
    const usualOrigin = element === root ? 'center' : '0 0';
    return moved(shapes, transformOf(style, { box, measures: placed.measures, usualOrigin }, note));
  }

  // Percentages of an unknown window come to 0, which is no size.
  const nowhere = { width: 0, height: 0 };
  const style = styleOf(root);
  const usual = { port: nowhere, window: nowhere, fontSize: USUAL_FONT_SIZE, rootFontSize: USUAL_FONT_SIZE };
  const { fontSize } = withFontOf(style, usual);
  const placed = { element: root, style, measures: { ...usual, fontSize, rootFontSize: fontSize } };
  const [width = 0, height = 0] = [lengthIn(placed, 'width'), lengthIn(placed, 'height')];
  const size = width > 0 && height > 0 ? { ...ORIGIN, width, height } : undefined;
  const page = viewBoxOf(root) ?? size;
  const window = { ...(size ?? page ?? USUAL_SIZE), ...ORIGIN };
  const shapes = visit(root, { ...placed.measures, port: window, window });
  // The root's own transform is in pixels of the window, and the paths are wanted in units of the page.
  const { a, d, e, f } = viewportTransform(root, window);
  return { page, shapes: moved(shapes, Matrix.fromArray([1 / a, 0, 0, 1 / d, -e / a, -f / d])) };
}

function flightsIn(
  root: XmlElement,
  note: (message: string) => void,
): Pick<Drawing, 'page' | 'paths' | 'color'> {
  const { page, shapes } = drawingIn(root, note);
  const flights = flightsAmong(shapes, page, note);
  const strokes = flights.map(({ stroke }) => stroke?.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3') ?? '');
  return {
    page,
    paths: flights.flatMap(({ paths }) => paths),
    color: strokes.find((each) => COLOR.test(each)),
  };
}

export const svgImporter: Importer = {
  recognises: ({ xml, text }) => (xml ? tagOf(xml) === 'svg' : PATH_DATA.test(text)),
  read({ path, xml, text }, reading) {
    const drawing = xml
      ? flightsIn(xml, (message) => reading.note(path, message))
      : { page: undefined, color: undefined, paths: subpathsOf(PATH_DATA.exec(text)![1]!) };
    const most = LIMITS.shipsPerPattern;
    if (drawing.paths.length > most)
      refuse(`has more than ${most} subpaths; the limit is ${most} ships a pattern`);
    if (drawing.paths.length === 0) refuse('draws no path or shape that can be seen');
    return [{ type: 'drawing', file: path, name: stemOf(path), ...drawing }];
  },
};
