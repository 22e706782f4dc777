/** Keys that a focused control answers by itself, and that are therefore no command: under each heading, what they do. */
export type ControlKeys = Record<string, Record<string, string>>;

export const COMMON_KEYS: ControlKeys = {
  Library: { 'Open the item above or below': '↑ ↓', 'Delete the item': 'Del' },
  Fields: {
    'Step a number': '↑ ↓',
    'Step it ten times as far': 'Shift ↑ ↓',
    'Take what is typed': 'Enter',
    'Keep the old value': 'Esc',
  },
  Dragging: { 'Cancel the drag': 'Esc', 'Pan with any tool': 'Space' },
};

export const WEIGHT_KEYS: ControlKeys = {
  'A divider of the weight bar': { 'Trade 1% of the weight': '← →', 'Trade 10%': 'Shift ← →' },
};
