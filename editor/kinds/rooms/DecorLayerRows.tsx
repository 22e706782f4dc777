import { ImagePlus, Trash2 } from 'lucide-react';
import { DECOR_LIMITS } from '../../../content/data/limits.ts';
import type { DecorLayer, DecorPicture } from '../../../content/kinds/rooms/schema.ts';
import { Row } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { type FieldProps, useField } from '../../inspector/use-field.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useEditor } from '../../ui/editor-context.ts';
import { NumberInput, type NumberRange } from '../../ui/NumberInput.tsx';
import { kitState } from './kit.ts';
import type { Kit } from './tools/scene.ts';

/** What each of these means while it is left out. */
const USUAL = { opacity: 100, cellSize: 1, offsetX: 0, offsetY: 0 };

function UsualRow({ usual, ...props }: FieldProps & { usual: number }) {
  const { label, help, field, value, set } = useField(props);
  return (
    <Row label={label} help={help}>
      <NumberInput
        label={label}
        value={(value as number | undefined) ?? usual}
        range={field as NumberRange}
        onChange={(next) => set(next === usual ? undefined : next)}
      />
    </Row>
  );
}

interface LayerProps {
  address: string;
  layer: DecorLayer;
  held: NonNullable<Kit['decor']>;
}

/** One at a time, since an imported layer may have thousands. */
function PictureRows({ address, layer, held }: LayerProps) {
  const { document } = useEditor();
  const path = ['decor', held.layer, 'pictures'];
  const { label, help, editor } = useField({ address, path });
  const pictures = layer.pictures ?? [];
  const index = Math.min(held.picture ?? 0, pictures.length - 1);
  const show = (picture: number) => document.view(kitState).setState({ decor: { ...held, picture } });
  function change(step: string, next: DecorPicture[], shown: number): void {
    if (document.tryCommit(step, editor()(next[0] && next))) show(shown);
  }
  function add(): void {
    const { frame, mirrored, turns } = held;
    const picture = {
      sprite: layer.sprite,
      frame,
      x: 1,
      y: 1,
      width: 2,
      height: 2,
      angle: turns * 90,
      mirrored,
    };
    change('Add a picture', [...pictures, picture], pictures.length);
  }
  return (
    <>
      <Row label={label} help={`${help} Drag one with the Select tool.`}>
        <div className="decor-pictures">
          {pictures[0] ? (
            <NumberInput
              label="Picture"
              value={index + 1}
              range={{ min: 1, max: pictures.length, unit: '', whole: true }}
              suffix={`of ${pictures.length}`}
              onChange={(number) => show(number - 1)}
            />
          ) : (
            <span className="note">None</span>
          )}
          <IconButton
            icon={ImagePlus}
            label="Add the frame as a picture"
            disabled={pictures.length >= DECOR_LIMITS.pictures}
            onClick={add}
          />
          <IconButton
            icon={Trash2}
            label="Delete the picture"
            disabled={!pictures[0]}
            onClick={() => change('Delete a picture', pictures.toSpliced(index, 1), index)}
          />
        </div>
      </Row>
      {pictures[0] && (
        <div className="decor-picture" role="group" aria-label={`Picture ${index + 1}`}>
          <Rows address={address} path={[...path, index]} />
        </div>
      )}
    </>
  );
}

/** The fields of the layer that is held. */
export function DecorLayerRows(props: LayerProps) {
  const { address, held } = props;
  return (
    <>
      <Rows address={address} path={['decor', held.layer]} keys={['name', 'sprite', 'isAbove', 'under']} />
      {Object.entries(USUAL).map(([key, usual]) => (
        <UsualRow key={key} address={address} path={['decor', held.layer, key]} usual={usual} />
      ))}
      <PictureRows {...props} />
    </>
  );
}
