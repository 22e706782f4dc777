import { Check, type LucideIcon } from 'lucide-react';
import { ContextMenu, DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { isDialogOpen } from './dialog.tsx';

export interface MenuChoice {
  label: string;
  icon?: LucideIcon | undefined;
  shortcut?: string | undefined;
  checked?: boolean | undefined;
  disabled?: boolean;
  choose(): void;
}

export type MenuEntry = MenuChoice | 'separator';

interface MenuProps {
  /** Asked for when the menu opens. */
  entries: () => MenuEntry[];
  children: ReactElement;
}

function Entries({
  parts,
  entries,
}: {
  parts: typeof DropdownMenu | typeof ContextMenu;
  entries: MenuProps['entries'];
}) {
  return entries().map((entry, index) => {
    if (entry === 'separator') return <parts.Separator key={index} className="separator" />;
    const { label, icon: Icon, shortcut, checked, disabled } = entry;
    const props = { className: 'menu-item', disabled, onSelect: () => entry.choose() };
    const inside = (
      <>
        {checked ? <Check /> : Icon && checked === undefined ? <Icon /> : <span className="no-icon" />}
        <span>{label}</span>
        {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
      </>
    );
    return checked === undefined ? (
      <parts.Item key={index} {...props}>
        {inside}
      </parts.Item>
    ) : (
      <parts.CheckboxItem key={index} checked={checked} {...props}>
        {inside}
      </parts.CheckboxItem>
    );
  });
}

/** A choice that opened a dialog, or a field to type in, leaves the focus there. */
const leaveFocus = (event: Event) =>
  (isDialogOpen() || document.activeElement?.matches('input')) && event.preventDefault();

export function Menu({
  entries,
  children,
  onOpen,
  side,
}: MenuProps & { onOpen?: () => void; side?: 'right' }) {
  return (
    <DropdownMenu.Root modal={false} onOpenChange={(open) => open && onOpen?.()}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          side={side}
          align="start"
          sideOffset={6}
          collisionPadding={8}
          onCloseAutoFocus={leaveFocus}
        >
          <Entries parts={DropdownMenu} entries={entries} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function RightClickMenu({ entries, children }: MenuProps) {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu" collisionPadding={8} onCloseAutoFocus={leaveFocus}>
          <Entries parts={ContextMenu} entries={entries} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
