import { Plus } from 'lucide-react';
import { useState } from 'react';
import { own } from '../../../content/data/address.ts';
import { frameCount } from '../../../content/kinds/sprites/frames.ts';
import type { Box } from '../../../content/math/vector.ts';
import { FieldProblems } from '../../inspector/FieldRow.tsx';
import { Section } from '../../inspector/Section.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { SheetGrid } from '../sprites/SheetGrid.tsx';
import { framesIn, gridOfSheet } from '../sprites/slicing.ts';
import { loneFrame } from '../sprites/StampPicture.tsx';
import { VariantList } from '../sprites/VariantList.tsx';

/** The frames of a tile's sprite, of which each cell shows one. */
export function Variants({ address, id }: ItemProps) {
  const { document } = useEditor();
  const { tiles, sprites } = useContent();
  const { variants = [], ...tile } = tiles[id]!;
  const sprite = own(sprites, tile.sprite);
  const [block, setBlock] = useState<Box>();
  if (!sprite || (frameCount(sprite) < 2 && !variants[0])) return null;
  const change = (label: string, next: typeof variants) =>
    document.tryCommit(label, { [address]: next[0] ? { ...tile, variants: next } : tile });
  function add(): void {
    const frames = framesIn(sprite!, block ?? { x: 0, y: 0, ...gridOfSheet(sprite!) });
    change('Add variants', [...variants, ...frames.map(({ frame }) => ({ frame, weight: 1 }))]);
  }
  return (
    <Section
      title="Variants"
      aside={
        <IconButton
          icon={Plus}
          label={block ? 'Add the chosen frames' : 'Add all the frames'}
          onClick={add}
        />
      }
    >
      {!variants[0] && (
        <p className="note">The sprite plays. Add frames, and each cell shows one of them instead.</p>
      )}
      <div className="sheet-scroll">
        <SheetGrid sprite={sprite} held={block} side="28px" onHold={setBlock} onUse={add} />
      </div>
      <FieldProblems address={address} path={['variants']} isWithin />
      <VariantList sprite={sprite} variants={variants} cellsOf={loneFrame} onChange={change} />
    </Section>
  );
}
