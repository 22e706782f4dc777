import type { Files } from '../../content/pack/folder.ts';

export interface ProjectEntry {
  key: string;
  name: string;
  /** Tells apart projects of one name. Unset for one that was never saved. */
  savedAtMs?: number | undefined;
}

/** New bytes by path; none for a file that is deleted. */
export type FileChanges = Map<string, Uint8Array | undefined>;

/** Where projects are kept between visits. A project is stored as the files of its folder. */
export interface ProjectStore {
  list(): Promise<ProjectEntry[]>;
  read(key: string): Promise<Files>;
  /** Writes these files, and deletes those with no bytes: all of it, or none. */
  write(entry: ProjectEntry, files: FileChanges): Promise<void>;
  /** Reports what others write to a project, or no files when they remove it. Gives a function that stops this. */
  watch(key: string, listener: (files: FileChanges | undefined) => void): () => void;
  remove(key: string): Promise<void>;
  /** A note belongs to this designer's view of a project, such as an image to trace. It is never exported. */
  readNote(key: string, name: string): Promise<unknown>;
  writeNote(key: string, name: string, value: unknown): Promise<void>;
}
