import { debounce } from 'es-toolkit';
import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';

const SHOWN_MS = 5000;

const useNotice = create<{ text: string }>(() => ({ text: '' }));

const clearLater = debounce(() => useNotice.setState({ text: '' }), SHOWN_MS);

/** Says something briefly, without taking the focus. */
export function notify(text: string): void {
  useNotice.setState({ text });
  clearLater();
}

export function Notices() {
  const { text } = useNotice();
  return (
    <div className="notices" aria-live="polite">
      {text && <p>{text}</p>}
    </div>
  );
}

/** What is wrong, said where it is. With nothing to say, it shows nothing. */
export const Fault = ({ className = '', children }: { className?: string; children: ReactNode }) =>
  children && (
    <p role="alert" className={`error ${className}`}>
      {children}
    </p>
  );

export const useStatus = create<{ hint: string }>(() => ({ hint: '' }));

/** Has the status bar say what the hand can do now. */
export function useHint(hint: string): void {
  useEffect(() => {
    useStatus.setState({ hint });
    return () => useStatus.setState({ hint: '' });
  }, [hint]);
}
