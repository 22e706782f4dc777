import { createContext } from 'react';
import type { Address } from '../../content/data/address.ts';
import type { KindName } from '../../content/pack/content.ts';
import type { Project } from '../../content/project/project.ts';
import type { Edits } from '../document/change.ts';

/** A new item of a kind, with all that it depends on. */
export type MakeItem = (project: Project, kind: KindName) => { address: Address; edits: Edits };

/** The kinds' inspectors are made of the fields that need this, so those cannot import the table of kinds. */
export const ItemMaker = createContext<MakeItem | undefined>(undefined);
