import { EyeOff } from 'lucide-react';
import { describeKeys } from '../actions/keys.ts';
import { hideAction } from '../sheet/hiding.tsx';
import { projectName } from '../storage/autosave.ts';
import { useDocument, useEditor } from '../ui/editor-context.ts';
import { useShownKinds } from '../ui/hidden.ts';
import { useHint } from '../ui/notices.tsx';
import { createActions } from './panels/item-actions.tsx';

/** Stands in for the canvas while the project's settings are open, which is also how an empty project starts. */
export function ProjectView() {
  const editor = useEditor();
  const name = useDocument(({ project }) => projectName(project));
  const shown = useShownKinds();
  useHint(
    `${describeKeys('Mod+K')} lists every command · drop a pack, a map, a spreadsheet or an SVG anywhere`,
  );
  return (
    <div className="showcase">
      <h2>{name}</h2>
      <p className="note">Add only what your game needs. Every kind is optional.</p>
      <div className="cards">
        {createActions(editor.catalogue, shown).map((action, index) => (
          <button key={action.label} type="button" onClick={() => action.run(editor)}>
            <strong>
              {action.icon && <action.icon />} {action.label}
            </strong>
            <span>{editor.catalogue.kinds[shown[index]!].summary}</span>
          </button>
        ))}
      </div>
      <button type="button" className="button quiet dim" onClick={() => hideAction.run(editor)}>
        <EyeOff /> Hide the kinds and fields that your game does not use…
      </button>
    </div>
  );
}
