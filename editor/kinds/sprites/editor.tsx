import './sprites.css';
import { ALIEN_SPRITE } from '../../../content/kinds/sprites/built-in.ts';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { contentOf } from '../../../content/project/project.ts';
import { cursorActions } from '../../canvas/key-cursor.tsx';
import { toolAction } from '../../canvas/tool-host.ts';
import { useDocument } from '../../ui/editor-context.ts';
import type { ItemProps, KindParts } from '../../ui/kind-editor.ts';
import { testRound } from '../rounds/new-round.ts';
import { FrameControls, Frames } from './Frames.tsx';
import { imageFiles } from './image-files.ts';
import { pixelTools } from './pixel-tools.ts';
import { SpriteImage } from './SpriteImage.tsx';
import { SpriteInspector } from './SpriteInspector.tsx';
import { SpriteView } from './SpriteView.tsx';

function Thumbnail({ id }: ItemProps) {
  return <SpriteImage sprite={useDocument(({ project }) => spriteOf(contentOf(project), id))} />;
}

export const spriteEditor: KindParts = {
  files: imageFiles,
  create: () => ({
    palette: ALIEN_SPRITE.palette,
    frames: [{ rows: Array.from({ length: 16 }, () => '.'.repeat(16)) }],
  }),
  Thumbnail,
  View: SpriteView,
  Inspector: SpriteInspector,
  dock: { label: 'Frames', Panel: Frames, Controls: FrameControls, height: 160 },
  actions: [...pixelTools.map(toolAction), ...cursorActions],
  testBed: (project, id) => testRound(project, {}, id),
};
