import { mapValues } from 'es-toolkit';
import { createContext, useContext, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { memoByItem } from '../../content/data/memo.ts';
import { type Content, type Items, type KindName } from '../../content/pack/content.ts';
import type { Finding, Kinds } from '../../content/project/kind.ts';
import { contentOf } from '../../content/project/project.ts';
import type { Edits } from '../document/change.ts';
import type { DocumentCatalogue, DocumentState, OpenGesture, ViewState } from '../document/document.ts';
import { problemsState } from '../document/problems.ts';
import type { OpenProject, Workspace } from '../storage/workspace.ts';
import type { KindEditor } from './kind-editor.ts';

/** The module that `--game` named. */
interface NamedGame {
  file: string;
  /** Why its latest version cannot be used. The last good one, if there was any, goes on playing. */
  errors: string[];
  /** Its script as players get it. */
  forPlayers(): Promise<string>;
}

export interface EditorCatalogue extends DocumentCatalogue {
  named?: NamedGame;
  editors: Record<KindName, KindEditor>;
}

/** The project on screen, and the workspace that it belongs to. */
export interface Editor extends OpenProject {
  workspace: Workspace;
  catalogue: EditorCatalogue;
}

const withOwnEditors = memoByItem(
  (catalogue: DocumentCatalogue, editors: EditorCatalogue['editors'], declarations: Items['kinds']) => ({
    ...catalogue,
    editors: { ...editors, ...mapValues(declarations, (each) => editors.kinds.declares!(each)) },
  }),
);

/** Its catalogue has the project's own kinds, as they are whenever it is asked. */
export const editorOf = (open: OpenProject, workspace: Workspace, { editors }: EditorCatalogue): Editor => ({
  ...open,
  workspace,
  get catalogue() {
    return withOwnEditors(open.document.catalogue, editors, open.document.state.project.items.kinds);
  },
});

export const EditorContext = createContext<Editor | undefined>(undefined);

export const useEditor = (): Editor => useContext(EditorContext)!;

export const useDocument = <Value>(select: (state: DocumentState) => Value): Value =>
  useStore(useEditor().document.store, select);

export const useView = <Value, Part = Value>(
  state: ViewState<Value>,
  select = (value: Value) => value as unknown as Part,
): Part => useStore(useEditor().document.view(state), select);

export const useKinds = (): Kinds => useDocument(({ project }) => project.kinds);

export const useContent = (): Content => useDocument((state) => contentOf(state.project));

export const useProblems = (): Finding[] => useView(problemsState, ({ problems }) => problems);

export const useSelection = (): readonly string[] => useDocument((state) => state.place.selection);

/** The value, except that one which is costly to show keeps still for as long as a drag lasts. */
export function useSettled<Value extends object>(value: Value, isCostly: boolean): Value {
  const isHeld = useDocument((state) => state.inGesture && isCostly);
  const [settled, setSettled] = useState(value);
  if (!isHeld && settled !== value) setSettled(value);
  return isHeld ? settled : value;
}

/** For controls that report many values, as in typing or sliding: each shows at once, and together they are one step. */
export function useRunningEdit(label: string) {
  const { document } = useEditor();
  const gesture = useRef<OpenGesture>(undefined);
  return {
    update(edits: Edits): void {
      if (!gesture.current || !document.state.inGesture) gesture.current = document.begin(label);
      gesture.current.update(edits);
    },
    end(how: 'finish' | 'cancel' = 'finish'): void {
      gesture.current?.[how]();
      gesture.current = undefined;
    },
  };
}
