import { type ControlKeys } from '../ui/kind-editor.ts';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const IS_MAC = typeof navigator !== 'undefined' && /Mac|iPhone|iPad/.test(navigator.userAgent);

const BY_POSITION: Record<string, string> = { Comma: ',', Period: '.' };

/** The letter on the key where the layout has Latin letters (Z on AZERTY), and else the key's position (Я is Z). */
function nameOf({ key, code }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (code.startsWith('Digit') && !/^[-+=]$/.test(key)) return code.slice('Digit'.length);
  if (key.length > 1 || /^[ -~]$/.test(key)) return key;
  return BY_POSITION[code] ?? code.replace(/^Key/, '');
}

export function matchesKeys(keys: string, press: KeyPress, isMac = IS_MAC): boolean {
  const parts = keys.split(/\+(?=.)/);
  const name = parts.at(-1)!;
  const [mod, other] = isMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  // Which signs need Shift depends on the layout.
  const shiftMatches = /^\W$/.test(name) || press.shiftKey === parts.includes('Shift');
  return (
    nameOf(press) === name &&
    mod === parts.includes('Mod') &&
    !other &&
    shiftMatches &&
    press.altKey === parts.includes('Alt')
  );
}

const SIGNS = { Escape: 'Esc', ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

export const describeKeys = (keys: string, isMac = IS_MAC): string =>
  keys
    .split(/\+(?=.)/)
    .map((part) => ({ ...SIGNS, Mod: isMac ? '⌘' : 'Ctrl', Delete: isMac ? '⌫' : 'Del' })[part] ?? part)
    .join(' ');

export const COMMON_KEYS: ControlKeys = {
  Library: { 'Open the item above or below': '↑ ↓', 'Pick several': 'Shift ↑ ↓', 'Delete the item': 'Del' },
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
