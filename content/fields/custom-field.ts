// What a project declares for its own game. The values lie in each item's or marker's `custom`.
import type * as z from 'zod/mini';
import { choice, flag, group, number, tags, text, textLike } from './fields.ts';

export const keyText = () =>
  textLike(/^(?!constructor$)[A-Za-z]\w{0,63}$/, 'a letter, and then letters, digits or _');

export const customFieldSchema = group(
  {
    on: text('enemies'),
    marker: text(''),
    key: keyText(),
    label: text(''),
    type: choice('number', 'text', 'flag', 'choice', 'color', 'reference'),
    isList: flag(),
    min: number(0, -1e9, 1e9),
    max: number(100, -1e9, 1e9),
    whole: flag(),
    unit: text(''),
    options: tags(),
    kind: text(''),
  },
  'line',
);

export const customStatSchema = group(
  { key: keyText(), label: text(''), base: number(1, -1e9, 1e9) },
  'line',
);

export type CustomField = z.output<typeof customFieldSchema>;
export type CustomStat = z.output<typeof customStatSchema>;
