// A sprite's named runs of frames. The one that is chosen here plays in the dock's preview.

import { ArrowUpToLine, Plus, Trash2 } from 'lucide-react';
import { frameCount } from '../../../content/kinds/sprites/frames.ts';
import { type Animation, MOST_ANIMATIONS, type Sprite } from '../../../content/kinds/sprites/schema.ts';
import { FieldProblems, Row } from '../../inspector/FieldRow.tsx';
import { Rows } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { IconButton, Options } from '../../ui/buttons.tsx';
import { useEditor, useView } from '../../ui/editor-context.ts';
import { firstFree } from '../../ui/lists.ts';
import { pixelKitState } from './pixel-tools.ts';

/** Its place in the sprite's list. */
export const useChosenAnimation = ({ animations = [] }: Sprite): number =>
  useView(pixelKitState, ({ animation }) => (animation < animations.length ? animation : 0));

export function Animations({ address, sprite }: { address: string; sprite: Sprite }) {
  const { document } = useEditor();
  const { animations = [], ...rest } = sprite;
  const at = useChosenAnimation(sprite);
  const chosen = animations[at];
  const choose = (animation: number) => document.view(pixelKitState).setState({ animation });
  function change(label: string, next: Animation[], index: number): void {
    if (document.tryCommit(label, { [address]: { ...rest, ...(next[0] && { animations: next }) } }))
      choose(index);
  }
  function add(): void {
    const names = animations.map(({ name }) => name);
    const added: Animation = {
      name: firstFree('animation ', names, names.length + 1),
      firstFrame: 1,
      lastFrame: frameCount(sprite),
      direction: 'forward',
      repeat: 0,
    };
    change('Add an animation', [...animations, added], animations.length);
  }
  const others = animations.toSpliced(at, 1);
  const aside = (
    <>
      {chosen && (
        <>
          <IconButton
            icon={ArrowUpToLine}
            label="Make it the usual animation"
            disabled={at === 0}
            onClick={() => change('Choose the usual animation', [chosen, ...others], 0)}
          />
          <IconButton
            icon={Trash2}
            label="Delete the animation"
            onClick={() => change('Delete an animation', others, Math.max(0, at - 1))}
          />
        </>
      )}
      <IconButton
        icon={Plus}
        label="Add an animation"
        disabled={animations.length >= MOST_ANIMATIONS}
        onClick={add}
      />
    </>
  );
  return (
    <Section title="Animations" aside={aside}>
      {chosen ? (
        <>
          <Row label="Showing" help="The animation that is edited here, and that the preview plays.">
            <select aria-label="Animation" value={at} onChange={({ target }) => choose(Number(target.value))}>
              <Options
                of={animations.map(({ name }, index) => [
                  index,
                  (name || 'Unnamed') + (index === 0 ? ' (usual)' : ''),
                ])}
              />
            </select>
          </Row>
          <Rows address={address} path={['animations', at]} />
          {animations.map(
            (_, index) =>
              index !== at && <FieldProblems key={index} address={address} path={['animations', index]} />,
          )}
        </>
      ) : (
        <p className="note">
          All the frames play in a loop. Name a run of them with +, for your game to play.
        </p>
      )}
    </Section>
  );
}
