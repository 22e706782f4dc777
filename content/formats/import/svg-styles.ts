// An element's properties, from its style rules, its attributes and the elements around it.

import type { XmlElement } from '@rgrove/parse-xml';
import { refuse } from '../../data/problem.ts';
import { declarationsOf, type Step } from './svg-rules.ts';

/** @limit Steps of matching an SVG's styles. Every rule is tried on every element that is drawn. */
const MOST_STEPS = 10_000_000;
/** Variables that name each other in a ring come to an end here. */
const MOST_SUBSTITUTIONS = 8;

const INHERITED = /^(--|visibility|color|fill|stroke)/;
const STYLE_ONLY = /^(--|transform-box|translate|rotate|scale|font$)/;
const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]{0,200}\)){0,200}))?\)/gi;

export interface Style {
  /** What the element itself is given, the strongest first. Its attribute comes last, and has a grammar of its own. */
  candidates(property: string): { text: string; isStyle: boolean; hadVariable?: boolean }[];
  /** Nothing where the property has its initial value. */
  get(property: string): string | undefined;
}

/** `outer` is the style of the element's parent, or of the `use` that draws it. */
export function stylesOf(
  elements: XmlElement[],
  note: (message: string) => void,
): (element: XmlElement, outer?: Style) => Style {
  let steps = 0;
  const step: Step = (result, count = 1) =>
    (steps += count) > MOST_STEPS
      ? refuse('has style sheets that take more than the limit of 10 million steps')
      : result;
  const declaredFor = declarationsOf(elements, step, note);

  return (element, outer) => {
    const declared = declaredFor(element);
    const known = new Map<string, string | undefined>();
    function filledIn(text: string, depth: number): string {
      if (depth > MOST_SUBSTITUTIONS) return text;
      return text.replace(VARIABLE, (all, name: string, fallback: string | undefined) => {
        const own = declared.get(name)?.[0] ?? outer?.get(name) ?? fallback;
        return own === undefined ? all : filledIn(step(own.trim(), own.length), depth + 1);
      });
    }
    function candidates(property: string): ReturnType<Style['candidates']> {
      const attribute = STYLE_ONLY.test(property) ? undefined : element.attributes[property]?.trim();
      return [
        ...(declared.get(property) ?? []).map((text) => ({ text: step(text), isStyle: true })),
        ...(attribute ? [{ text: attribute, isStyle: false }] : []),
      ].flatMap(({ text, isStyle }) =>
        /^inherit$/i.test(text)
          ? (outer?.candidates(property).slice(0, 1)[0] ?? { text: 'unset', isStyle })
          : { text: filledIn(text, 0), isStyle, hadVariable: text.includes('var(') },
      );
    }
    function get(property: string): string | undefined {
      if (known.has(property)) return known.get(property);
      const { text = 'unset' } = candidates(property)[0] ?? {};
      const isUnset = /^(unset|revert)$/i.test(text) || (text.includes('var(') && !property.startsWith('--'));
      const value = isUnset ? (INHERITED.test(property) ? outer?.get(property) : undefined) : text;
      known.set(property, value === 'initial' ? undefined : value);
      return known.get(property);
    }
    return { candidates, get };
  };
}
