import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { type Address, own, splitAddress } from '../../content/data/address.ts';
import type { Path } from '../../content/data/path.ts';
import type { Content, ItemOf, KindName } from '../../content/pack/content.ts';
import type { Task } from '../../content/project/kind.ts';
import type { Project } from '../../content/project/project.ts';
import { type Catalogue } from '../../runtime/core/catalogue.ts';
import type { GameOptions } from '../../runtime/core/rules.ts';
import type { ArgumentsOf, ResultOf } from '../background/workers.ts';
import type { Edits } from '../document/change.ts';
import { newItem } from '../document/item-edits.ts';
import type { Editor } from './editor-context.ts';
import { afterLoading, type Load } from './on-demand.tsx';

export interface ItemProps {
  address: string;
  id: string;
}

/** An item to play, with the edits that make it. */
export interface TestBed {
  play: string;
  from?: GameOptions['from'];
  edits: Edits;
}

/** All that the editor needs in order to show one kind. */
export interface KindEditor {
  icon: LucideIcon;
  /** For one that is fetched on demand. Until then, only its icon, its thumbnail and its view can be used. */
  load?: Load;
  /** The fields of a new item. Its schema fills in the rest. */
  create?(project: Project, catalogue: Catalogue): object;
  /** In place of such as "New pattern". */
  nameFor?(project: Project): string;
  /** Other items, without which a new one could not be played. */
  alsoCreate?(project: Project, catalogue: Catalogue): Edits;
  /** For an item that cannot be played alone: makes something to try it in, when nothing that can be played uses it. */
  testBed?(project: Project, id: string, catalogue: Catalogue): TestBed;
  /** For an item that its users play only in places, or only with some seeds: the run that shows it. */
  runFor?(editor: Editor, id: string): (GameOptions & { seed: number }) | undefined;
  /** For an item that is still blank: gives it something to play, when it is play-tested. */
  fillIn?(project: Project, id: string): { edits: Edits; gained: string } | undefined;
  Thumbnail: ComponentType<ItemProps>;
  View: ComponentType<ItemProps>;
  /** Without one, the inspector is made from the schema. */
  Inspector?: ComponentType<ItemProps>;
  /** Its own tab in the dock, with controls that stand beside the tabs. */
  dock?: {
    label: string;
    /** For a tab that only some items have. */
    isFor?(project: Project, id: string): boolean;
    Panel: ComponentType<ItemProps>;
    Controls?: ComponentType<ItemProps>;
    height: number;
  };
  /** The columns of its sheet that are worked out. */
  figures?(content: Content): readonly Figure[];
  /** Available while an item of this kind is open. */
  actions?: readonly Action[];
  /** For the shortcut sheet. */
  controlKeys?: ControlKeys;
  clipboard?: {
    /** The selection as text, if there is one. */
    copy(editor: Editor): string | undefined;
    cut(editor: Editor): void;
    /** Tells whether the text was something that it could use. A PackError that it throws is shown. */
    paste(editor: Editor, text: string): boolean;
  };
  /** For the kind whose items are a project's own kinds: the editor of one. */
  declares?(declaration: ItemOf<'kinds'>): KindEditor;
  /** For a kind whose items take more than the usual to make, rename or delete: opens its own dialogs. */
  dialogs?: { create(): void; edit(id: string): void; remove(ids: string[]): void };
  /** Its part of the project's settings. */
  ProjectSection?: ComponentType;
  /** For a kind whose items are made of files. */
  files?: {
    /** For the file picker. */
    accept: string;
    claims(file: File): boolean | Promise<boolean>;
    /** Into the open item if it is of this kind, unless `areNew`. */
    receive(editor: Editor, files: File[], areNew: boolean): Promise<void>;
  };
  /** Offered each file that is dropped or pasted, before it is taken for a pack. */
  acceptFile?(editor: Editor, file: File): boolean;
}

/** What a built-in kind's folder gives. Its icon stands in the list of editors. */
export type KindParts = Omit<KindEditor, 'icon'>;

/** A task's result, or its last one while a worker finds the next. `key` tells its uses apart, such as by an item's id. */
export type InWorker = <T extends Task>(
  key: string,
  task: T,
  ...args: ArgumentsOf<T>
) => ResultOf<T> | undefined;

export interface Figure {
  label: string;
  /** Stands under the label, before the unit. */
  group?: string;
  unit?: string;
  decimals: number;
  help: string;
  /** For one of each entry of a list: the list's keys, such as "phases.attacks". */
  list?: string;
  /** `path` leads to the entry. Work that can take long goes through `inWorker`. */
  of(content: Content, id: string, inWorker: InWorker, path: Path): number | undefined;
}

/** One command. The same object serves its menu entry, its button, its keys and its line in the palette. */
export interface Action {
  label: string;
  icon?: LucideIcon;
  /** Such as "Mod+Shift+Z", where Mod is ⌘ on a Mac and Ctrl elsewhere. The first is the one shown. */
  keys?: readonly string[];
  /** Whether holding the key repeats it. */
  repeats?: boolean;
  /** The browser answers its keys with an event of its own, as it does for the clipboard. */
  keysAreNative?: boolean;
  /** Left out of the palette, as a key's small variations are. */
  unlisted?: boolean;
  /** Groups a kind's commands on the shortcut sheet. */
  heading?: string;
  enabled?(editor: Editor): boolean;
  checked?(editor: Editor): boolean;
  run(editor: Editor): void;
}

/** Keys that a focused control answers by itself, and that are therefore no command: under each heading, what they do. */
export type ControlKeys = Record<string, Record<string, string>>;

/** None for the manifest. */
export const editorAt = ({ catalogue }: Editor, address: Address): KindEditor | undefined =>
  own(catalogue.editors, splitAddress(address).kind);

/** A new item of a kind, with all that it depends on. It comes at once if the kind's editor is loaded. */
export function makeItem(
  { catalogue, document }: Editor,
  kind: KindName,
  take: (made: { address: Address; edits: Edits }) => void,
): void {
  const editor = catalogue.editors[kind];
  afterLoading([editor], () => {
    const { project } = document.state;
    const { address, item } = newItem(
      project,
      kind,
      editor.nameFor?.(project) ?? `New ${project.kinds[kind].singular}`,
      editor.create?.(project, catalogue) ?? {},
    );
    take({ address, edits: { ...editor.alsoCreate?.(project, catalogue), [address]: item } });
  });
}

/** A new item of a kind that can be played, to try another in. */
export function newTestBed(project: Project, kind: KindName, name: string, fields: object): TestBed {
  const { address, item } = newItem(project, kind, name, fields);
  return { play: address, edits: { [address]: item } };
}

/** The id that was found, or else that of a new item, with the edit that makes it. */
export function foundOrMade(
  project: Project,
  found: string | undefined,
  kind: KindName,
  name: string,
  fields: object,
): { id: string; edits: Edits } {
  if (found !== undefined) return { id: found, edits: {} };
  const { address, item } = newItem(project, kind, name, fields);
  return { id: splitAddress(address).id, edits: { [address]: item } };
}
