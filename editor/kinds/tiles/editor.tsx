import { counted } from '../../../content/data/words.ts';
import { homeDungeon } from '../../../content/kinds/dungeons/home.ts';
import { isSymbolFree, repainted, roomsWith } from '../../../content/kinds/tiles/symbols.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { lineCells, withSymbols } from '../../canvas/cells.ts';
import { SPARE_SYMBOLS } from '../../document/item-edits.ts';
import { TextControl } from '../../inspector/controls.tsx';
import { FieldProblems, Row } from '../../inspector/FieldRow.tsx';
import { keysAt, Rows } from '../../inspector/Fields.tsx';
import { useField } from '../../inspector/use-field.ts';
import { playTarget } from '../../playtest/playtest.ts';
import { nextColor } from '../../ui/colors.ts';
import { useContent, useEditor, useKinds } from '../../ui/editor-context.ts';
import { UnlessHidden } from '../../ui/hidden.ts';
import { newTestBed, type ItemProps, type KindParts } from '../../ui/kind-editor.ts';
import { notify } from '../../ui/notices.tsx';
import { newRoom } from '../rooms/new-room.ts';
import { TilePicture } from '../rooms/RoomPicture.tsx';
import { isImage } from '../sprites/image-files.ts';
import { takeSheet, withTileImage } from '../tilesets/sheet-files.ts';
import { Variants } from './Variants.tsx';

const SAMPLE = ['#######', '#.....#', '#.@@@.#', '#.@@@.#', '#.....#', '#######'].join('\n');
const MOST_LISTED = 12;

function Thumbnail({ id }: ItemProps) {
  const content = useContent();
  return <TilePicture cells={content.tiles[id]!.symbol} look={homeDungeon(content).zones[0]!} cell={48} />;
}

function View({ id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const { symbol } = content.tiles[id]!;
  const users = roomsWith(content, symbol);
  return (
    <div className="showcase">
      <div className="sprite-stage">
        <TilePicture
          cells={SAMPLE.replaceAll('@', () => symbol)}
          look={homeDungeon(content).zones[0]!}
          cell={104}
        />
      </div>
      <p className="note">
        {users.length > 0
          ? `Painted in ${counted(users.length, 'room')}.`
          : 'No room has it yet. Paint with it in any room, or play-test it now.'}
      </p>
      <div className="chips">
        {users.slice(0, MOST_LISTED).map((room) => (
          <button
            key={room}
            type="button"
            className="button small"
            onClick={() => document.open(`rooms/${room}`)}
          >
            {nameAt(content, `rooms/${room}`)}
          </button>
        ))}
      </div>
    </div>
  );
}

/** A new symbol is written into every room that has the tile. */
function Inspector({ address, id }: ItemProps) {
  const kinds = useKinds();
  const { document } = useEditor();
  const field = useField({ address, path: ['symbol'] });
  function set(symbol: unknown): void {
    const { items } = document.state.project;
    const [owner] =
      Object.entries(items.tiles).find(([other, tile]) => other !== id && tile.symbol === symbol) ?? [];
    if (owner) return notify(`That is already the symbol of ${nameAt(items, `tiles/${owner}`)}.`);
    // Cells stay with the other tile when two share a symbol, as a copy and its original can.
    const isShared = Object.values(items.tiles).filter((tile) => tile.symbol === field.value).length > 1;
    document.commit(field.stepLabel, {
      ...(!isShared && repainted(items, id, symbol as string)),
      ...field.editor()(symbol),
    });
  }
  return (
    <>
      <div className="section lead">
        <UnlessHidden address={address} field="symbol">
          <Row label={field.label} help={field.help}>
            <TextControl state={{ ...field, set }} />
          </Row>
        </UnlessHidden>
        <FieldProblems address={address} path={['symbol']} />
        <Rows address={address} keys={keysAt(kinds, address).filter((key) => key !== 'symbol')} />
      </div>
      <Variants address={address} id={id} />
    </>
  );
}

export const tileEditor: KindParts = {
  acceptFile(editor, file) {
    if (isImage(file)) void takeSheet(editor, file, withTileImage);
    return isImage(file);
  },
  create: ({ items }) => ({
    solid: true,
    color: nextColor(items.tiles),
    symbol: SPARE_SYMBOLS.find((each) => isSymbolFree(items, each)),
  }),
  testBed(project, id, catalogue) {
    const { symbol } = project.items.tiles[id]!;
    const [painted] = roomsWith(project.items, symbol);
    if (painted) return { play: playTarget(project, `rooms/${painted}`, catalogue)!, edits: {} };
    const room = newRoom();
    const rows = withSymbols(room.rows, lineCells({ x: 5, y: 8 }, { x: 9, y: 8 }), () => symbol);
    // With no weight, no dungeon picks it.
    return newTestBed(project, 'rooms', 'Test room', { ...room, rows, weight: 0 });
  },
  Thumbnail,
  View,
  Inspector,
};
