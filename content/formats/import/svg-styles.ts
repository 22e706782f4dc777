// What an SVG's style sheets and attributes say of each element.
import { XmlElement } from '@rgrove/parse-xml';
import { compile, type Options } from 'css-select';
import type { CssNode, DeclarationList, Selector, StyleSheet } from 'css-tree';
import generate from 'css-tree/generator';
import parse from 'css-tree/parser';
import { memoByItem } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { childrenOf } from './open.ts';
import { tagOf } from './svg-shapes.ts';

const PROPERTIES = ['display', 'visibility', 'transform', 'transform-origin', 'stroke'] as const;
type Style = (property: (typeof PROPERTIES)[number]) => string | undefined;

/** Every rule is tried on every element that is drawn. */
const MOST_STEPS = 10_000_000;

/** The parts that a selector may have, and what each adds to its specificity. */
const WEIGHTS: Record<string, number> = {
  IdSelector: 1e6,
  ClassSelector: 1e3,
  AttributeSelector: 1e3,
  TypeSelector: 1,
  Combinator: 0,
};

/** NaN for a selector with a part that is not read, such as `:hover`. */
const specificityOf = ({ children }: Selector): number =>
  children.reduce(
    (sum, part) => sum + ('name' in part && part.name === '*' ? 0 : (WEIGHTS[part.type] ?? NaN)),
    0,
  );

const declarationsIn = (block: Pick<DeclarationList, 'children'>) =>
  block.children
    .toArray()
    .filter((node) => node.type === 'Declaration')
    .filter(({ property }) => PROPERTIES.some((each) => each === property));

/** Rules inside `@media` and the like are left out. */
function rulesIn(node: CssNode, options: Options<XmlElement, XmlElement>) {
  if (node.type !== 'Rule' || node.prelude.type !== 'SelectorList') return [];
  const declarations = declarationsIn(node.block);
  return (node.prelude.children.toArray() as Selector[]).flatMap((selector) => {
    const specificity = specificityOf(selector);
    if (declarations.length === 0 || Number.isNaN(specificity)) return [];
    try {
      return { specificity, declarations, matches: compile(generate(selector), options) };
    } catch {
      // A browser, too, passes over a selector that it cannot read.
      return [];
    }
  });
}

export function stylesOf(elements: XmlElement[]): (element: XmlElement) => Style {
  let steps = 0;
  function step<Result>(result: Result, count = 1): Result {
    steps += count;
    return steps > MOST_STEPS
      ? refuse('has style sheets that take more than the limit of 10 million steps')
      : result;
  }
  const adapter: Options<XmlElement, XmlElement>['adapter'] = {
    isTag: (node): node is XmlElement => node instanceof XmlElement,
    getName: (element) => step(tagOf(element)),
    getAttributeValue: ({ attributes }, name) => step(attributes[name]),
    hasAttrib: ({ attributes }, name) => step(name in attributes),
    getParent: ({ parent }) => step(parent instanceof XmlElement ? parent : null),
    getSiblings: ({ parent }) =>
      parent instanceof XmlElement ? step(childrenOf(parent), parent.children.length) : [],
    getChildren: childrenOf,
    getText: ({ text }) => text,
    removeSubsets: (nodes) => nodes,
  };
  // Embedded fonts can run to megabytes, which the parser would pay for again on every later call.
  const parsed = (css: string, context: string) => {
    const text = css.replace(/base64,[\w+/=\s]+/g, '');
    return parse(step(text, text.length), { context, parseValue: false });
  };
  const rules = elements
    .filter((each) => tagOf(each) === 'style')
    .flatMap(({ text }) => (parsed(text, 'stylesheet') as StyleSheet).children.toArray())
    .flatMap((node) => rulesIn(node, { adapter, xmlMode: true }))
    .sort((a, b) => a.specificity - b.specificity);

  return memoByItem((element: XmlElement): Style => {
    const { attributes } = element;
    const declared = step(rules, rules.length)
      .filter(({ matches }) => matches(element))
      .flatMap(({ declarations }) => step(declarations, declarations.length))
      .concat(
        attributes.style
          ? declarationsIn(parsed(attributes.style, 'declarationList') as DeclarationList)
          : [],
      );
    const winners = new Map(
      [...declared, ...declared.filter(({ important }) => important)].map(({ property, value }) => [
        property,
        generate(value)
          .replace(/\/\*[^]*?(\*\/|$)/g, '')
          .trim(),
      ]),
    );
    return (property) => winners.get(property) ?? attributes[property];
  });
}
