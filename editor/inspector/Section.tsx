import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface SectionProps {
  title: ReactNode;
  /** Names it when the title is more than text. */
  label?: string;
  /** Stands at the right of the heading. */
  aside?: ReactNode;
  /** Makes it foldable. It starts folded, unless this is true; turning true unfolds it. */
  unfolded?: boolean | undefined;
  children: ReactNode;
}

export function Section({ title, label, aside, unfolded, children }: SectionProps) {
  const [choice, setChoice] = useState<{ isOpen: boolean; against: boolean | undefined }>();
  const isOpen = choice && choice.against === unfolded ? choice.isOpen : (unfolded ?? true);
  return (
    <section className="section" aria-label={label ?? (typeof title === 'string' ? title : undefined)}>
      <header>
        <h3>
          {unfolded === undefined ? (
            title
          ) : (
            <button
              type="button"
              aria-expanded={isOpen}
              onClick={() => setChoice({ isOpen: !isOpen, against: unfolded })}
            >
              <ChevronRight />
              {title}
            </button>
          )}
        </h3>
        {isOpen && aside}
      </header>
      {isOpen && children}
    </section>
  );
}
