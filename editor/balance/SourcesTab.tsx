import { useEffect, useMemo } from 'react';
import type { Address } from '../../content/data/address.ts';
import { counted } from '../../content/data/words.ts';
import { allItems, type Content, itemAt, nameAt } from '../../content/pack/content.ts';
import { kindAt } from '../../content/project/kind.ts';
import { affectsPlay } from '../../content/recording/changes.ts';
import { useContent, useDocument, useEditor, useKinds, useSettled } from '../ui/editor-context.ts';
import { Fault } from '../ui/notices.tsx';
import { useTask } from '../ui/use-task.ts';
import { labOf, useLab } from './lab-store.ts';
import { LabPage, Status, useFormatError } from './LabPage.tsx';
import { ItemSelect } from './parts.tsx';
import { SourcesFound } from './SourcesFound.tsx';

export function SourcesTab({ play }: { play: Address }) {
  const { document } = useEditor();
  const kinds = useKinds();
  const content = useSettled(useContent(), true);
  const [{ sought }, set] = useLab();
  const open = useDocument(({ place }) => place.address);
  const items = useMemo(
    () => allItems(kinds, content).flatMap(([each]) => (affectsPlay(kinds, each) ? each : [])),
    [kinds, content],
  );
  // Nothing gives a dungeon or a pattern, so with one of those open it starts from an item that has sources.
  const isGiven = (each: Address) => each.startsWith('tables/') || kindAt(kinds, each).isOftenGiven;
  const address =
    [sought, itemAt(content, open) && isGiven(open) ? open : undefined].find(
      (each) => each && itemAt(content, each),
    ) ??
    items.find((each) => each.startsWith('loot/')) ??
    items.find(isGiven) ??
    items[0];
  const error = useFormatError();
  const args = useMemo(
    () => (address && !error ? ([content, address] satisfies [Content, Address]) : undefined),
    [content, address, error],
  );
  const { result, isStale } = useTask('sources', args);
  const found = !error && result?.address === address ? result : undefined;
  // It follows the library, but stays while its own sources are opened to be edited.
  useEffect(() => {
    const listed = new Set([
      ...(found?.sources.flatMap(({ from, through }) => [from, ...through.flat()]) ?? []),
      ...(found?.namedBy ?? []),
    ]);
    return document.store.subscribe(({ place }, previous) => {
      if (
        place.address !== previous.place.address &&
        itemAt(document.state.project.items, previous.place.address)
      )
        labOf(document).setState({ sought: listed.has(place.address) ? address : undefined });
    });
  }, [document, found, address]);

  const setup = address && (
    <>
      <div className="lab-line">
        <span className="note">Every way to get</span>
        <ItemSelect
          label="Item to get"
          help="The item whose sources are shown."
          addresses={[...new Set([...items, address])]}
          value={address}
          onChange={(next) => set({ sought: next })}
        />
      </div>
      <Fault>{error}</Fault>
    </>
  );
  const isEmpty = !found?.sources[0] && !found?.namedBy[0] && Object.keys(found?.runs ?? {}).length === 0;
  const blank = found
    ? `No table, enemy, chest or flow gives ${nameAt(content, address!)}. Choose another item, or put this one in a table.`
    : 'See every way to get an item, with its odds.';
  return (
    <LabPage
      setup={setup}
      blank={blank}
      caveat={<b>No bot plays: these follow from the content.</b>}
      status={
        args && (
          <Status isBusy={isStale}>
            {isStale ? 'Working it out…' : counted(found?.sources.length ?? 0, 'source')}
          </Status>
        )
      }
    >
      {found && !isEmpty && <SourcesFound content={content} found={found} play={play} />}
    </LabPage>
  );
}
