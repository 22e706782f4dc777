// A strip of pictures, one to a seed, for the dock.

import { range } from 'es-toolkit';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { viewState } from '../document/document.ts';
import { useEditor, useView } from './editor-context.ts';

const SHOWN = 6;

const firstSeedState = viewState<{ first: number }>(() => ({ first: 1 }));

export function useStripSeeds(): number[] {
  const { first } = useView(firstSeedState);
  return range(first, first + SHOWN);
}

export function RollAgain() {
  const { document } = useEditor();
  return (
    <button
      type="button"
      className="button quiet small roll-again"
      onClick={() => document.view(firstSeedState).setState(({ first }) => ({ first: first + SHOWN }))}
    >
      <Dices /> Roll again
    </button>
  );
}

interface SeedCardProps {
  caption: string;
  title: string;
  isCurrent?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function SeedCard({ caption, title, isCurrent, onClick, children }: SeedCardProps) {
  return (
    <button type="button" title={title} aria-current={isCurrent} onClick={onClick}>
      <span>{children}</span>
      <small>{caption}</small>
    </button>
  );
}
