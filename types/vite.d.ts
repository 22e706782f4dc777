import type { Plugin } from 'vite';

/** `import pack, { onPackChange } from './content?setpiece'` gives a project folder as a pack that is already checked. */
export default function setpiece(): Plugin;
