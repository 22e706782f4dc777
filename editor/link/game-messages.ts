// What a game may say. It is a stranger's text: nothing in it is trusted, and none of it can change the project.

import { attempt } from 'es-toolkit';
import * as z from 'zod/mini';
import { type GameMessage, type Hello, LONGEST_MESSAGE } from '../../runtime/link/protocol.ts';

const LONGEST_WORD = 200;
const LARGEST_NUMBER = 1e15;

const text = (error = `must be a text of 1 to ${LONGEST_WORD} characters`) =>
  z.string(error).check(z.minLength(1, error), z.maxLength(LONGEST_WORD, error));

const number = (least = -LARGEST_NUMBER, error = `must be a number${least === 0 ? ', 0 or more' : ''}`) =>
  z.number(error).check(z.gte(least, error), z.lte(LARGEST_NUMBER, 'is too large'));

/** Serialisers in other languages write what is unset as null, or as an empty text. */
const unlessUnset = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.optional(
    z.pipe(
      z.transform((value): unknown => (value === null || value === '' ? undefined : value)),
      z.optional(schema),
    ),
  );

const event = z.looseObject(
  {
    type: text(),
    amount: unlessUnset(number()),
    by: unlessUnset(text()),
    how: unlessUnset(text()),
    in: unlessUnset(text()),
    item: unlessUnset(text()),
    x: unlessUnset(number()),
    y: unlessUnset(number()),
    mirrored: unlessUnset(z.boolean('must be true or false')),
    turns: unlessUnset(z.literal([0, 1, 2, 3], 'must be 0, 1, 2 or 3')),
  },
  'must be an object',
);

const message = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('ready'), error: z.catch(unlessUnset(z.string()), undefined) }),
    z.object({ type: z.literal('event'), run: number(0), event }),
    z.object({
      type: z.literal('end'),
      run: number(0),
      outcome: unlessUnset(z.enum(['won', 'lost'], 'must be "won" or "lost"')),
      score: unlessUnset(number()),
    }),
    z.object({ type: z.literal('bye') }),
  ],
  'must be "ready", "event" or "end"',
);

const hello = z.object({ type: z.literal('hello'), version: number(0), id: text() });

const jsonIn = (data: unknown): unknown =>
  typeof data === 'string' && data.length <= LONGEST_MESSAGE
    ? attempt((): unknown => JSON.parse(data))[1]
    : undefined;

export const helloIn = (data: unknown): Hello | undefined => hello.safeParse(jsonIn(data)).data;

/** Or else why it is ignored. */
export function messageIn(data: unknown): GameMessage | string {
  const json = jsonIn(data);
  if (!json || typeof json !== 'object')
    return `it is not a JSON object of up to ${LONGEST_MESSAGE} characters`;
  const result = message.safeParse(json);
  if (result.success) return result.data as GameMessage;
  const { path, message: fault } = result.error.issues[0]!;
  return `its "${String(path.at(-1) ?? 'type')}" ${fault}`;
}
