import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { create } from 'zustand';
import type { DocumentState } from '../document/document.ts';
import { useEditor } from './editor-context.ts';
import { notify } from './notices.tsx';

const useDialog = create<{ content: ReactNode }>(() => ({ content: undefined }));

let opener: Element | null = null;

/** One dialog shows at a time. */
export function showDialog(content: ReactNode): void {
  const focused = document.activeElement;
  if (content && !focused?.closest('[role=dialog]')) {
    // A menu is gone by the time that its dialog closes, but its button is not.
    const menu = focused?.closest('[role=menu]');
    const menuButton = menu?.getAttribute('aria-labelledby');
    const rightClicked = menu && document.querySelector('[data-state=open]:not([role])');
    opener = menuButton ? document.getElementById(menuButton) : (rightClicked ?? focused);
  }
  useDialog.setState({ content });
}

export const closeDialog = (): void => showDialog(undefined);

export const isDialogOpen = (): boolean => !!useDialog.getState().content;

export function DialogHost() {
  const { content } = useDialog();
  function onCrash(error: unknown): void {
    closeDialog();
    notify(`That dialog stopped working. Your project is unharmed. ${String(error)}`);
  }
  return (
    content && (
      <ErrorBoundary fallback={null} onError={onCrash}>
        {content}
      </ErrorBoundary>
    )
  );
}

interface DialogProps {
  title: string;
  children: ReactNode;
  /** Buttons for the foot. One of type "submit" also answers Enter. */
  buttons?: ReactNode;
  onSubmit?: () => void;
  /** A bare dialog has no visible heading or padding. A page has no visible heading, and fills the window. */
  variant?: 'wide' | 'wider' | 'widest' | 'bare' | 'page';
  /** For one that takes long to fill in: a click beside it does not close it. */
  holdsWork?: boolean;
}

/** Keeps Escape in a field that is being edited for that field. */
function keepEscape(event: KeyboardEvent): void {
  if (event.target instanceof HTMLElement && event.target.dataset.editing) event.preventDefault();
}

/** The keyboard goes on where it was, unless the dialog's work has sent it elsewhere. */
function giveFocusBack(): void {
  if (document.activeElement === document.body && opener instanceof HTMLElement)
    opener.focus({ preventScroll: true });
}

export function Dialog({ title, children, buttons, onSubmit, variant, holdsWork }: DialogProps) {
  return (
    <Radix.Root open onOpenChange={closeDialog}>
      <Radix.Portal>
        <Radix.Overlay className="veil" />
        <Radix.Content
          className={`dialog ${variant ?? ''}`}
          aria-describedby={undefined}
          onEscapeKeyDown={keepEscape}
          onInteractOutside={(event) => holdsWork && event.preventDefault()}
          onCloseAutoFocus={giveFocusBack}
        >
          <Radix.Title className={variant === 'bare' || variant === 'page' ? 'unseen' : undefined}>
            {title}
          </Radix.Title>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              onSubmit?.();
            }}
          >
            {children}
            {buttons && <footer>{buttons}</footer>}
          </form>
          {variant !== 'bare' && (
            <Radix.Close className="icon-button close" aria-label="Close">
              <X />
            </Radix.Close>
          )}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export const CancelButton = () => (
  <button type="button" className="button" onClick={closeDialog}>
    Cancel
  </button>
);

/** For a dialog that works on what it was opened with: it closes if that is changed from outside meanwhile. */
export function useCloseOnChange(select: (state: DocumentState) => unknown): void {
  const { document } = useEditor();
  const hasChanged = useEffectEvent(
    (next: DocumentState, previous: DocumentState) => select(next) !== select(previous),
  );
  useEffect(
    () =>
      document.store.subscribe((next, previous) => {
        // The dialog's own edit is a gesture.
        if (next.inGesture || !hasChanged(next, previous)) return;
        closeDialog();
        notify('That was changed from outside while the dialog was open. Open it again.');
      }),
    [document],
  );
}
