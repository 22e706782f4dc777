// What the shell knows of the sheet. The rest is loaded when it first opens.

import { Table2 } from 'lucide-react';
import { splitAddress } from '../../content/data/address.ts';
import { idsOf, isKindName, type KindName } from '../../content/pack/content.ts';
import { kindAt, type Kinds } from '../../content/project/kind.ts';
import type { Project } from '../../content/project/project.ts';
import { type EditorDocument, viewState } from '../document/document.ts';
import { shownKinds } from '../ui/hidden.ts';
import type { Action, ControlKeys, KindEditor } from '../ui/kind-editor.ts';

interface SheetState {
  isOpen: boolean;
  kind?: KindName | undefined;
  /** The keys of the list whose entries are the rows. Empty for the items. */
  list: string;
  hasInspector: boolean;
  hasDock: boolean;
  /** The open sheet's, in place of the open item's. */
  controls?: Pick<KindEditor, 'actions' | 'clipboard'> | undefined;
}

export const sheetState = viewState<SheetState>(() => ({
  isOpen: false,
  list: '',
  hasInspector: false,
  hasDock: false,
}));

export const isSheetOpen = (document: EditorDocument): boolean => document.view(sheetState).getState().isOpen;

export const closeSheet = (document: EditorDocument): void =>
  document.view(sheetState).setState({ isOpen: false });

/** Every kind has, but the one whose items declare kinds. */
export const hasSheet = (kinds: Kinds, kind: string): kind is KindName =>
  isKindName(kinds, kind) && !kinds[kind].declares;

export const sheetKinds = (project: Project) =>
  shownKinds(project).filter((kind) => hasSheet(project.kinds, kind));

/** Without a kind, that of the open item. */
export function openSheet(document: EditorDocument, kind?: KindName, list = ''): void {
  const { project, place } = document.state;
  const at = splitAddress(place.address);
  const open = kindAt(project.kinds, at.kind).declares ? at.id : at.kind;
  const shown = sheetKinds(project);
  const first = shown.find((each) => idsOf(project.items[each]).length > 0) ?? shown[0];
  document
    .view(sheetState)
    .setState({ isOpen: true, list, kind: kind ?? (hasSheet(project.kinds, open) ? open : first) });
}

export const toggleSheet: Action = {
  label: 'Open or close the sheet',
  icon: Table2,
  keys: ['Shift+S'],
  run: ({ document }) => (isSheetOpen(document) ? closeSheet(document) : openSheet(document)),
};

export const sheetKeys = (mod: string): ControlKeys => ({
  Selecting: {
    'Move the cursor': 'Arrows',
    'Move to the edge': `${mod} Arrows`,
    'Select as it moves': 'Shift Arrows',
    'Select the column': `${mod} Space`,
    'Select the row': 'Shift Space',
    'Select all': `${mod} A`,
    'Select one cell again': 'Esc',
  },
  Editing: {
    'Edit the cell, or open its list': 'Enter',
    'Switch a yes or no': 'Space',
    Clear: 'Del',
    'Fill down': `${mod} D`,
    'Open the item': `${mod} Enter`,
  },
  Arranging: { Search: `${mod} F`, 'Sort up or down': 'Alt ↑ ↓', 'More commands': 'Shift F10' },
});
