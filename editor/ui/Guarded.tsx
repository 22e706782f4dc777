import { type ReactNode, useEffect } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useEditor } from './editor-context.ts';

function Crash({ error, resetErrorBoundary, what }: FallbackProps & { what: string | undefined }) {
  const { document } = useEditor();
  // An undo, or another item, may well be all that it takes.
  useEffect(
    () =>
      document.store.subscribe((next, previous) => {
        if (next.project !== previous.project || next.place.address !== previous.place.address)
          resetErrorBoundary();
      }),
    [document, resetErrorBoundary],
  );
  return (
    what && (
      <div role="alert" className="showcase">
        <strong>The {what} stopped working.</strong>
        <p className="note">Your project is unharmed, and the rest of the editor goes on.</p>
        <code>{String(error)}</code>
        <button type="button" className="button" onClick={resetErrorBoundary}>
          Try again
        </button>
      </div>
    )
  );
}

/** Keeps a crash within one part of the page. With no `what`, the part just stays empty. */
export function Guarded({ what, children }: { what?: string; children: ReactNode }) {
  return (
    <ErrorBoundary fallbackRender={(props) => <Crash {...props} what={what} />}>{children}</ErrorBoundary>
  );
}
