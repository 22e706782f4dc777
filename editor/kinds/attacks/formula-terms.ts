// A formula that is a number plus some multiples of rank, chance and the rest. Those are edited as plain numbers.

import { plainNumber } from '../../../content/kinds/attacks/step-words.ts';
import { roundTo } from '../../../content/math/vector.ts';

/** By name, with '' for the number that stands alone. */
type Terms = Record<string, number>;

const NUMBER = String.raw`\d+\.?\d*|\.\d+`;
const NAME = String.raw`rank|chance|i|j|p\d+`;
const TERM = RegExp(String.raw`^([-+]?)(?:(${NUMBER})(?:\*(${NAME}))?|(${NAME})(?:\*(${NUMBER}))?)$`);

export function termsOf(formula: string): Terms | undefined {
  const terms: Terms = { '': 0 };
  for (const part of formula.replaceAll(' ', '').split(/(?=[-+])/)) {
    const [whole, sign, before, nameAfter, nameBefore, after] = TERM.exec(part) ?? [];
    const name = nameAfter ?? nameBefore ?? '';
    // Each chance is a draw of its own, so two are not one with their sum.
    if (!whole || (name && name in terms)) return undefined;
    terms[name] = (terms[name] ?? 0) + Number(sign + (before ?? after ?? '1'));
  }
  return terms;
}

export const formulaOf = (terms: Terms): string =>
  Object.entries(terms)
    .map(([name, value]) => (name ? `${value < 0 ? '-' : '+'} ${Math.abs(value)} * ${name}` : `${value}`))
    .join(' ');

/** With so much added, as a drag does to it whatever else it depends on. */
export function nudged(formula: string, by: number): string {
  if (Math.round(by) === 0) return formula;
  const terms = termsOf(formula);
  if (terms) return formulaOf({ ...terms, '': roundTo(terms['']! + Math.round(by), 1e6) });
  const [, rest = formula, last = '0'] = /^(.*[\w)]) *([-+] *[\d.]+)$/.exec(formula) ?? [];
  const sum = roundTo((plainNumber(last.replaceAll(' ', '')) ?? 0) + Math.round(by), 1e6);
  return sum === 0 ? rest : `${rest} ${sum < 0 ? '-' : '+'} ${Math.abs(sum)}`;
}
