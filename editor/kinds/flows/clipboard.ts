import type { Flow } from '../../../content/kinds/flows/schema.ts';
import { FORMAT_VERSION, migrationFrom } from '../../../content/pack/migrate.ts';
import { readItem } from '../../../content/pack/validate.ts';
import { applyResult, recordIn } from '../../actions/edit-open-item.ts';
import type { KindEditor } from '../../ui/kind-editor.ts';
import { deleteSelection } from './actions.ts';
import { addPiece, pieceOf } from './tools/edits.ts';
import { openScene } from './tools/scene.ts';
import { placed } from './tools/tidy.ts';

export const roomsClipboard: KindEditor['clipboard'] = {
  copy({ document }) {
    const { flow, rooms } = openScene(document.state);
    const piece = pieceOf(flow, rooms);
    // A flow's list of rooms is never empty, so side rooms alone go without one.
    const text = JSON.stringify({
      formatVersion: FORMAT_VERSION,
      ...piece,
      rooms: piece.rooms[0] && piece.rooms,
    });
    return rooms.length > 0 ? text : undefined;
  },
  cut: (editor) => deleteSelection.run(editor),
  /** The rooms and links of any flow's text. */
  paste(editor, text) {
    const { project, flow } = openScene(editor.document.state);
    const raw = recordIn(text);
    if (!raw?.links || !(raw.rooms ?? raw.sideRooms)) return false;
    const read = readItem(project.kinds, 'flows/pasted', raw, migrationFrom(raw.formatVersion)).item as
      | Flow
      | undefined;
    if (!read) return false;
    const piece = { ...placed(read), ...(!raw.rooms && { rooms: [] }) };
    applyResult(editor, 'Paste', addPiece(flow, piece));
    return true;
  },
};
