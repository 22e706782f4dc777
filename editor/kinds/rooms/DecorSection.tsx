import { ArrowDown, FlipVertical2, Plus, RotateCw, Trash2 } from 'lucide-react';
import { memo } from 'react';
import { own } from '../../../content/data/address.ts';
import type { DecorLayer } from '../../../content/kinds/rooms/schema.ts';
import { frameCount } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import type { Box } from '../../../content/math/vector.ts';
import { contentOf } from '../../../content/project/project.ts';
import { boxAround, cellBox } from '../../canvas/cells.ts';
import type { EditorDocument } from '../../document/document.ts';
import { Section } from '../../inspector/Section.tsx';
import { useField } from '../../inspector/use-field.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import { reordered } from '../../ui/lists.ts';
import { Menu } from '../../ui/menu.tsx';
import { SheetGrid } from '../sprites/SheetGrid.tsx';
import { blockOfFrame, framesIn, gridOfSheet } from '../sprites/slicing.ts';
import { loneFrame, StampPicture } from '../sprites/StampPicture.tsx';
import { DecorLayerRows } from './DecorLayerRows.tsx';
import { holdToPaint, kitState } from './kit.ts';
import type { Kit } from './tools/scene.ts';

const hold = (document: EditorDocument, decor: Kit['decor']) => holdToPaint(document, { decor });

const FrameChoices = memo(function FrameChoices({
  sprite,
  held,
}: {
  sprite: Sprite;
  held: NonNullable<Kit['decor']>;
}) {
  const { document } = useEditor();
  const { frame, mirrored, turns, stamp } = held;
  const { width = 1, height = 1 } = stamp ? boxAround(stamp.map(cellBox)) : {};
  function choose(block: Box): void {
    const cells = framesIn(sprite, block);
    if (cells[0]) hold(document, { ...held, frame: cells[0].frame, stamp: cells[1] && cells });
  }
  return (
    <>
      <div className="sheet-scroll">
        <SheetGrid
          sprite={sprite}
          held={{ ...blockOfFrame(sprite, frame), width, height }}
          side={`clamp(16px, 100cqw / ${gridOfSheet(sprite).width}, 40px)`}
          onHold={choose}
        />
      </div>
      <div className="held-stamp">
        <span style={{ transform: `rotate(${turns * 90}deg) scaleX(${mirrored ? -1 : 1})` }}>
          <StampPicture sprite={sprite} cells={stamp ?? loneFrame(held)} />
        </span>
        <button
          type="button"
          className="button small"
          aria-pressed={mirrored}
          onClick={() => hold(document, { ...held, mirrored: !mirrored })}
        >
          <FlipVertical2 /> Mirror
        </button>
        <button
          type="button"
          className="button small"
          onClick={() => hold(document, { ...held, turns: (turns + 1) % 4 })}
        >
          <RotateCw /> Turn
        </button>
      </div>
      <p className="note">Drag over several frames to paint them as one stamp.</p>
    </>
  );
});

export const DecorSection = memo(function DecorSection({ address }: { address: string }) {
  const { document } = useEditor();
  const { value, editor, field } = useField({ address, path: ['decor'] });
  const layers = value as DecorLayer[];
  const sprites = useDocument(({ project }) => contentOf(project).sprites);
  const held = useView(kitState, ({ decor }) => (decor && layers[decor.layer] ? decor : undefined));
  const sprite = held && own(sprites, layers[held.layer]!.sprite);

  function change(label: string, next: DecorLayer[], layer: number): void {
    if (!document.tryCommit(label, editor()(next))) return;
    if (next[layer]) hold(document, { layer, frame: 0, mirrored: false, turns: 0 });
    else document.view(kitState).setState({ decor: undefined });
  }
  const sheets = () =>
    Object.entries(sprites)
      .sort(([, a], [, b]) => frameCount(b) - frameCount(a))
      .map(([id, { name }]) => ({
        label: name || id,
        choose: () =>
          change(
            'Add a layer',
            [...layers, { name: name || id, sprite: id, isAbove: false, rows: [] }],
            layers.length,
          ),
      }));
  const isFull = layers.length >= (field as { max: number }).max;

  const aside = (
    <>
      {held && (
        <>
          <IconButton
            icon={ArrowDown}
            label="Draw the layer later"
            disabled={held.layer === layers.length - 1}
            onClick={() =>
              change('Move a layer', reordered(layers, held.layer, held.layer + 1), held.layer + 1)
            }
          />
          <IconButton
            icon={Trash2}
            label="Delete the layer"
            onClick={() => change('Delete a layer', layers.toSpliced(held.layer, 1), -1)}
          />
        </>
      )}
      <Menu entries={sheets}>
        <IconButton
          icon={Plus}
          label="Add a layer from a sheet"
          disabled={isFull || Object.keys(sprites).length === 0}
        />
      </Menu>
    </>
  );
  return (
    <Section title="Decoration" aside={aside}>
      {layers.length === 0 && (
        <p className="note">Drop a sheet on the editor, slice it, and paint with it here.</p>
      )}
      <div className="pick-list">
        {layers.map(({ name, sprite: sheet, isAbove }, layer) => (
          <div key={layer} aria-current={layer === held?.layer}>
            <button
              type="button"
              onClick={() => hold(document, { layer, frame: 0, mirrored: false, turns: 0 })}
            >
              <span className="grow">{name || sheet}</span>
              <span className="note">{isAbove ? 'above' : 'below'}</span>
            </button>
          </div>
        ))}
      </div>
      {held && sprite && <FrameChoices sprite={sprite} held={held} />}
      {held && <DecorLayerRows address={address} layer={layers[held.layer]!} held={held} />}
    </Section>
  );
});
