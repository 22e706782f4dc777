// Moves the keyboard from panel to panel, past the many controls in each.

import type { Action } from '../ui/kind-editor.ts';

const CONTROL = ':is(button, input, select, textarea, [tabindex]):not(:disabled, [tabindex="-1"])';

/** Each panel, with the part of it that the keyboard most likely wants. */
const PANELS = [
  ['.top-bar', '.play'],
  ['#library', '[aria-current=true]'],
  ['#view', '[role=application], [role=grid]'],
  ['#playtest', '[role=application], iframe:not([hidden])'],
  ['#dock', '[role=tab][aria-selected=true]'],
  ['#inspector', `.section ${CONTROL}`],
  ['.status-bar', CONTROL],
] as const;

function moveFocus(by: number): void {
  const stops = PANELS.flatMap(([selector, wanted]) => {
    const panel = document.querySelector(selector);
    const target = panel?.querySelector<HTMLElement>(wanted) ?? panel?.querySelector<HTMLElement>(CONTROL);
    return panel?.clientWidth && target && !target.closest('[inert]') ? { panel, target } : [];
  });
  const now = stops.findIndex(({ panel }) => panel.contains(document.activeElement));
  const next =
    now < 0
      ? stops.find(({ panel }) => panel.matches('#view, #playtest'))
      : stops.at((now + by) % stops.length);
  (next ?? stops[0])?.target.focus();
}

export const panelActions: Action[] = [
  { label: 'Go to the next panel', keys: ['F6', 'Mod+F6'], unlisted: true, run: () => moveFocus(1) },
  {
    label: 'Go to the previous panel',
    keys: ['Shift+F6', 'Mod+Shift+F6'],
    unlisted: true,
    run: () => moveFocus(-1),
  },
];
