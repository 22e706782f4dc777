// A rule's neighbourhood as a small picture: what each cell must be, or must not be.

import type { RuleCondition } from '../../../content/kinds/tilesets/schema.ts';
import type { Point } from '../../../content/math/vector.ts';
import { cellsIn, sameCell } from '../../canvas/cells.ts';
import { useArtContent } from '../rooms/art-choice.ts';
import { cellKindsOf } from './SymbolChips.tsx';

interface RulePictureProps {
  when: RuleCondition[];
  /** How many cells it shows to each side of the rule's own. */
  reach: number;
  onChoose?: (cell: Point) => void;
}

const placeWords = ({ x, y }: Point): string =>
  [y && `${Math.abs(y)} ${y < 0 ? 'up' : 'down'}`, x && `${Math.abs(x)} ${x < 0 ? 'left' : 'right'}`]
    .filter(Boolean)
    .join(', ') || 'Its own cell';

export function RulePicture({ when, reach, onChoose }: RulePictureProps) {
  const kinds = cellKindsOf(useArtContent().tiles);
  const side = 2 * reach + 1;
  return (
    <span className="rule-picture" style={{ gridTemplateColumns: `repeat(${side}, 1fr)` }}>
      {cellsIn({ x: -reach, y: -reach, width: side, height: side }).map((cell, at) => {
        const demand = when.find((each) => sameCell(each, cell));
        const named = kinds.filter(({ symbol }) => demand?.cells.includes(symbol));
        const stripes = named.map(({ color }, index) => `${color} 0 ${(100 * (index + 1)) / named.length}%`);
        const look = {
          style: named[0] && { background: `linear-gradient(90deg, ${stripes.join()})` },
          'data-own': (!cell.x && !cell.y) || undefined,
          'data-not': demand?.isNot || undefined,
        };
        const asked = named.map(({ name }) => name).join(' or ') || demand?.cells;
        const words = `${placeWords(cell)}: ${demand ? `${demand.isNot ? 'not ' : ''}${asked}` : 'anything'}`;
        return onChoose ? (
          <button
            key={at}
            type="button"
            aria-label={words}
            title={words}
            {...look}
            onClick={() => onChoose(cell)}
          />
        ) : (
          <i key={at} {...look} />
        );
      })}
    </span>
  );
}
