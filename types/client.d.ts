declare module '*?setpiece' {
  import type { Pack } from 'setpiece';

  /** The latest version with no errors. */
  const pack: Pack;
  export default pack;

  /** Hears each edit while Vite's dev server runs. With no listener, an edit reloads the page. Gives a function that stops listening. */
  export function onPackChange(listener: (pack: Pack) => void): () => void;
}
