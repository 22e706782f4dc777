// A field's help, for those who do not point at its label.
import { Tooltip } from 'radix-ui';
import { createContext, useContext, useEffect, useState } from 'react';

/** The help of the field that a control belongs to, and whether a label shows it to the pointer already. */
export const HelpContext = createContext<{ text: string; hasLabel: boolean } | undefined>(undefined);

/** The attributes that describe a control. `own` is for one that belongs to no field. */
export function useHelp(own?: string): { title?: string | undefined; 'aria-description'?: string } {
  const help = useContext(HelpContext);
  return help?.hasLabel && !own ? { 'aria-description': help.text } : { title: own ?? help?.text };
}

function helpAt(focused: Element | null) {
  const described = focused?.closest('[aria-description], [title]');
  const text = described?.getAttribute('aria-description') || described?.getAttribute('title');
  if (!described || !text) return undefined;
  const row = described.closest('.inspector .row');
  const { left, top, width, height } = (row ?? described).getBoundingClientRect();
  return { text, side: row ? ('left' as const) : ('top' as const), box: { left, top, width, height } };
}

/** Shows the help of a control that Tab has reached, until the next key or press. */
export function FocusHelp() {
  const [help, setHelp] = useState<ReturnType<typeof helpAt>>();
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    addEventListener(
      'keyup',
      ({ key }) => ['Tab', 'F6'].includes(key) && setHelp(helpAt(document.activeElement)),
      options,
    );
    for (const type of ['keydown', 'pointerdown', 'wheel', 'focusout'])
      addEventListener(type, () => setHelp(undefined), options);
    return () => listening.abort();
  }, []);
  return (
    help && (
      <Tooltip.Root open>
        <Tooltip.Trigger asChild>
          <span className="help-anchor" style={help.box} />
        </Tooltip.Trigger>
        <Tooltip.Portal>
          <Tooltip.Content className="tip" side={help.side} sideOffset={6} collisionPadding={8}>
            {help.text}
          </Tooltip.Content>
        </Tooltip.Portal>
      </Tooltip.Root>
    )
  );
}
