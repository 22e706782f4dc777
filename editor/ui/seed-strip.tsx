// A strip of pictures, one to a seed, for the dock.
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';

const SHOWN = 6;

const useFirstSeed = create<{ first: number }>(() => ({ first: 1 }));

export function useStripSeeds(): number[] {
  const { first } = useFirstSeed();
  return Array.from({ length: SHOWN }, (_, index) => first + index);
}

export function RollAgain() {
  return (
    <button
      type="button"
      className="button quiet small roll-again"
      onClick={() => useFirstSeed.setState(({ first }) => ({ first: first + SHOWN }))}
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
