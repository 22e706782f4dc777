// What can be typed where a number is wanted: a number, a sum such as `5*1.2`, or a change such as `+10%`.

import jsep from 'jsep';
import { own } from '../../content/data/address.ts';
import { parseNumber } from '../../content/data/parse-number.ts';
import { problemsOf, refuse } from '../../content/data/problem.ts';
import { roundTo } from '../../content/math/vector.ts';

export interface NumberRange {
  min: number;
  max: number;
  unit: string;
  whole: boolean;
}

/** Gives the new number. `named` gives another of the same row, such as `hitPoints`. Throws a PackError. */
export type Sum = (old: number | undefined, named?: (name: string) => number | undefined) => number;

const MOST_CHARACTERS = 200;
/** No typed name can be this, since it is not among the signs that a sum may hold. */
const OLD = '$';

const OPERATORS: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '**': (left, right) => left ** right,
};

/** Each takes one number, so that a comma is always a decimal one. */
const FUNCTIONS: Record<string, (value: number) => number> = {
  round: Math.round,
  floor: Math.floor,
  ceil: Math.ceil,
  sqrt: Math.sqrt,
};

const plainSigns = (typed: string): string =>
  typed
    .normalize('NFKC')
    .trim()
    .replace(/[−–]/g, '-')
    .replace(/×(?=.)|(?<=^|[\d)]\s*)x(?=\s*[\d.,(])/g, '*')
    .replaceAll('÷', '/')
    .replaceAll('^', '**');

/** Whether it starts from the old value. `-5` does not: that is a number, and `-=5` subtracts. */
export const isChange = (typed: string): boolean => /^([+*/]|-=|-.*%$)/.test(plainSigns(typed));

function nameOf(node: jsep.Expression): string | undefined {
  const part = node as jsep.CoreExpression;
  if (part.type === 'Identifier') return part.name;
  const owner = part.type === 'MemberExpression' && !part.computed && nameOf(part.object);
  return owner ? `${owner}.${nameOf(part.property)}` : undefined;
}

function valueOf(node: jsep.Expression, lookUp: (name: string) => number): number {
  const part = node as jsep.CoreExpression;
  const inner = (each: jsep.Expression) => valueOf(each, lookUp);
  const name = nameOf(part);
  if (name) return lookUp(name);
  if (part.type === 'Literal' && typeof part.value === 'number') return part.value;
  if (part.type === 'UnaryExpression') return inner(part.argument) * (part.operator === '-' ? -1 : 1);
  if (part.type === 'BinaryExpression')
    return own(OPERATORS, part.operator)?.(inner(part.left), inner(part.right)) ?? NaN;
  if (part.type === 'CallExpression' && part.arguments.length === 1)
    return own(FUNCTIONS, nameOf(part.callee)?.toLowerCase())?.(inner(part.arguments[0]!)) ?? NaN;
  return NaN;
}

/** Writes each number as the parser wants it. Beside `*` or `/`, 1.125 is a fraction even where the result is whole. */
const withPlainNumbers = (text: string, whole: boolean): string =>
  text.replace(
    /(?<![\w.])[.,]?\d(?:[\d.,]|[\s'’](?=\d{3}(?!\d)))*(?:e[+-]?\d+)?(\s*%)?/gi,
    (number, percent: string | undefined, at: number) => {
      const isFactor =
        /[*/][=\s(]*$/.test(text.slice(0, at)) || /^\s*[*/]/.test(text.slice(at + number.length));
      const parsed = parseNumber(number, { whole: whole && !isFactor && !percent, unit: '%' });
      return 'fault' in parsed ? refuse(parsed.fault) : String(parsed.value / (percent ? 100 : 1));
    },
  );

/** Throws a PackError. The result may be out of range. */
export function readSum(typed: string, { unit, whole }: Pick<NumberRange, 'unit' | 'whole'>): Sum {
  const notANumber = () => refuse(`"${typed.trim().slice(0, 40)}" is not a number.`);
  const suffix = unit.normalize('NFKC');
  let text = plainSigns(typed);
  // In a field of percentages, +10% is ten points more, but *120% is still a fifth more.
  if (suffix && text.endsWith(suffix) && !(suffix === '%' && /^[*/]/.test(text)))
    text = text.slice(0, -suffix.length);
  if (text.length > MOST_CHARACTERS || /[^\p{L}\d\s_.,'’%()=+*/-]/u.test(text)) notANumber();
  const isByPercent = /^[+-]=?[^+*/-]*%$/.test(text);
  // Spreadsheets differ on what 50+10% is, so it is not guessed.
  if (!isByPercent && /[+-][^+*/-]*%/.test(text))
    refuse(`"${typed.trim()}" could mean two things; type +10% alone, or *1.1.`);
  text = withPlainNumbers(text, whole);
  const source = isByPercent
    ? `${OLD}*(1${text.replace('=', '')})`
    : text
        .replace(/^([+*/-])=(.*)/, (_, sign: string, rest: string) => `${OLD}${sign}(${rest})`)
        .replace(/^(?=[+*/])/, OLD)
        .replace(/^=/, '');
  let tree: jsep.Expression;
  try {
    tree = jsep(source);
  } catch {
    return notANumber();
  }
  return (old, named) => {
    const value = valueOf(tree, (name) =>
      name === OLD
        ? (old ?? refuse('There is no number here to change yet.'))
        : (named?.(name) ??
          (named && /[=+*/(-]/.test(text)
            ? refuse(`This row has no number called "${name}".`)
            : notANumber())),
    );
    if (Math.abs(value) === Infinity) refuse(`"${typed.trim()}" has no finite result.`);
    return Number.isNaN(value) ? notANumber() : value;
  };
}

/** As the field holds it. Throws a PackError if it is out of range. */
export function withinRange(value: number, typed: string, { min, max, whole }: NumberRange): number {
  const rounded = roundTo(value, whole ? 1 : 1e6);
  if (rounded >= min && rounded <= max) return rounded;
  const text = typed.trim();
  const what = Number(text.replace(',', '.')) === value && !isChange(text) ? '' : ` gives ${rounded}, which`;
  const advice = /^-[\d.,]+$/.test(text) && min >= 0 ? ` To subtract, type -=${text.slice(1)}.` : '';
  return refuse(`"${text}"${what} is not from ${min} to ${max}.${advice}`);
}

/** What typing this into a field makes of its number. */
export function typedNumber(
  typed: string,
  old: number | undefined,
  range: NumberRange,
): { value: number } | { fault: string } {
  try {
    return { value: withinRange(readSum(typed, range)(old), typed, range) };
  } catch (thrown) {
    return { fault: problemsOf(thrown)[0]!.message };
  }
}
