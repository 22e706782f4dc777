import { Waypoints } from 'lucide-react';
import { LOOT_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { showSources } from '../../balance/open-lab.ts';
import { useContent, useEditor } from '../../ui/editor-context.ts';
import { newTestBed, type ItemProps, type KindParts } from '../../ui/kind-editor.ts';
import { SpriteImage } from '../sprites/SpriteImage.tsx';

function Thumbnail({ id }: ItemProps) {
  const content = useContent();
  return <SpriteImage sprite={spriteOf(content, content.loot[id]!.sprite, LOOT_SPRITE)} />;
}

function View(item: ItemProps) {
  const editor = useEditor();
  return (
    <div className="showcase">
      <div className="sprite-stage small">
        <Thumbnail {...item} />
      </div>
      <p className="note">
        Put it in a table. Your game gets <code>{item.address}</code> and a count from <code>rollTable</code>.
      </p>
      <button type="button" className="button" onClick={() => showSources.run(editor)}>
        <Waypoints /> Every way to get it
      </button>
    </div>
  );
}

export const lootEditor: KindParts = {
  testBed: (project, id) =>
    newTestBed(project, 'tables', 'Test chest', { entries: [{ item: `loot/${id}` }] }),
  Thumbnail,
  View,
};
