import type { Address } from '../../content/data/address.ts';
import type { Edits } from '../document/change.ts';
import { type EditorDocument, viewState } from '../document/document.ts';

/** The item whose name has the keyboard. */
export const namingState = viewState<{ address: Address | undefined }>(() => ({ address: undefined }));

/** Adds an item, opens it and asks for its name. */
export function addAndName(document: EditorDocument, label: string, address: Address, edits: Edits): void {
  if (document.tryCommit(label, edits, { address, selection: [] }))
    document.view(namingState).setState({ address });
}
