// Several items at once. The open item is always one of them.

import { useShallow } from 'zustand/shallow';
import type { Address } from '../../content/data/address.ts';
import { valueIn } from '../document/change.ts';
import { type EditorDocument, viewState } from '../document/document.ts';
import { useDocument, useEditor, useView } from './editor-context.ts';

export const pickedState = viewState<ReadonlySet<Address>>(() => new Set());

/** With nothing picked, it is the open item alone. */
export function pickedIn(document: EditorDocument): Address[] {
  const { project, place } = document.state;
  const picked = document.view(pickedState).getState();
  return picked.has(place.address)
    ? [...picked].filter((address) => valueIn(project, address))
    : [place.address];
}

export function pick(document: EditorDocument, addresses: readonly Address[], open = addresses[0]!): void {
  if (open !== document.state.place.address) document.open(open);
  document.view(pickedState).setState(new Set(addresses.length > 1 ? addresses : []), true);
}

/** Going to another item, or to a place within one, lets the rest go. Gives the way to stop. */
export const dropPicksOnLeaving = (document: EditorDocument): (() => void) =>
  document.store.subscribe(({ place }, previous) => {
    const picked = document.view(pickedState).getState();
    const isWithin = place.selection.length > 0 && place.selection !== previous.place.selection;
    if (picked.size > 0 && (isWithin || !picked.has(place.address)))
      document.view(pickedState).setState(new Set(), true);
  });

export function usePicked(): Address[] {
  const { document } = useEditor();
  useView(pickedState);
  return useDocument(useShallow(() => pickedIn(document)));
}
