import { useSyncExternalStore } from 'react';
import { images } from '../../runtime/browser/sprite-images.ts';

let decodedCount = 0;
images.subscribe(() => decodedCount++);

/** Renders again whenever an image has been decoded. */
export const useDecodedImages = (): number => useSyncExternalStore(images.subscribe, () => decodedCount);
