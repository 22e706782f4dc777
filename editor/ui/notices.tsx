import { create } from 'zustand';

const SHOWN_MS = 5000;

const useNotice = create<{ text: string }>(() => ({ text: '' }));

let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something briefly, without taking the focus. */
export function notify(text: string): void {
  useNotice.setState({ text });
  clearTimeout(timer);
  timer = setTimeout(() => useNotice.setState({ text: '' }), SHOWN_MS);
}

export function Notices() {
  const { text } = useNotice();
  return (
    <div className="notices" aria-live="polite">
      {text && <p>{text}</p>}
    </div>
  );
}
