// Frames of which one is picked by weight.

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { percentText } from '../../../content/data/words.ts';
import type { DecorCell } from '../../../content/kinds/rooms/decor.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { totalWeight } from '../../../content/math/rng.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { StampPicture } from './StampPicture.tsx';

const WEIGHT = { min: 0, max: 100_000, unit: '', whole: true };

export interface VariantListProps<Variant> {
  sprite: Sprite | undefined;
  variants: Variant[];
  cellsOf: (variant: Variant) => DecorCell[];
  onChange: (label: string, variants: Variant[]) => void;
  /** More fields of one. */
  more?: (at: number) => ReactNode;
}

export function VariantList<Variant extends { weight: number }>({
  sprite,
  variants,
  cellsOf,
  onChange,
  more,
}: VariantListProps<Variant>) {
  const total = totalWeight(variants) || 1;
  return variants.map((variant, at) => (
    <div key={at} role="group" aria-label={`Variant ${at + 1}`}>
      <div className="variant">
        <StampPicture sprite={sprite} cells={cellsOf(variant)} />
        <NumberInput
          label="Weight"
          help="Its chance against the others."
          value={variant.weight}
          range={WEIGHT}
          suffix={`weight · ${percentText(variant.weight / total, 0)}`}
          onChange={(weight) => onChange('Change a weight', variants.with(at, { ...variant, weight }))}
        />
        <IconButton
          icon={X}
          label="Remove the variant"
          onClick={() => onChange('Remove a variant', variants.toSpliced(at, 1))}
        />
      </div>
      {more?.(at)}
    </div>
  ));
}
