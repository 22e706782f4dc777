import { useMemo } from 'react';
import { own } from '../../../content/data/address.ts';
import {
  type Consequence,
  consequencesOf,
  cycleOf,
  meanPoints,
  stapleOf,
} from '../../../content/kinds/boards/spawn-odds.ts';
import { roundTo } from '../../../content/math/vector.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { useContent, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { PickupImage } from '../pickups/editor.tsx';
import { boardPreviewState } from './BoardView.tsx';

const SHOWN = 40;
/** Of the things that one fruit sets off. The rest are in its tip. */
const MOST_PICTURES = 2;

/** What the next fruit set off, forty at a time, with the preview's place among them. */
export function FruitStrip({ id }: ItemProps) {
  const content = useContent();
  const board = content.boards[id]!;
  const fruit = stapleOf(board);
  const eaten = useView(boardPreviewState, (state) => own(state.eaten, fruit) ?? 0);
  const first = eaten - (eaten % SHOWN);
  const steps = useMemo(
    () => (fruit ? consequencesOf(board, fruit, first + SHOWN).slice(first) : []),
    [board, fruit, first],
  );
  if (!fruit) return null;

  const nameOf = (pickup: string) => nameAt(content, `pickups/${pickup}`);
  const inWords = ({ pickup, count, chance }: Consequence) =>
    `${count} ${nameOf(pickup)}${chance < 100 ? ` (${chance}%)` : ''}`;
  const { length, points } = cycleOf(content, board, fruit);
  const timed = board.rules
    .filter(({ when }) => when === 'timer')
    .reduce((sum, rule) => sum + (60 / rule.seconds) * rule.count * meanPoints(content, rule.pickup), 0);
  return (
    <section className="fruit-strip" aria-label="What fruit sets off">
      <p>
        <span className="note grow">
          What each {nameOf(fruit)} sets off, if all is eaten and no cap is met
        </span>
        <b role="status" aria-label="Points per cycle">
          {points === undefined
            ? 'A loop gives points without end'
            : `${roundTo(points, 100)} points per cycle of ${length}`}
          {timed > 0 && `, and ${roundTo(timed, 10)} a minute on timers`}
        </b>
      </p>
      <ol>
        {steps.map((consequences, index) => {
          const number = first + index + 1;
          const words = `${number}: ${consequences.map(inWords).join(', ') || 'nothing'}`;
          const ordered = consequences.toSorted((a, b) => b.chance - a.chance);
          return (
            <li
              key={number}
              title={words}
              aria-label={words}
              data-eaten={number <= eaten || undefined}
              data-certain={ordered[0]?.chance === 100 || undefined}
            >
              <div>
                {ordered.slice(0, MOST_PICTURES).map(({ pickup, count, chance }, at) => (
                  <span key={at} data-by-chance={chance < 100 || undefined}>
                    <PickupImage id={pickup} />
                    {count > 1 && <i>{count}</i>}
                  </span>
                ))}
              </div>
              {number}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
