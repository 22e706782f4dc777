// What the editor and `setpiece edit` say to each other. Bytes travel as base64.

import type { GameCode } from '../../runtime/core/game.ts';

/** A project key with this in front names a folder on a server, and not a project in the browser. */
export const FOLDER_KEY = 'folder-';

export const isFolderKey = (key: string): boolean => key.startsWith(FOLDER_KEY);

/**
 * The server's page has a `meta` of this name. It is a query string with the `key` and `name` of its folder, and the
 * address of a linked `game`, or the `gameFile` of a defined one, if either was named.
 */
export const FOLDER_META = 'setpiece-folder';

/** GET api/files?since=REVISION waits for a change; with no revision it answers at once. */
export interface Listing {
  revision: string;
  folder: string;
  /** By path, a hash of each file's bytes. */
  hashes: Record<string, string>;
  /** Files and folders that are there but cannot be read. They are not deleted. */
  unread: string[];
  /** Files that are left alone, such as links, each with the reason. */
  skipped: string[];
}

/** POST api/read takes paths, and gives these for those that exist. */
export type Contents = Record<string, { hash: string; data: string }>;

/** POST api/write takes a list of these, and gives the new hashes by path. With no data, the file is deleted. */
export interface FileWrite {
  path: string;
  data?: string | undefined;
  /** The hash that the file must have now; none if it must not exist. Otherwise nothing is written. */
  replaces?: string | undefined;
}

/** GET api/game?since=REVISION waits for a change to a defined game's code. GET api/game/shipped gives it for players. */
export interface GameVersion {
  revision: string;
  /** One of the two. */
  code?: GameCode;
  errors?: string[];
}

export const OUTDATED_STATUS = 409;
