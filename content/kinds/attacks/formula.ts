// The numbers of a script, such as "90 + 60 * rank". They are parsed to a list of operations, and never run as code.

import jsep from 'jsep';
import { own } from '../../data/address.ts';
import { nextWord, type Rng } from '../../math/rng.ts';
import { cos, DEGREE, sin } from '../../math/trig.ts';

/** In postfix order: pairs of an operation and its operand. A plain number stands alone. */
export type Formula = Float64Array;

/** What a formula's names stand for. Its parameters are `valueCount` numbers of the stack, from `values` on. */
export interface Scope {
  rank: number;
  i: number;
  j: number;
  stack: number[];
  values: number;
  valueCount: number;
}

export const MOST_VALUES = 16;
export const MOST_CHARACTERS = 400;

const NUMBER = 0;
const VALUE = 1;
const NAMES: Record<string, number> = { rank: 2, chance: 3, i: 4, j: 5 };
const NEGATE = 6;
const OF_ONE: Record<string, number> = { floor: 7, abs: 8, sqrt: 9, sin: 10, cos: 11 };
const OPERATORS: Record<string, number> = { '+': 12, '-': 13, '*': 14, '/': 15, '%': 16 };
const OF_TWO: Record<string, number> = { min: 17, max: 18 };

function write(node: jsep.Expression, code: number[]): void {
  const part = node as jsep.CoreExpression;
  const after = (operands: jsep.Expression[], operation: number) => {
    for (const operand of operands) write(operand, code);
    code.push(operation, 0);
  };
  if (part.type === 'Literal' && typeof part.value === 'number') return void code.push(NUMBER, part.value);
  if (part.type === 'Identifier') {
    const value = Number(/^p(\d+)$/.exec(part.name)?.[1]);
    if (value >= 1 && value <= MOST_VALUES) return void code.push(VALUE, value - 1);
    if (own(NAMES, part.name)) return after([], NAMES[part.name]!);
    throw new Error(`knows no "${part.name}"; it may use rank, chance, i, j, and p1 to p${MOST_VALUES}`);
  }
  if (part.type === 'UnaryExpression' && part.operator === '+') return write(part.argument, code);
  if (part.type === 'UnaryExpression' && part.operator === '-') return after([part.argument], NEGATE);
  if (part.type === 'BinaryExpression' && own(OPERATORS, part.operator))
    return after([part.left, part.right], OPERATORS[part.operator]!);
  if (part.type === 'CallExpression') {
    const operation = own([{}, OF_ONE, OF_TWO][part.arguments.length], (part.callee as jsep.Identifier).name);
    if (operation) return after(part.arguments, operation);
    throw new Error('may call only floor, abs, sqrt, sin and cos with one number, and min and max with two');
  }
  throw new Error('must be a number, or a formula of + - * / % and brackets, such as 90 + 60 * rank');
}

/** The formula, or else what is wrong with it. */
export function parseFormula(text: string): Formula | string {
  const code: number[] = [];
  let tree: jsep.Expression;
  try {
    tree = jsep(text);
  } catch (thrown) {
    return `is no formula: ${(thrown as Error).message.toLowerCase()}`;
  }
  try {
    write(tree, code);
  } catch (thrown) {
    return (thrown as Error).message;
  }
  return Float64Array.from(code.length === 2 && code[0] === NUMBER ? [Math.min(1e6, code[1]!)] : code);
}

/** The result is in its first place. Numbers that pass through here are never boxed, so they leave no garbage. */
const operands = new Float64Array(MOST_CHARACTERS);

/** The result is the first of the list that it gives. */
function work(code: Formula, scope: Scope, rng: Rng): Float64Array {
  if (code.length === 1) {
    operands[0] = code[0]!;
    return operands;
  }
  let top = -1;
  for (let at = 0; at < code.length; at += 2) {
    const operation = code[at]! | 0;
    const operand = code[at + 1]!;
    if (operation < NEGATE) top++;
    else if (operation >= 12) top--;
    const a = operands[top]!;
    const b = operands[top + 1]!;
    // prettier-ignore
    switch (operation) {
      case NUMBER: operands[top] = operand; break;
      case VALUE: operands[top] = operand < scope.valueCount ? scope.stack[scope.values + (operand | 0)]! : 0; break;
      case 2: operands[top] = scope.rank; break;
      case 3: operands[top] = (nextWord(rng) >>> 0) / 0x1_0000_0000; break;
      case 4: operands[top] = scope.i; break;
      case 5: operands[top] = scope.j; break;
      case NEGATE: operands[top] = -a; break;
      case 7: operands[top] = Math.floor(a); break;
      case 8: operands[top] = Math.abs(a); break;
      case 9: operands[top] = Math.sqrt(a); break;
      case 10: operands[top] = sin((a % 360) * DEGREE); break;
      case 11: operands[top] = cos((a % 360) * DEGREE); break;
      case 12: operands[top] = a + b; break;
      case 13: operands[top] = a - b; break;
      case 14: operands[top] = a * b; break;
      case 15: operands[top] = a / b; break;
      case 16: operands[top] = a % b; break;
      case 17: operands[top] = Math.min(a, b); break;
      default: operands[top] = Math.max(a, b);
    }
  }
  const result = operands[0]!;
  operands[0] = result - result === 0 ? Math.max(-1e6, Math.min(1e6, result)) + 0 : 0;
  return operands;
}

/**
 * Always within a million of 0. What is no number, as after a division by 0, counts as 0. It is so short that the
 * engine always inlines it, and so never boxes the result.
 */
export const evaluate = (code: Formula, scope: Scope, rng: Rng): number => work(code, scope, rng)[0]!;
