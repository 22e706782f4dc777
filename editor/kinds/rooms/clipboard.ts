// The clipboard holds a piece as the text of a room's file, with the tiles that it uses, so it reaches other projects whole.

import { own } from '../../../content/data/address.ts';
import { errorAt, isError, PackError } from '../../../content/data/problem.ts';
import { counted } from '../../../content/data/words.ts';
import { tilesBySymbol } from '../../../content/kinds/rooms/reach.ts';
import type { DecorLayer, Room } from '../../../content/kinds/rooms/schema.ts';
import type { Layout } from '../../../content/kinds/rooms/shape.ts';
import type { Tile } from '../../../content/kinds/tiles/schema.ts';
import { sizeOf } from '../../../content/math/grid.ts';
import { isRecord } from '../../../content/math/hash.ts';
import { ORIGIN, type Point } from '../../../content/math/vector.ts';
import { itemAt } from '../../../content/pack/content.ts';
import { FORMAT_VERSION, migrationFrom } from '../../../content/pack/migrate.ts';
import { readItem } from '../../../content/pack/validate.ts';
import type { Project } from '../../../content/project/project.ts';
import { recordIn } from '../../actions/edit-open-item.ts';
import { holds } from '../../canvas/cells.ts';
import { chooseTool } from '../../canvas/tool-host.ts';
import type { Edits } from '../../document/change.ts';
import { freeName, SPARE_SYMBOLS } from '../../document/item-edits.ts';
import type { KindEditor } from '../../ui/kind-editor.ts';
import { notify } from '../../ui/notices.tsx';
import { deleteSelection } from './actions.ts';
import { cursorState, openScene } from './kit.ts';
import { drop, lift } from './tools/pieces.ts';
import { hasSelection, type Piece, type RoomScene } from './tools/scene.ts';
import { selectTool } from './tools/select.ts';

function copyPiece(scene: RoomScene): string {
  const { piece } = lift(scene);
  const symbols = piece.rows.join('');
  const tiles = Object.entries(scene.tiles).filter(([, { symbol }]) => symbols.includes(symbol));
  return JSON.stringify({ formatVersion: FORMAT_VERSION, ...piece, tiles: Object.fromEntries(tiles) });
}

/** Rows of symbols as people draw them in a text editor: two or more, with walls among them. */
function drawnRows(text: string): Record<string, unknown> | undefined {
  const rows = text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((row) => row.trimEnd());
  const drawn = rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1);
  return drawn.length > 1 &&
    drawn.every((row) => /^ *#/.test(row) || !row.includes(' ')) &&
    text.includes('##')
    ? { formatVersion: FORMAT_VERSION, rows: drawn }
    : undefined;
}

/** A tile that this project has under the same id keeps this project's symbol. The others are added. */
function adoptTiles(
  project: Project,
  offered: unknown,
  version: unknown,
): { edits: Edits; symbols: Map<string, string> } {
  const taken = new Set(tilesBySymbol(project.items.tiles).keys());
  const edits: Edits = {};
  const symbols = new Map<string, string>();
  for (const [id, raw] of Object.entries(isRecord(offered) ? offered : {})) {
    const tile = readItem(project.kinds, `tiles/${id}`, raw, migrationFrom(version)).item as Tile | undefined;
    if (!tile) continue;
    const known = own(project.items.tiles, id);
    const symbol = known?.symbol ?? [tile.symbol, ...SPARE_SYMBOLS].find((each) => !taken.has(each));
    if (!symbol)
      throw new PackError([errorAt(`tiles/${id}`, 'symbol', 'is taken, and this project has none to spare')]);
    taken.add(symbol);
    symbols.set(tile.symbol, symbol);
    if (!known) edits[freeName(project, 'tiles', id).address] = { ...tile, symbol };
  }
  return { edits, symbols };
}

/** Nothing if the text is no room or piece of one. Throws a PackError if it is a faulty one. */
export function readPiece(
  project: Project,
  text: string,
): { piece: Piece; newTiles: Edits; unlinked: number; lostLayers: number } | undefined {
  const raw = recordIn(text) ?? drawnRows(text);
  if (!raw || !Array.isArray(raw.rows) || raw.rows.some(isRecord)) return undefined;
  const { item, problems } = readItem(project.kinds, 'rooms/pasted', raw, migrationFrom(raw.formatVersion));
  if (!item) throw new PackError(problems.filter(isError));
  const { rows, markers, doors, decor } = item as Room;
  const { edits, symbols } = adoptTiles(project, raw.tiles, raw.formatVersion);
  const isLost = (address: string | undefined) => address !== undefined && !itemAt(project.items, address);
  const hasSheets = (layer: DecorLayer) =>
    [layer, ...(layer.pictures ?? [])].every(({ sprite }) => !isLost(`sprites/${sprite}`));
  const kept = decor
    .filter(hasSheets)
    .map(({ under, ...layer }) => (under && !isLost(`tilesets/${under}`) ? { ...layer, under } : layer));
  return {
    lostLayers: decor.length - kept.length,
    piece: {
      rows: rows.map((row) => row.replaceAll(/./g, (symbol) => symbols.get(symbol) ?? symbol)),
      markers: markers.map((marker) => (isLost(marker.item) ? { ...marker, item: undefined } : marker)),
      doors,
      ...(kept[0] && { decor: kept }),
    },
    newTiles: edits,
    unlinked: markers.filter((marker) => isLost(marker.item)).length,
  };
}

/** Under the pointer; or else on the selection; or else in the middle. */
function landingOf({ box, size }: RoomScene, piece: Layout, cell: Point | undefined): Point {
  const { width, height } = sizeOf(piece.rows);
  if (cell && holds(size, cell)) return cell;
  return (
    box ?? (width > size.width ? ORIGIN : { x: (size.width - width) >> 1, y: (size.height - height) >> 1 })
  );
}

export const pieceClipboard: KindEditor['clipboard'] = {
  copy({ document }) {
    const scene = openScene(document);
    return hasSelection(scene) ? copyPiece(scene) : undefined;
  },
  cut: (editor) => deleteSelection.run(editor),
  paste({ document }, text) {
    const { project, place } = document.state;
    const read = readPiece(project, text);
    if (!read) return false;
    const { piece, newTiles, unlinked, lostLayers } = read;
    const scene = openScene(document);
    const isStart = ({ type }: { type: string }) => type === 'start';
    const bringsStart = !scene.isArena && piece.markers.some(isStart);
    const under = {
      ...scene.room,
      markers: scene.room.markers.filter((marker) => !(bringsStart && isStart(marker))),
    };
    const { cell } = document.view(cursorState).getState();
    const { item, selection } = drop(scene, { under, piece, at: landingOf(scene, piece, cell) });
    if (!document.tryCommit('Paste', { ...newTiles, [place.address]: item }, { selection })) return true;
    chooseTool(document, selectTool.id);
    const added = Object.keys(newTiles).length;
    // A notice takes the place of the last, so these go together.
    const news = [
      added > 0 && `Added ${counted(added, 'tile')} that the pasted cells use.`,
      lostLayers > 0 &&
        `Left out ${counted(lostLayers, 'layer')} of decoration, whose sheets this project lacks.`,
      unlinked > 0 &&
        `${counted(unlinked, 'marker')} drew from items that this project lacks, and now use the zone's own.`,
    ].filter(Boolean);
    if (news[0]) notify(news.join(' '));
    return true;
  },
};
