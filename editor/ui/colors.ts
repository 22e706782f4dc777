/** The colours that canvases draw with. A canvas is dark in both themes; the page's own colours are in theme.css. */
export const COLORS = {
  line: '#3a4150',
  dots: '#272c36',
  text: '#dfe3ea',
  dim: '#98a1b2',
  selection: '#3b6fe0',
  handle: '#ffffff',
  hollow: '#14161b',
  guide: '#ff5f8f',
  gold: '#ffc94d',
  buff: '#78e0a0',
  debuff: '#ff8595',
} as const;

/** Handed out in turn to new things that need telling apart. */
export const SERIES = ['#5cc8ff', '#ff7ab6', '#78e0a0', '#ffb454', '#b49bff'] as const;

/** For a new item, after those of its kind that there are. */
export const nextColor = (byId: object, colors: readonly string[] = SERIES): string =>
  colors[Object.keys(byId).length % colors.length]!;

/** None is the blue of the player's ball. */
export const ATTACK_COLORS = ['#ff7ab6', '#ffb454', '#b49bff', '#ff6b5c'];

export const FONT = '"Inter Variable", system-ui, sans-serif';

/** Red, green and blue of such as "#5cc8ff", each up to 255. */
export const channelsOf = (color: string): number[] =>
  [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
