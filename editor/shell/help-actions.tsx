// The commands that tell of all the others, and so stand outside their table.

import { BookOpen, Keyboard, Search } from 'lucide-react';
import { splitAddress } from '../../content/data/address.ts';
import { isSheetOpen } from '../sheet/open-sheet.ts';
import { showDialog } from '../ui/dialog.tsx';
import type { Action } from '../ui/kind-editor.ts';
import { afterLoading, onDemand } from '../ui/on-demand.tsx';
import { guideFor, showManual } from './ManualDialog.tsx';
import { Palette } from './Palette.tsx';

const ShortcutSheet = onDemand(async () => (await import('./ShortcutSheet.tsx')).ShortcutSheet);

export const openPalette: Action = {
  label: 'Commands',
  icon: Search,
  keys: ['Mod+K'],
  run: () => showDialog(<Palette help={[openManual, openShortcuts]} />),
};

export const openShortcuts: Action = {
  label: 'Keyboard shortcuts',
  icon: Keyboard,
  keys: ['?'],
  run(editor) {
    const { kind } = splitAddress(editor.document.state.place.address);
    const inView = isSheetOpen(editor.document) ? 'sheet' : kind;
    const wanted = document.activeElement?.closest('[data-game]') ? 'play' : inView;
    afterLoading([ShortcutSheet, ...Object.values(editor.catalogue.editors)], () =>
      showDialog(<ShortcutSheet wanted={wanted} help={[openPalette, openManual, openShortcuts]} />),
    );
  },
};

export const openManual: Action = {
  label: 'Help for this view',
  icon: BookOpen,
  keys: ['F1'],
  run: ({ document }) => showManual(guideFor(document)),
};
