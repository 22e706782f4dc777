// What the shell knows of the Balance lab. The lab and the bots are loaded when it first opens.

import {
  ChartBarDecreasing,
  ChartLine,
  FlaskConical,
  type LucideIcon,
  Target,
  Users,
  Waypoints,
} from 'lucide-react';
import { type Address, MANIFEST } from '../../content/data/address.ts';
import { EditorDocument, viewState } from '../document/document.ts';
import type { Action } from '../ui/kind-editor.ts';

export const labIsOpenState = viewState<boolean>(() => false);

export const isLabOpen = (document: EditorDocument): boolean => document.view(labIsOpenState).getState();

export const closeLab = (document: EditorDocument): void => document.view(labIsOpenState).setState(false);

export type Tab = 'runs' | 'people' | 'sweep' | 'tune' | 'influence' | 'compare' | 'sources' | 'progression';

/** What the lab is to show as soon as it can. */
export const labWishState = viewState<{ wish?: { tab: Tab; play?: Address; sought?: Address } | undefined }>(
  () => ({}),
);

export function openLab(document: EditorDocument, tab: Tab, play?: Address): void {
  document.view(labWishState).setState({ wish: { tab, ...(play && { play }) } });
  document.view(labIsOpenState).setState(true);
}

export const showSources: Action = {
  label: 'Sources: every way to get this',
  icon: Waypoints,
  enabled: ({ document }) => document.state.place.address !== MANIFEST,
  run({ document }) {
    document.view(labWishState).setState({ wish: { tab: 'sources', sought: document.state.place.address } });
    document.view(labIsOpenState).setState(true);
  },
};

const opening = (tab: Tab, label: string, icon: LucideIcon): Action => ({
  label,
  icon,
  run: ({ document }) => openLab(document, tab),
});

export const labActions = [
  opening('tune', 'Tune to a difficulty', Target),
  opening('influence', 'What matters most', ChartBarDecreasing),
  opening('progression', 'Progression through a run', ChartLine),
  opening('people', 'People’s runs beside the bots’', Users),
];

export const toggleLab: Action = {
  label: 'Open or close the Balance lab',
  icon: FlaskConical,
  keys: ['Shift+B'],
  run: ({ document }) => document.view(labIsOpenState).setState(!isLabOpen(document)),
};
