import { Grid2x2, Plus, Trash2 } from 'lucide-react';
import { counted } from '../../../content/data/words.ts';
import { spriteGrid } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { images } from '../../../runtime/browser/sprite-images.ts';
import { chooseTool, toolState } from '../../canvas/tool-host.ts';
import { newItem, SPARE_SYMBOLS, usersOf } from '../../document/item-edits.ts';
import { FieldProblems, FieldRow, Row } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { MediaFile } from '../../inspector/MediaFile.tsx';
import { Section } from '../../inspector/Section.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { SERIES } from '../../ui/colors.ts';
import { useContent, useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import { UnlessHidden } from '../../ui/hidden.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { SizeInputs } from '../../ui/NumberInput.tsx';
import { useDecodedImages } from '../../ui/Picture.tsx';
import { Animations } from './Animations.tsx';
import { GridRows } from './GridRows.tsx';
import { CLEAR, pencilTool, pixelKitState, resizeSprite } from './pixel-tools.ts';
import { filledSheet, layoutOfShape, slicedForLayout } from './slicing.ts';

const SIDES = { min: 1, max: 256, unit: '', whole: true };

function Slicing({ address, id }: ItemProps) {
  const { document } = useEditor();
  const image = useContent().sprites[id]!.image!;
  useDecodedImages();
  const sheet = images.get(image);
  function sliceByGrid(): void {
    const sprite = document.state.project.items.sprites[id]!;
    const next = { ...sprite, image: { ...sprite.image!, cells: [] } };
    document.commit('Slice by a grid', { [address]: sheet ? filledSheet(next, sprite, sheet) : next });
  }
  /** A sheet that is in use, or that has been sliced in two directions, stays as it is. */
  function makeTileset(): void {
    const { project } = document.state;
    const sprite = project.items.sprites[id]!;
    const layout = layoutOfShape(sheet!, 'dual-16');
    const isUncut = image.height === sheet!.height && usersOf(project, address).length === 0;
    const made = newItem(project, 'tilesets', sprite.name || id, { sprite: id, layout });
    document.commit(
      'New tileset',
      { ...(isUncut && { [address]: slicedForLayout(sprite, sheet!, layout) }), [made.address]: made.item },
      { address: made.address, selection: [] },
    );
  }
  return (
    <Section title="Slicing">
      {image.cells.length > 0 ? (
        <div className="with-button">
          <span className="note grow">{counted(image.cells.length, 'frame')}, as Aseprite gave them</span>
          <button type="button" className="button small" onClick={sliceByGrid}>
            Use a grid
          </button>
        </div>
      ) : (
        <>
          <GridRows id={id} />
          <FieldRow address={address} path={['image', 'count']} />
          <p className="note">Or drop the JSON that Aseprite wrote with the sheet.</p>
        </>
      )}
      <FieldRow address={address} path={['image', 'smooth']} />
      <button type="button" className="button wide" disabled={!sheet} onClick={makeTileset}>
        <Grid2x2 /> Make a tileset of it
      </button>
    </Section>
  );
}

function Palette({ address, sprite }: { address: string; sprite: Sprite }) {
  const { document } = useEditor();
  const { palette } = sprite;
  const index = useView(pixelKitState, ({ symbol }) =>
    Math.max(
      0,
      palette.findIndex((entry) => entry.symbol === symbol),
    ),
  );
  const held = palette[index];
  const spare = SPARE_SYMBOLS.find((each) => palette.every(({ symbol }) => symbol !== each));
  function hold(symbol: string): void {
    document.view(pixelKitState).setState({ symbol });
    if (!['pixel-line', 'pixel-fill'].includes(document.view(toolState).getState().toolId))
      chooseTool(document, pencilTool.id);
  }
  function add(): void {
    const isAdded = document.tryCommit('Add a colour', {
      [address]: {
        ...sprite,
        palette: [...palette, { symbol: spare, color: SERIES[palette.length % SERIES.length] }],
      },
    });
    if (isAdded) hold(spare!);
  }
  const remove = () =>
    document.commit('Delete a colour', {
      [address]: {
        ...sprite,
        palette: palette.toSpliced(index, 1),
        frames: sprite.frames.map((frame) => ({
          ...frame,
          rows: frame.rows.map((row) => row.replaceAll(held!.symbol, CLEAR)),
        })),
      },
    });
  const aside = (
    <>
      <IconButton
        icon={Trash2}
        label="Delete the colour, with its pixels"
        disabled={!held}
        onClick={remove}
      />
      <IconButton icon={Plus} label="Add a colour" disabled={!spare} onClick={add} />
    </>
  );
  return (
    <Section title="Palette" aside={aside}>
      <div className="colors">
        {palette.map(({ symbol, color }, at) => (
          <button
            key={at}
            type="button"
            aria-label={`Colour ${at + 1}`}
            aria-pressed={at === index}
            style={{ background: color }}
            onClick={() => hold(symbol)}
          />
        ))}
      </div>
      {held && <FieldRow address={address} path={['palette', index, 'color']} />}
      {sprite.frames.map((_, frame) => (
        <FieldProblems key={frame} address={address} path={['frames', frame, 'rows']} />
      ))}
    </Section>
  );
}

export function SpriteInspector(props: ItemProps) {
  const { address, id } = props;
  const { document } = useEditor();
  const sprite = useDocument(({ project }) => project.items.sprites[id]!);
  const frame = useView(pixelKitState, (kit) => Math.min(kit.frame, sprite.frames.length - 1));
  return (
    <>
      <div className="section lead">
        <MediaFile address={address} />
        {!sprite.image && (
          <Row label="Size" help="In its own pixels. It is cut or filled out at the right and the bottom.">
            <SizeInputs
              of="Sprite"
              size={spriteGrid(sprite)}
              range={SIDES}
              onChange={(size) => resizeSprite(document, address, size)}
            />
          </Row>
        )}
        <Rows address={address} keys={['scale', 'framesPerSecond', 'pivot']} />
      </div>
      {sprite.image ? (
        <Slicing {...props} />
      ) : (
        <>
          <UnlessHidden address={address} field="palette">
            <Palette address={address} sprite={sprite} />
          </UnlessHidden>
          <Section title="The frame as text" unfolded={false}>
            <FieldRow address={address} path={['frames', frame, 'rows']} />
          </Section>
        </>
      )}
      <UnlessHidden address={address} field="animations">
        <Animations address={address} sprite={sprite} />
      </UnlessHidden>
    </>
  );
}
