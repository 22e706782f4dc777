import { MonitorSmartphone } from 'lucide-react';
import type { Size } from '../../../content/math/vector.ts';
import { menuOf } from '../../actions/action.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { useEditor } from '../../ui/editor-context.ts';
import type { Action } from '../../ui/kind-editor.ts';
import { Menu } from '../../ui/menu.tsx';
import { usePreviewOptions } from './preview.ts';

const SCREENS: [string, Size | undefined][] = [
  ["the project's field", undefined],
  ['a phone, 390 × 844', { width: 390, height: 844 }],
  ['a tablet, 768 × 1024', { width: 768, height: 1024 }],
  ['a square, 800 × 800', { width: 800, height: 800 }],
  ['a wide screen, 1280 × 720', { width: 1280, height: 720 }],
];

export const screenActions: Action[] = SCREENS.map(([name, screen]) => ({
  label: `Preview on ${name}`,
  checked: () => usePreviewOptions.getState().screen === screen,
  run: () => usePreviewOptions.setState({ screen }),
}));

export function ScreenMenu() {
  const editor = useEditor();
  const isOn = usePreviewOptions((state) => !!state.screen);
  return (
    <Menu entries={menuOf(screenActions, editor)}>
      <IconButton icon={MonitorSmartphone} label="Preview on other screens" data-on={isOn || undefined} />
    </Menu>
  );
}
