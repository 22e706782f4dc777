// Runs a user's bundled module, in a page, a worker or Node, and makes a whole game of what it exports.

import { errorAt, PackError } from '../../content/data/problem.ts';
import { isRecord } from '../../content/math/hash.ts';
import { completeGame } from '../core/complete-game.ts';
import type { GameCode, GameDefinition, WrittenGame } from '../core/game.ts';
import { BUTTON_NAME, MOST_BUTTONS } from '../core/input.ts';
import type { Emit } from '../core/rules.ts';
import { checkEvent, checkState, createGuard, Misuse, SCRIPT_NAME } from './guard.ts';

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === 'string';
const isFunction: Test = (value) => typeof value === 'function';
const listOf = (test: Test) => (value: unknown) => Array.isArray(value) && value.every(test);
const recordOf = (test: Test) => (value: unknown) => isRecord(value) && Object.values(value).every(test);
const optional = (test: Test) => (value: unknown) => value === undefined || test(value);

const isBinding: Test = (value) =>
  isRecord(value) && optional(listOf(isText))(value.keys) && optional(listOf(Number.isInteger))(value.pad);

/** For each part of a game, its test and what it must be. */
const PARTS: Record<string, [Test, string]> = {
  id: [
    (id) => typeof id === 'string' && /^[^/\p{Cc}]{1,64}$/u.test(id),
    "a short name with no slash, such as 'dodge'",
  ],
  rulesVersion: [
    (version) => Number.isSafeInteger(version) && (version as number) > 0,
    'a whole number from 1',
  ],
  plays: [
    (kinds) => listOf(isText)(kinds) && (kinds as string[]).length > 0,
    "a list of kinds, such as ['rooms']",
  ],
  start: [isFunction, 'a function'],
  step: [isFunction, 'a function'],
  draw: [optional(isFunction), 'a function'],
  progress: [optional(isFunction), 'a function'],
  controls: [optional(isText), 'a line of text'],
  bots: [optional(recordOf(isFunction)), 'an object of functions'],
  buttons: [
    optional(
      (names) =>
        listOf((name) => isText(name) && BUTTON_NAME.test(name as string))(names) &&
        (names as string[]).length <= MOST_BUTTONS,
    ),
    `a list of up to ${MOST_BUTTONS} one-word names, such as ['dash']`,
  ],
  bindings: [optional(recordOf(isBinding)), "like { dash: { keys: ['KeyX'], pad: [1] } }"],
};

function checkedGame(file: string, exported: unknown): WrittenGame {
  const faults = isRecord(exported)
    ? Object.entries(PARTS).flatMap(([key, [test, wanted]]) =>
        test(exported[key]) ? [] : `the game's "${key}" must be ${wanted}`,
      )
    : ['exports no game; end it with "export default defineGame({ … })"'];
  if (faults.length > 0)
    throw new PackError(faults.map((message) => ({ ...errorAt('', '', message), file })));
  return exported as WrittenGame;
}

/** The same rules, which stop at the first state or event that the tools could make nothing of. */
function withChecks(game: WrittenGame): WrittenGame {
  let hear: Emit;
  const emit: Emit = (event) => (checkEvent(event), hear(event));
  return {
    ...game,
    start(content, options) {
      const state = game.start(content, options);
      checkState(state);
      return state;
    },
    step(state, content, input, given) {
      hear = given;
      const result: unknown = game.step(state, content, input, emit);
      if (result instanceof Promise) throw new Misuse('is async, but must play its tick at once');
      checkState(state);
    },
  };
}

/** Throws a PackError that says what is wrong with the module. What the game prints goes to `printer`. */
export function loadGame(code: GameCode, printer = console): GameDefinition {
  const guard = createGuard(code);
  // oxlint-disable-next-line no-eval -- running the code that the user named is the purpose
  const evaluate: (script: string) => (onLoop: () => void, printer: Console) => unknown = eval;
  const run = () => evaluate(`${code.script}\n//# sourceURL=${SCRIPT_NAME}`)(guard.onLoop, printer);
  const written = checkedGame(code.file, guard.call(`${code.file}, as it was loaded,`, run)());
  const game = guard.methods(withChecks(written));
  return {
    ...completeGame({
      ...game,
      bots: guard.methods(written.bots ?? {}, (name) => `the ${name} bot`),
    }),
    code,
  };
}
