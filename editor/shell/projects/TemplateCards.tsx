import { Cable, Plus } from 'lucide-react';
import { memo, useState } from 'react';
import { type Address, MANIFEST } from '../../../content/data/address.ts';
import { counted } from '../../../content/data/words.ts';
import { TICKS_PER_SECOND } from '../../../content/math/time.ts';
import type { Content, KindName } from '../../../content/pack/content.ts';
import type { Kinds } from '../../../content/project/kind.ts';
import { contentOf, type Project } from '../../../content/project/project.ts';
import {
  createProject,
  STARTER_OPENS_AT,
  starterProject,
  type TemplateName,
  templates,
} from '../../../content/starter/templates.ts';
import { screenOn } from '../../../runtime/browser/canvas-screen.ts';
import { startSession, withoutOwnGame } from '../../../runtime/core/catalogue.ts';
import { useEditor, useKinds } from '../../ui/editor-context.ts';
import { Picture } from '../../ui/Picture.tsx';
import type { StepsName } from '../first-steps/lists.ts';

const SHOOTER = { play: 'rounds/set-a', seconds: 6.1 };
const BOUNCE = { play: 'rooms/pinball-hall', seconds: 1.5 };
const SNAKE = { play: 'boards/garden', seconds: 3.5 };

/** What each card shows and counts, and the item at which its project opens. */
const CARDS: Record<TemplateName, { moments: Moment[]; counts: KindName[]; opensAt: Address }> = {
  starter: {
    moments: [SHOOTER, BOUNCE, SNAKE],
    counts: ['patterns', 'rooms', 'enemies', 'boards'],
    opensAt: STARTER_OPENS_AT,
  },
  arcade: { moments: [SHOOTER], counts: ['stages', 'patterns'], opensAt: 'campaigns/night-shift' },
  dungeon: { moments: [BOUNCE], counts: ['rooms', 'enemies'], opensAt: 'dungeons/descent' },
  snake: { moments: [SNAKE], counts: ['boards', 'pickups'], opensAt: 'boards/garden' },
  empty: { moments: [], counts: [], opensAt: MANIFEST },
};

const projectOf = (kinds: Kinds, name: TemplateName): Project =>
  name === 'starter'
    ? starterProject(kinds)
    : createProject(kinds, name, name === 'empty' ? 'My game' : templates[name].label);

type Choose = (project: Project, opensAt: Address, steps: StepsName) => void;

function Card({ name, onChoose }: { name: TemplateName; onChoose: Choose }) {
  const kinds = useKinds();
  const [project] = useState(() => projectOf(kinds, name));
  const { moments, counts, opensAt } = CARDS[name];
  const holds = counts.map((kind) =>
    counted(Object.keys(project.items[kind]).length, kinds[kind].singular, kinds[kind].plural.toLowerCase()),
  );
  return (
    <button type="button" onClick={() => onChoose(project, opensAt, name)}>
      <span className="pictures on-field">
        {moments.map((moment) => (
          <GamePicture key={moment.play} content={contentOf(project)} moment={moment} />
        ))}
        {moments.length === 0 && <Plus />}
      </span>
      <strong>{templates[name].label}</strong> <span>{templates[name].summary}</span>{' '}
      <small>{holds.join(' · ')}</small>
    </button>
  );
}

/** Memoised, because each picture plays its game up to the moment that it shows. */
export const TemplateCards = memo(function TemplateCards({ onChoose }: { onChoose: Choose }) {
  const kinds = useKinds();
  return (
    <div className="template-cards">
      {(Object.keys(templates) as TemplateName[]).map((name) => (
        <Card key={name} name={name} onChoose={onChoose} />
      ))}
      <button type="button" onClick={() => onChoose(projectOf(kinds, 'empty'), MANIFEST, 'own')}>
        <span className="pictures on-field">
          <Cable />
        </span>
        <strong>For my own game</strong>{' '}
        <span>Content for a game in Phaser, Unity, Godot or your own code.</span>
      </button>
    </div>
  );
});

/** A moment of a game that nobody steers. */
interface Moment {
  play: string;
  seconds: number;
}

function GamePicture({ content, moment: { play, seconds } }: { content: Content; moment: Moment }) {
  const editor = useEditor();
  function draw(context: CanvasRenderingContext2D): void {
    const session = startSession(withoutOwnGame(editor.catalogue).games, content, { play, seed: 1 });
    const scene = session.createScene();
    for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) session.step();
    scene.draw(screenOn(context, content.field, 1), session.state, content, 1);
  }
  return <Picture {...content.field} draw={draw} />;
}
