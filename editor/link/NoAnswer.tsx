import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/buttons.tsx';
import { notify } from '../ui/notices.tsx';

const FIVE_LINES = `import { linkGame } from 'setpiece/link';
const link = linkGame({
  onPlay({ pack, play, seed, from }) {},
  onPack(pack) {}, onPause(isPaused) {},
});`;

export function Copyable({ text, what }: { text: string; what: string }) {
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => notify(`Copied ${what}.`),
      () => notify('The clipboard is closed to this page. Select the text and copy it.'),
    );
  return (
    <div className="copyable">
      <pre className="code">{text}</pre>
      {/* A page that is served over plain HTTP from another computer has no clipboard. */}
      {navigator.clipboard && <IconButton icon={Copy} label={`Copy ${what}`} onClick={() => void copy()} />}
    </div>
  );
}

/** Stands where the game would be, and says why it is not there. */
export function Absence({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="absence" role="status" aria-label="Link">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

export const FiveLines = () => (
  <>
    <p>A game links with these five lines:</p>
    <Copyable text={FIVE_LINES} what="the five lines" />
    <p className="note">
      Start the item <code>play</code> in <code>onPlay</code>, and take each edit in <code>onPack</code>.
      Outside a play-test they do nothing.
    </p>
  </>
);
