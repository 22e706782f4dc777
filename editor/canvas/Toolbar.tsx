import { Shapes } from 'lucide-react';
import { memo } from 'react';
import { ActionButton, menuOf } from '../actions/action.tsx';
import { IconButton } from '../ui/buttons.tsx';
import { useEditor, useView } from '../ui/editor-context.ts';
import { Menu } from '../ui/menu.tsx';
import { toolAction, toolState } from './tool-host.ts';
import type { ToolInfo } from './tool.ts';

export const Toolbar = memo(function Toolbar({
  entries,
}: {
  entries: (ToolInfo | { label: string; tools: ToolInfo[] })[];
}) {
  const editor = useEditor();
  const toolId = useView(toolState, (state) => state.toolId);
  return (
    <div className="floating toolbar" role="toolbar" aria-label="Tools" aria-orientation="vertical">
      {entries.map((entry) => {
        if (!('tools' in entry))
          return (
            <ActionButton
              key={entry.id}
              action={toolAction(entry)}
              pressed={entry.id === toolId}
              side="right"
            />
          );
        const chosen = entry.tools.find(({ id }) => id === toolId);
        return (
          <Menu key={entry.label} side="right" entries={menuOf(entry.tools.map(toolAction), editor)}>
            <IconButton
              icon={chosen?.icon ?? Shapes}
              label={entry.label}
              side="right"
              data-on={!!chosen || undefined}
            />
          </Menu>
        );
      })}
    </div>
  );
});
