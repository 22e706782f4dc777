// What the shell knows of the Balance lab. The lab and the bots are loaded when it first opens.
import { FlaskConical } from 'lucide-react';
import { create } from 'zustand';
import type { Action } from '../actions/action.ts';

export const useLabIsOpen = create<boolean>(() => false);

export const isLabOpen = (): boolean => useLabIsOpen.getState();

export const closeLab = (): void => useLabIsOpen.setState(false);

export const toggleLab: Action = {
  label: 'Open or close the Balance lab',
  icon: FlaskConical,
  keys: ['Shift+B'],
  run: () => useLabIsOpen.setState(!isLabOpen()),
};
