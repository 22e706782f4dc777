// An SVG document, or bare path data, as the paths that it draws.

import type { XmlElement } from '@rgrove/parse-xml';
import { LIMITS, TOO_DEEP } from '../../data/limits.ts';
import { refuse } from '../../data/problem.ts';
import type { Box, Size } from '../../math/vector.ts';
import type { Drawing, Importer } from './importer.ts';
import { childrenOf } from './open.ts';
import { stemOf } from './sources.ts';
import { lengthIn, pathDataOf, subpathsOf, tagOf, viewBoxOf, viewportTransform } from './svg-shapes.ts';
import { stylesOf } from './svg-styles.ts';

/** A few `use` elements can multiply into billions. */
const MOST_VISITS = 50_000;

const PATH_DATA = /^\s*(?:d\s*=\s*)?["']?(m\s*[-+.\d][-+.,\d\smzlhvcsqtae]*)(?:["']\s*)?$/i;

/** What an element takes from those around it. */
interface Context {
  transform: string;
  port: Size;
  isVisible: boolean;
  stroke: string | undefined;
  trail: XmlElement[];
}

const descendants = (element: XmlElement): XmlElement[] => [
  element,
  ...childrenOf(element).flatMap(descendants),
];

function pageOf(root: XmlElement): Box | undefined {
  const box = viewBoxOf(root);
  if (box) return box;
  const [width = 0, height = 0] = [lengthIn(root, 'width', 0), lengthIn(root, 'height', 0)];
  return width > 0 && height > 0 ? { x: 0, y: 0, width, height } : undefined;
}

function drawingIn(
  root: XmlElement,
  note: (message: string) => void,
): Pick<Drawing, 'page' | 'paths' | 'color'> {
  const elements = descendants(root);
  const byId = new Map(elements.toReversed().map((element) => [element.attributes.id, element]));
  const styleOf = stylesOf(elements);
  const page = pageOf(root);
  const paths: Drawing['paths'] = [];
  let color: string | undefined;
  let visits = 0;

  function visit(element: XmlElement, outer: Context, user?: XmlElement): void {
    if (++visits > MOST_VISITS) refuse('draws more than the limit of 50,000 elements');
    if (outer.trail.length > LIMITS.depth) refuse(TOO_DEEP);
    const [tag, style] = [tagOf(element), styleOf(element)];
    if (style('display') === 'none') return note('hidden shapes and layers are left out');
    const visibility = style('visibility') ?? 'inherit';
    const transform = style('transform')?.replace(/px|deg|none/g, '') ?? '';
    const context: Context = {
      transform: `${outer.transform} ${transform}`,
      port: outer.port,
      isVisible: visibility === 'inherit' ? outer.isVisible : visibility === 'visible',
      stroke: style('stroke') ?? outer.stroke,
      trail: [...outer.trail, element],
    };
    if (transform && style('transform-origin')) note('transform-origin is not applied');
    const across = (key: string, of = element) => lengthIn(of, key, outer.port.width);
    const down = (key: string, of = element) => lengthIn(of, key, outer.port.height);

    if (tag === 'use') {
      const link = Object.entries(element.attributes).find(([key]) => /^(\w+:)?href$/.test(key))?.[1] ?? '';
      const target = link.startsWith('#') ? byId.get(link.slice(1)) : undefined;
      if (!target) return note(`a use of ${link.slice(0, 80)} is left out: it is not in this file`);
      if (context.trail.includes(target)) refuse(`has a use of ${link} inside itself`);
      context.transform += ` translate(${across('x') ?? 0} ${down('y') ?? 0})`;
      return visit(target, context, element);
    }
    if (element !== root && (tag === 'svg' || (tag === 'symbol' && user))) {
      const port = {
        x: across('x') ?? 0,
        y: down('y') ?? 0,
        width: across('width', user) ?? across('width') ?? outer.port.width,
        height: down('height', user) ?? down('height') ?? outer.port.height,
      };
      context.transform += ` ${viewportTransform(element, port)}`;
      context.port = viewBoxOf(element) ?? port;
    } else if (tag === 'switch') {
      const chosen = childrenOf(element).find(({ attributes }) => !('requiredExtensions' in attributes));
      return chosen && visit(chosen, context);
    } else if (!['svg', 'g', 'a'].includes(tag)) {
      if (tag === 'text') note('text is left out; convert it to paths first to fly along it');
      if (tag === 'image') note('images are left out');
      const data = pathDataOf(element, outer.port);
      if (!data) return;
      if (!context.isVisible) return note('hidden shapes and layers are left out');
      color ??= /^#[\da-f]{6}$/i.test(context.stroke ?? '') ? context.stroke : undefined;
      for (const path of subpathsOf(data, context.transform)) paths.push(path);
      return checkCount(paths);
    }
    for (const child of childrenOf(element)) visit(child, context);
  }

  const port = page ?? { width: 300, height: 150 };
  visit(root, { transform: '', port, isVisible: true, stroke: undefined, trail: [] });
  return { page, paths, color };
}

function checkCount(paths: Drawing['paths']): void {
  const most = LIMITS.shipsPerPattern;
  if (paths.length > most) refuse(`has more than ${most} subpaths; the limit is ${most} ships a pattern`);
}

export const svgImporter: Importer = {
  recognises: ({ xml, text }) => (xml ? tagOf(xml) === 'svg' : PATH_DATA.test(text)),
  read({ path, xml, text }, reading) {
    const drawing = xml
      ? drawingIn(xml, (message) => reading.note(path, message))
      : { page: undefined, color: undefined, paths: subpathsOf(PATH_DATA.exec(text)![1]!, '') };
    checkCount(drawing.paths);
    if (drawing.paths.length === 0) refuse('draws no path or shape');
    return [{ type: 'drawing', file: path, name: stemOf(path), ...drawing }];
  },
};
