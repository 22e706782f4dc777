import { Tabs } from 'radix-ui';
import { capitalised } from '../../content/data/words.ts';
import { kindNames } from '../../content/pack/content.ts';
import { controlsOf } from '../../runtime/browser/bindings.ts';
import type { Catalogue } from '../../runtime/core/catalogue.ts';
import { shortcutOf } from '../actions/action.tsx';
import { COMMON_KEYS, describeKeys } from '../actions/keys.ts';
import { REVIEW_KEYS } from '../playtest/mount-playback.ts';
import { sheetKeys } from '../sheet/open-sheet.ts';
import { Dialog } from '../ui/dialog.tsx';
import { type EditorCatalogue, useEditor } from '../ui/editor-context.ts';
import type { Action, ControlKeys } from '../ui/kind-editor.ts';
import { groupsWith } from './actions.ts';

/** Commands of one label, such as a nudge in each direction, share a line. */
function linesOf(actions: readonly Action[]): Record<string, string> {
  const lines: Record<string, string> = {};
  for (const action of actions) {
    const keys = shortcutOf(action);
    if (keys) lines[action.label] = /[←→↑↓]/.test(keys) ? keys.replace(/.$/, 'Arrows') : keys;
  }
  return lines;
}

/** Each game's own words for its controls, with the kinds that it plays. */
const gameKeys = ({ kinds, games }: Catalogue): ControlKeys =>
  Object.fromEntries(
    games.map((game) => [
      kindNames(kinds)
        .filter((kind) => game.plays.includes(kind))
        .map((kind, index) => (index ? kinds[kind].plural.toLowerCase() : kinds[kind].plural))
        .join(', '),
      Object.fromEntries(
        controlsOf(game)
          .split(' · ')
          .map((line) => [capitalised(line), '']),
      ),
    ]),
  );

function pagesOf(
  catalogue: EditorCatalogue,
  help: readonly Action[],
): { id: string; label: string; sections: ControlKeys }[] {
  const { Play = [], Rewind = [], ...groups } = groupsWith(catalogue, []);
  const everywhere = Object.entries({ Help: help, ...groups }).map(
    ([heading, actions]) => [heading, linesOf(actions)] as const,
  );
  const kinds = kindNames(catalogue.kinds).map((kind) => {
    const { actions = [], controlKeys } = catalogue.editors[kind];
    const headings = [...new Set(actions.map(({ heading }) => heading))];
    const own = headings.map(
      (each) => [each ?? 'Commands', linesOf(actions.filter(({ heading }) => heading === each))] as const,
    );
    return {
      id: kind,
      label: catalogue.kinds[kind].plural,
      sections: { ...Object.fromEntries(own), ...controlKeys },
    };
  });
  const play = {
    'Play-test': linesOf([...Play, ...Rewind]),
    'In the game': { 'Pause or resume': 'Esc', 'Back to the editor': 'F6' },
    'Reviewing a run': REVIEW_KEYS,
    ...gameKeys(catalogue),
  };
  return [
    {
      id: 'everywhere',
      label: 'Everywhere',
      sections: { ...Object.fromEntries(everywhere), ...COMMON_KEYS },
    },
    { id: 'play', label: 'Play-test', sections: play },
    { id: 'sheet', label: 'Sheet', sections: sheetKeys(describeKeys('Mod')) },
    ...kinds,
  ];
}

const withLines = (sections: ControlKeys) =>
  Object.entries(sections).filter(([, lines]) => Object.keys(lines).length > 0);

/** Every key, read from the tables of commands. `wanted` is the page to open at: a kind, or "play". */
export function ShortcutSheet({ wanted, help }: { wanted: string; help: readonly Action[] }) {
  const pages = pagesOf(useEditor().catalogue, help).filter(({ sections }) => withLines(sections).length > 0);
  return (
    <Dialog title="Keyboard shortcuts" variant="widest">
      <Tabs.Root className="shortcuts" defaultValue={(pages.find(({ id }) => id === wanted) ?? pages[0]!).id}>
        <Tabs.List aria-label="Where">
          {pages.map(({ id, label }) => (
            <Tabs.Trigger key={id} value={id}>
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {pages.map(({ id, sections }) => (
          <Tabs.Content key={id} value={id}>
            {withLines(sections).map(([heading, lines]) => (
              <section key={heading}>
                <h3>{heading}</h3>
                <ul>
                  {Object.entries(lines).map(([label, keys]) => (
                    <li key={label}>
                      {label} {keys && <kbd>{keys}</kbd>}
                    </li>
                  ))}
                </ul>
              </section>
            ))}
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}
