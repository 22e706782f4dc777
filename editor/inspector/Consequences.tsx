// What saving a declaration would do to the values that items hold, shown while it is being edited.

import { ArrowRight, CircleX, TriangleAlert } from 'lucide-react';
import { counted } from '../../content/data/words.ts';
import { isRecord } from '../../content/math/hash.ts';
import { nameAt } from '../../content/pack/content.ts';
import type { Consequence } from '../document/carrier.ts';
import { useEditor } from '../ui/editor-context.ts';

const EXAMPLES = 3;
const LONGEST = 40;

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? value.slice(0, 10).map(inWords).join(', ') : 'none';
  if (isRecord(value))
    return 'min' in value && 'max' in value
      ? `${inWords(value.min)}–${inWords(value.max)}`
      : `(${inWords(Object.values(value))})`;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' ? `“${value}”` : (JSON.stringify(value) ?? 'none');
}

function brief(value: unknown): string {
  const text = inWords(value);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

function sentence({ what, key, values }: Consequence, resetsDefaults: boolean): string {
  const [some, isOne] = [counted(values.length, 'value'), values.length === 1];
  const { before, after } = values[0]!;
  switch (what) {
    case 'deleted':
      return `${some} will be deleted.`;
    case 'unfit':
      return `${some} will not fit. ${isOne ? 'It is' : 'They are'} kept, and listed under Problems to correct.`;
    case 'converted':
      return `${some} will be converted.`;
    case 'moved':
      return `${some} will move to the key ${key}, where your game must now read ${isOne ? 'it' : 'them'}.`;
    case 'covers':
      return `${some} that no field declares will be overwritten under the key ${key}.`;
    case 'follows':
      return `${some} left at the default will go from ${brief(before)} to ${brief(after)}.`;
    case 'stays':
      return `${some} at the old default will ${resetsDefaults ? `go from ${brief(before)} to ${brief(after)}` : `stay ${brief(before)}`}.`;
  }
}

export const isLoss = ({ what }: Consequence): boolean => what === 'deleted' || what === 'covers';

export function Consequences({
  consequences,
  resetsDefaults = false,
}: {
  consequences: Consequence[];
  resetsDefaults?: boolean;
}) {
  const { items } = useEditor().document.state.project;
  if (consequences.length === 0) return null;
  const weight = (each: Consequence) => 2 * Number(isLoss(each)) + Number(each.what === 'unfit');
  return (
    <ul className="uses consequences" aria-label="What saving does" aria-live="polite" tabIndex={0}>
      {consequences
        .toSorted((a, b) => weight(b) - weight(a))
        .map((each, index) => {
          const { what, field, values } = each;
          const examples = values
            .slice(0, EXAMPLES)
            .map(
              ({ address, before, after }) =>
                `${nameAt(items, address)}: ${brief(before)}${what === 'converted' ? ` → ${brief(after)}` : ''}`,
            );
          return (
            <li key={index}>
              {isLoss(each) ? (
                <CircleX className="error" />
              ) : what === 'unfit' ? (
                <TriangleAlert className="warning" />
              ) : (
                <ArrowRight />
              )}
              <span>
                <strong>{field}:</strong> {sentence(each, resetsDefaults)}
                {(weight(each) > 0 || what === 'converted') && (
                  <span className="note">
                    {[
                      ...examples,
                      ...(values.length > EXAMPLES ? [`${values.length - EXAMPLES} more`] : []),
                    ].join(' · ')}
                  </span>
                )}
              </span>
            </li>
          );
        })}
    </ul>
  );
}
