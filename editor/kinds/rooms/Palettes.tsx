// What the tools put down: a tile, or a type of marker.

import { ArrowUpRight, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { own as ownAt } from '../../../content/data/address.ts';
import type { RoomLook } from '../../../content/fields/look.ts';
import type { Tile } from '../../../content/kinds/tiles/schema.ts';
import { FLOOR, WALL } from '../../../content/kinds/tiles/symbols.ts';
import { OUTSIDE } from '../../../content/math/grid.ts';
import { chooseTool, toolState } from '../../canvas/tool-host.ts';
import type { EditorDocument } from '../../document/document.ts';
import { Row } from '../../inspector/FieldRow.tsx';
import { Section } from '../../inspector/Section.tsx';
import { IconButton, Tip } from '../../ui/buttons.tsx';
import { useDocument, useEditor, useView } from '../../ui/editor-context.ts';
import { makeItem } from '../../ui/kind-editor.ts';
import { firstFree } from '../../ui/lists.ts';
import { NumberInput } from '../../ui/NumberInput.tsx';
import { MOST_BRUSH } from './actions.ts';
import { holdToPaint, kitState, roomTool } from './kit.ts';
import { markerLook, markerTypesIn, ownMarkerItems } from './marker-types.ts';
import { TilePicture } from './RoomPicture.tsx';
import { markerTool } from './tools/place.ts';

const BUILT_IN = [
  { symbol: FLOOR, label: 'Floor', help: 'Where the ball rolls.' },
  { symbol: WALL, label: 'Wall', help: "In the zone's look." },
  { symbol: OUTSIDE, label: 'Outside', help: 'Cuts the room to any shape. A wall grows along the cut.' },
];

function Choice({
  label,
  help,
  isHeld,
  choose,
  children,
}: {
  label: string;
  help: string;
  isHeld: boolean;
  choose: () => void;
  children: ReactNode;
}) {
  return (
    <Tip text={help} side="left">
      <button type="button" aria-pressed={isHeld} onClick={choose}>
        <span>{children}</span>
        <small>{label}</small>
      </button>
    </Tip>
  );
}

export const TilePalette = memo(function TilePalette({ look }: { look: RoomLook }) {
  const editor = useEditor();
  const { document } = editor;
  const tiles = useDocument(({ project }) => project.items.tiles);
  const { symbol: heldSymbol, brushSize, decor } = useView(kitState);
  const held = decor ? undefined : heldSymbol;
  const own = Object.entries(tiles).map(
    ([id, { name, symbol, solid, bounce, friction, damage, chance }]) => ({
      symbol,
      address: `tiles/${id}`,
      label: name || id,
      help: [
        solid ? 'Solid' : 'Floor',
        solid && bounce !== 1 && `bounce × ${bounce}`,
        !solid && friction !== 1 && `friction × ${friction}`,
        damage > 0 && `damage ${damage}`,
        chance < 100 && `there in ${chance}% of runs`,
      ]
        .filter(Boolean)
        .join(', '),
    }),
  );
  const heldTile = own.find(({ symbol }) => symbol === held);

  function addTile(): void {
    makeItem(editor, 'tiles', ({ address, edits }) => {
      if (document.tryCommit('New tile', edits, { address, selection: [] }))
        holdToPaint(document, { symbol: (edits[address] as Tile).symbol });
    });
  }

  const aside = (
    <>
      {heldTile && (
        <IconButton
          icon={ArrowUpRight}
          label={`Open ${heldTile.label}`}
          onClick={() => document.open(heldTile.address)}
        />
      )}
      <IconButton icon={Plus} label="New tile" onClick={addTile} />
    </>
  );
  return (
    <Section title="Tiles" aside={aside}>
      <div className="swatches">
        {[...BUILT_IN, ...own].map(({ symbol, label, help }, index) => (
          <Choice
            key={index}
            label={label}
            help={help}
            isHeld={symbol === held}
            choose={() => holdToPaint(document, { symbol })}
          >
            <TilePicture cells={symbol.repeat(2)} look={look} cell={56} />
          </Choice>
        ))}
      </div>
      <Row label="Brush" help="The side of the brush, the line and the eraser. [ and ] change it too.">
        <NumberInput
          label="Brush size"
          value={brushSize}
          range={{ min: 1, max: MOST_BRUSH, unit: 'cells', whole: true }}
          onChange={(size) => document.view(kitState).setState({ brushSize: size })}
        />
      </Row>
    </Section>
  );
});

function holdMarker(document: EditorDocument, type: string, item?: string): void {
  document
    .view(kitState)
    .setState({ marker: { type, chance: 100, ...(item && { item }) }, decor: undefined });
  chooseTool(document, markerTool.id);
}

export const MarkerPalette = memo(function MarkerPalette() {
  const editor = useEditor();
  const { document } = editor;
  const ownItems = useDocument(useShallow(({ project }) => ownMarkerItems(project)));
  const types = useDocument(useShallow(({ project }) => markerTypesIn(project.items.rooms)));
  const held = useView(kitState, ({ marker }) => marker.type);
  const isPlacing = useView(toolState, (state) => roomTool(state) === markerTool);
  const addType = () => holdMarker(document, firstFree('marker-', types));
  return (
    <Section title="Markers" aside={<IconButton icon={Plus} label="New type of marker" onClick={addType} />}>
      <div className="swatches narrow">
        {[...new Set([...types, ...Object.keys(ownItems), held])].map((type) => {
          const item = ownAt(ownItems, type);
          const { icon: Icon, label, color } = markerLook(type, editor, item);
          return (
            <Choice
              key={type}
              label={type}
              help={`${label}: click, and then click a cell`}
              isHeld={isPlacing && type === held}
              choose={() => holdMarker(document, type, item)}
            >
              <Icon color={color} />
            </Choice>
          );
        })}
      </div>
    </Section>
  );
});
