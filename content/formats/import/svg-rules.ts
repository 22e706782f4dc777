// An SVG's style sheets, and which of their declarations reach each element. css-tree parses, and css-select matches.

import { calculate } from '@bramus/specificity/core';
import { XmlElement } from '@rgrove/parse-xml';
import { compile, type Options } from 'css-select';
import type { Atrule, CssNode, Declaration, DeclarationList, List, Rule, StyleSheet } from 'css-tree';
import generate from 'css-tree/generator';
import parse from 'css-tree/parser';
import { attempt } from 'es-toolkit';
import { cached, memoByItem } from '../../data/memo.ts';
import { shown } from './loose-json.ts';
import { childrenOf } from './open.ts';

/** Those that bear on where a shape is, and on whether it can be seen. */
const PROPERTIES =
  /^(--.*|display|visibility|opacity|color|font(-size)?|(fill|stroke)(-opacity)?|stroke-width|clip-path|transform(-origin|-box)?|translate|rotate|scale|[xyrd]|[cr][xy]|width|height)$/i;

/** Counts work, and refuses the file once there has been too much. */
export type Step = <Result>(result: Result, count?: number) => Result;

/** Without its prefix, whatever name the file gives to SVG's namespace. Another namespace's elements keep theirs. */
export const tagOf = memoByItem((element: XmlElement): string => {
  const [prefix, name] = element.name.split(':');
  let holder: unknown = element;
  while (name && holder instanceof XmlElement && !holder.attributes[`xmlns:${prefix}`])
    holder = holder.parent;
  const space = holder instanceof XmlElement ? holder.attributes[`xmlns:${prefix}`] : undefined;
  return name && (prefix === 'svg' || space?.endsWith('/2000/svg')) ? name : element.name;
});

const adapterFor = (step: Step): NonNullable<Options<XmlElement, XmlElement>['adapter']> => ({
  isTag: (node): node is XmlElement => node instanceof XmlElement,
  getName: (element) => step(tagOf(element)),
  getAttributeValue: ({ attributes }, name) => step(attributes[name]),
  hasAttrib: ({ attributes }, name) => step(name in attributes),
  getParent: ({ parent }) => step(parent instanceof XmlElement ? parent : null),
  getSiblings: (element) =>
    element.parent instanceof XmlElement
      ? step(childrenOf(element.parent), element.parent.children.length)
      : [element],
  getChildren: (element) => step(childrenOf(element), 1 + element.children.length),
  getText: ({ text }) => step(text, text.length),
  removeSubsets: (nodes) => nodes,
});

const declarationsIn = (nodes: List<CssNode>): Declaration[] =>
  nodes
    .toArray()
    .filter((node) => node.type === 'Declaration')
    .filter(({ property }) => PROPERTIES.test(property));

/** Whether a list of media queries holds on any screen. Nothing if that depends on the screen. */
function isForScreens(media: string): boolean | undefined {
  const queries = media.split(',').map((query) => query.trim().toLowerCase());
  if (queries.some((query) => /^((only\s+)?(screen|all)|not\s+print|)$/.test(query))) return true;
  return queries.every((query) => /^(only\s+)?print\b|^not\s+(all|screen)$/.test(query)) ? false : undefined;
}

/** Gives, for an element, the values that are declared for each property, the strongest first. */
export function declarationsOf(
  elements: XmlElement[],
  step: Step,
  note: (message: string) => void,
): (element: XmlElement) => Map<string, string[]> {
  const options = { adapter: adapterFor(step), xmlMode: true, relativeSelector: false };
  // Embedded fonts can run to megabytes, which the parser would pay for again on every later call.
  function parsed(css: string, context: string): CssNode {
    const text = css.replace(/base64,[\w+/=\s]+/g, '');
    return parse(step(text, text.length), { context, parseValue: false, parseAtrulePrelude: false });
  }
  const layers = new Map<string, number>();
  const rules: {
    layer: number;
    weight: number;
    declarations: Declaration[];
    matches: (element: XmlElement) => boolean;
  }[] = [];

  /** `unmet` is a condition around the rule that is not known to hold. */
  function addRule({ prelude, block }: Rule, layer: number, unmet: string): void {
    const declarations = declarationsIn(block.children);
    if (block.children.some(({ type }) => type !== 'Declaration') && generate(block).includes('{', 1))
      note('style rules that are nested in others are not applied');
    if (prelude.type !== 'SelectorList' || declarations.length === 0) return;
    if (unmet) return note(`the style rules under ${shown(unmet)} are not applied`);
    for (const selector of prelude.children)
      // A browser, too, passes over a selector that it cannot read.
      attempt(() => {
        const text = generate(selector);
        const { a, b, c } = calculate(text)[0]!;
        rules.push({ layer, weight: a * 1e6 + b * 1e3 + c, declarations, matches: compile(text, options) });
      });
  }

  function addAtRule({ name, prelude, block }: Atrule, layer: number, unmet: string): void {
    const [kind, condition] = [name.toLowerCase(), prelude ? generate(prelude).trim() : ''];
    if (kind === 'import' && !/font/i.test(condition))
      note(`the style sheet ${shown(condition)} is in another file, and is not applied`);
    if (kind === 'layer') {
      const numbers = (condition || ` ${layers.size}`)
        .split(',')
        .map((each) => cached(layers, each.trim(), () => layers.size));
      return addAll(block?.children ?? [], numbers[0]!, unmet);
    }
    const holds =
      kind === 'media'
        ? isForScreens(condition)
        : kind === 'supports'
          ? !/\bnot\b/i.test(condition)
          : undefined;
    if (holds !== false && /^(media|supports|container|scope)$/.test(kind))
      addAll(block?.children ?? [], layer, holds ? unmet : `@${kind} ${condition}`);
  }

  function addAll(nodes: Iterable<CssNode>, layer: number, unmet: string): void {
    for (const node of nodes) {
      if (node.type === 'Rule') addRule(node, layer, unmet);
      if (node.type === 'Atrule') addAtRule(node, layer, unmet);
    }
  }

  for (const { attributes, text } of elements.filter((each) => tagOf(each) === 'style')) {
    const { type, media = '' } = attributes;
    const holds = (!type || /css/i.test(type)) && isForScreens(media);
    if (holds !== false)
      addAll(
        (parsed(text, 'stylesheet') as StyleSheet).children,
        Number.MAX_SAFE_INTEGER,
        holds ? '' : media,
      );
  }
  const usual = rules.toSorted((a, b) => a.layer - b.layer || a.weight - b.weight);

  return memoByItem((element: XmlElement) => {
    const { style } = element.attributes;
    const inline = style
      ? declarationsIn((parsed(style, 'declarationList') as DeclarationList).children)
      : [];
    const matched = step(usual, usual.length).filter(({ matches }) => matches(element));
    const weakestFirst = (isImportant: boolean) =>
      // Among important declarations, the order of the layers is reversed.
      (isImportant ? matched.toSorted((a, b) => b.layer - a.layer) : matched)
        .flatMap(({ declarations }) => step(declarations, declarations.length))
        .concat(inline)
        .filter(({ important }) => !!important === isImportant);
    const values = new Map<string, string[]>();
    for (const { property, value } of [...weakestFirst(false), ...weakestFirst(true)].reverse()) {
      const text = generate(value)
        .replace(/\/\*[^]*?(\*\/|$)/g, ' ')
        .trim();
      cached(values, property.startsWith('--') ? property : property.toLowerCase(), () => []).push(
        step(text, text.length),
      );
    }
    return values;
  });
}
