import { useEffect } from 'react';
import { create } from 'zustand';

export const useStatus = create<{ hint: string }>(() => ({ hint: '' }));

/** Has the status bar say what the hand can do now. */
export function useHint(hint: string): void {
  useEffect(() => {
    useStatus.setState({ hint });
    return () => useStatus.setState({ hint: '' });
  }, [hint]);
}
