// An item of an own kind: a canvas for its points and distances, its curves at a size to draw on, and its neighbours.

import { useState } from 'react';
import { Layer } from 'react-konva';
import { useShallow } from 'zustand/shallow';
import { type Address, splitAddress } from '../../../content/data/address.ts';
import { valueAt } from '../../../content/data/path.ts';
import { usableFields } from '../../../content/kinds/kinds/schema.ts';
import { spriteSize } from '../../../content/kinds/sprites/frames.ts';
import type { Sprite } from '../../../content/kinds/sprites/schema.ts';
import { type Box, type Point } from '../../../content/math/vector.ts';
import { itemAt, nameAt } from '../../../content/pack/content.ts';
import { referencesIn } from '../../../content/pack/references.ts';
import { contentOf, manifestOf, type Project } from '../../../content/project/project.ts';
import { Canvas, useCamera } from '../../canvas/Canvas.tsx';
import { Drawing } from '../../canvas/Drawing.tsx';
import { fieldHandles, isInPixels } from '../../canvas/field-handles.ts';
import { FieldHandles, USUAL_CELL } from '../../canvas/FieldHandles.tsx';
import { usersOf } from '../../document/item-edits.ts';
import { CURVE_HINT } from '../../inspector/CurveControl.tsx';
import { DeclaredField } from '../../inspector/DeclaredField.tsx';
import { COLORS } from '../../ui/colors.ts';
import { useDocument, useEditor } from '../../ui/editor-context.ts';
import { editorAt, type ItemProps } from '../../ui/kind-editor.ts';
import { useHint } from '../../ui/notices.tsx';
import { SpriteImage } from '../sprites/SpriteImage.tsx';
import { iconOf } from './icons.ts';

/** The canvas shows at least this far from the item, in px. */
const LEAST_REACH = 60;
const MOST_CURVES = 2;
const MOST_CHIPS = 24;

const usedBy = (project: Project, address: Address) =>
  referencesIn(itemAt(project.items, address)!, project.kinds, address, manifestOf(project).customFields);

/** The first that it refers to. */
function spriteFor(project: Project, address: Address): Sprite | undefined {
  const found = usedBy(project, address).find(({ to }) => to.startsWith('sprites/'));
  return found && (itemAt(contentOf(project), found.to) as Sprite | undefined);
}

/** Its sprite, or else its kind's icon, in its first colour. */
export function OwnThumbnail({ address }: Pick<ItemProps, 'address'>) {
  const sprite = useDocument(({ project }) => spriteFor(project, address));
  const declaration = useDocument(({ project }) => project.items.kinds[splitAddress(address).kind]!);
  const key = declaration.fields.find(({ type, isList }) => type === 'color' && !isList)?.key ?? '';
  const color = useDocument(({ project }) => valueAt(itemAt(project.items, address), [key]));
  const look = { Icon: iconOf(declaration) };
  return sprite ? (
    <SpriteImage sprite={sprite} />
  ) : (
    <look.Icon className="own-icon" style={typeof color === 'string' ? { color } : undefined} />
  );
}

/** Around the item, which stands at 0, 0. */
function reachOf(project: Project, address: Address): Box {
  const corners = fieldHandles(project, address).flatMap((handle): Point[] => {
    const { value } = handle;
    const factor = isInPixels(handle) ? 1 : USUAL_CELL;
    const points =
      typeof value === 'number'
        ? [
            { x: value, y: value },
            { x: -value, y: -value },
          ]
        : [value];
    return points.map(({ x, y }) => ({ x: x * factor, y: y * factor }));
  });
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    Math.min(-LEAST_REACH, ...corners.map((each) => each[axis])),
  ) as [number, number];
  const most = (axis: 'x' | 'y') => Math.max(LEAST_REACH, ...corners.map((each) => each[axis]));
  return { x, y, width: most('x') - x, height: most('y') - y };
}

function ItemAtOrigin({ address }: { address: Address }) {
  const camera = useCamera();
  const sprite = useDocument(({ project }) => spriteFor(project, address));
  const size = sprite && spriteSize(sprite);
  const box = size
    ? { width: size.width * camera.zoom, height: size.height * camera.zoom }
    : { width: 36, height: 36 };
  return (
    <div className="own-figure on-field" style={{ left: camera.x, top: camera.y, ...box }}>
      <OwnThumbnail address={address} />
    </div>
  );
}

function Plane({ address }: { address: Address }) {
  const { document } = useEditor();
  // The view keeps still while a handle is dragged.
  const [reach] = useState(() => reachOf(document.state.project, address));
  const far = 20 * Math.max(reach.width, reach.height);
  const overlay = (
    <>
      <ItemAtOrigin address={address} />
      <FieldHandles address={address} />
    </>
  );
  return (
    <Canvas label="Item canvas" world={reach} overlay={overlay}>
      <Layer listening={false}>
        <Drawing
          draw={(pen) => {
            pen.line({ x: -far, y: 0 }, { x: far, y: 0 }, { stroke: COLORS.line });
            pen.line({ x: 0, y: -far }, { x: 0, y: far }, { stroke: COLORS.line });
          }}
        />
      </Layer>
    </Canvas>
  );
}

/** Buttons that open items. */
export function ItemChips({ title, addresses }: { title: string; addresses: readonly Address[] }) {
  const editor = useEditor();
  const items = useDocument(({ project }) => project.items);
  if (addresses.length === 0) return null;
  return (
    <div className="chips presets" role="group" aria-label={title}>
      <span className="note">{title}</span>
      {addresses.slice(0, MOST_CHIPS).map((address) => {
        const kind = editorAt(editor, address);
        return (
          <button
            key={address}
            type="button"
            className="button"
            onClick={() => editor.document.open(address)}
          >
            {kind && <kind.icon />} {nameAt(items, address)}
          </button>
        );
      })}
      {addresses.length > MOST_CHIPS && (
        <span className="note">and {addresses.length - MOST_CHIPS} more</span>
      )}
    </div>
  );
}

/** As a game's code writes it. */
export const readAs = (...keys: string[]): string =>
  `pack.own${keys.map((key) => (/^[a-z]\w*$/.test(key) ? `.${key}` : `['${key}']`)).join('')}`;

function Card({ address, id }: ItemProps) {
  const uses = useDocument(
    useShallow(({ project }) =>
      [...new Set(usedBy(project, address).map(({ to }) => to))].filter((to) => itemAt(project.items, to)),
    ),
  );
  const users = useDocument(useShallow(({ project }) => usersOf(project, address).map(({ from }) => from)));
  return (
    <div className="showcase">
      <div className="sprite-stage small on-field">
        <OwnThumbnail address={address} />
      </div>
      <p className="note">
        Your game reads it as <code>{readAs(splitAddress(address).kind, id)}</code>. A table can give it, and
        a marker can place it.
      </p>
      <ItemChips title="Uses" addresses={uses} />
      <ItemChips title="Used in" addresses={users} />
    </div>
  );
}

export function OwnView({ address, id }: ItemProps) {
  const declaration = useDocument(({ project }) => project.items.kinds[splitAddress(address).kind]!);
  const hasHandles = useDocument(({ project }) => fieldHandles(project, address).length > 0);
  const curves = usableFields(declaration)
    .filter(({ type, isList }) => type === 'curve' && !isList)
    .slice(0, MOST_CURVES);
  useHint(
    [hasHandles && 'Drag a point or a distance', curves[0] && CURVE_HINT].filter(Boolean).join(' · ') ||
      'Its fields are at the right',
  );
  return (
    <div key={address} className="own-view">
      {hasHandles ? <Plane address={address} /> : <Card address={address} id={id} />}
      {curves[0] && (
        <div className="own-curves">
          {curves.map(({ key }) => (
            <DeclaredField key={key} address={address} path={[key]} />
          ))}
        </div>
      )}
    </div>
  );
}
