// What the shell knows of the Balance lab. The lab and the bots are loaded when it first opens.

import { FlaskConical } from 'lucide-react';
import { EditorDocument, viewState } from '../document/document.ts';
import type { Action } from '../ui/kind-editor.ts';

export const labIsOpenState = viewState<boolean>(() => false);

export const isLabOpen = (document: EditorDocument): boolean => document.view(labIsOpenState).getState();

export const closeLab = (document: EditorDocument): void => document.view(labIsOpenState).setState(false);

export const toggleLab: Action = {
  label: 'Open or close the Balance lab',
  icon: FlaskConical,
  keys: ['Shift+B'],
  run: ({ document }) => document.view(labIsOpenState).setState(!isLabOpen(document)),
};
