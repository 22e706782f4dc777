import { Moon, Sun, SunMoon } from 'lucide-react';
import { withLocalStorage } from '../storage/project-store.ts';
import type { Action } from '../ui/kind-editor.ts';

/** index.html reads it too, before the first paint. */
const THEME = 'setpiece.theme';

const THEMES = [
  { theme: 'system', label: 'Theme: as the system', icon: SunMoon },
  { theme: 'dark', label: 'Theme: dark', icon: Moon },
  { theme: 'light', label: 'Theme: light', icon: Sun },
];

export const themeActions = THEMES.map(({ theme, label, icon }): Action => ({
  label,
  icon,
  checked: () => (document.documentElement.dataset.theme ?? 'system') === theme,
  run() {
    document.documentElement.dataset.theme = theme;
    withLocalStorage((storage) => storage.setItem(THEME, theme));
  },
}));
