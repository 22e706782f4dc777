import { create } from 'zustand';
import { splitAddress } from '../../../content/data/address.ts';
import type { DocumentState } from '../../document/document.ts';
import { type PathScene, sceneOf, type Snapping } from './scene.ts';

export const useSnapping = create<Snapping>(() => ({ toGrid: false, toCentre: true, toPoints: true }));

/** The scene of the open item, which must be a pattern. */
export const openScene = ({ project, place }: Pick<DocumentState, 'project' | 'place'>): PathScene =>
  sceneOf(
    project.items.patterns[splitAddress(place.address).id]!,
    project.manifest.field,
    place.selection,
    useSnapping.getState(),
  );
