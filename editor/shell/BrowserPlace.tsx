// The status bar's word that a project is kept in the browser, and its warning if the browser will not promise to keep it.

import { Globe } from 'lucide-react';
import { useStore } from 'zustand';
import { SeverityIcon } from '../inspector/ProblemList.tsx';
import { closeDialog, Dialog, showDialog } from '../ui/dialog.tsx';
import { useEditor } from '../ui/editor-context.ts';
import { projectActions } from './project-actions.tsx';

function UnkeptDialog() {
  const editor = useEditor();
  const buttons = (
    <button type="submit" className="button primary">
      Download a zip
    </button>
  );
  return (
    <Dialog
      title="This browser may delete your projects"
      buttons={buttons}
      onSubmit={() => (closeDialog(), projectActions.download.run(editor))}
    >
      <p>
        Your edits are saved, but the browser has refused to keep them for good. It may delete them when its
        disk runs low, or when a private window closes. Safari deletes them after seven days without a visit.
      </p>
      <p>
        Keep a zip of what matters. To be safe from this, unzip it and run <code>setpiece edit</code> on the
        folder.
      </p>
    </Dialog>
  );
}

export function BrowserPlace() {
  const isAtRisk = useStore(useEditor().workspace.isKeepingRefused);
  return (
    <span
      className="kept-in"
      aria-live="polite"
      title="Edits are saved in this browser's storage, and not to a folder"
    >
      {isAtRisk ? (
        <button type="button" className="at-risk" onClick={() => showDialog(<UnkeptDialog />)}>
          <SeverityIcon severity="warning" /> In this browser, which may delete it
        </button>
      ) : (
        <>
          <Globe /> <span>In this browser</span>
        </>
      )}
    </span>
  );
}
