import './tilesets.css';
import { useMemo } from 'react';
import { own } from '../../../content/data/address.ts';
import { cursorActions } from '../../canvas/key-cursor.tsx';
import { useDocument } from '../../ui/editor-context.ts';
import { newTestBed, type ItemProps, type KindParts } from '../../ui/kind-editor.ts';
import { newRoom } from '../rooms/new-room.ts';
import { TilePicture } from '../rooms/RoomPicture.tsx';
import { isImage } from '../sprites/image-files.ts';
import { ruleClipboard, tilesetActions } from './actions.ts';
import { sampleRows, useLookWith } from './Scratch.tsx';
import { takeSheet } from './sheet-files.ts';
import { SheetControls, SheetPanel } from './SheetPanel.tsx';
import { TilesetInspector } from './TilesetInspector.tsx';
import { TilesetView } from './TilesetView.tsx';

function Thumbnail({ id }: ItemProps) {
  const corner = useDocument(({ project }) =>
    sampleRows(project.items.tilesets[id]!)
      .slice(1, 6)
      .map((row) => row.slice(2, 7))
      .join('\n'),
  );
  const zone = useLookWith(id);
  const look = useMemo(() => ({ ...zone, tilesets: [{ tileset: id }] }), [zone, id]);
  return <TilePicture cells={corner} look={look} cell={12} />;
}

export const tilesetEditor: KindParts = {
  testBed(project, id) {
    const ruleGroups = own(project.items.tilesets, id)!.groups.flatMap(({ name, isOptional }) =>
      isOptional ? name : [],
    );
    // With no weight, no dungeon picks it.
    const room = {
      ...newRoom(),
      weight: 0,
      tilesets: [{ tileset: id }],
      ...(ruleGroups[0] && { ruleGroups }),
    };
    return newTestBed(project, 'rooms', 'Test room', room);
  },
  Thumbnail,
  View: TilesetView,
  Inspector: TilesetInspector,
  dock: { label: 'Frames', Panel: SheetPanel, Controls: SheetControls, height: 220 },
  actions: [...tilesetActions, ...cursorActions],
  clipboard: ruleClipboard,
  acceptFile(editor, file) {
    if (isImage(file)) void takeSheet(editor, file);
    return isImage(file);
  },
};
