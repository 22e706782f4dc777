import { Rocket } from 'lucide-react';
import { spriteOf } from '../../../content/kinds/sprites/frames.ts';
import { keysAt, Rows, Sections } from '../../inspector/Fields.tsx';
import { useContent, useKinds } from '../../ui/editor-context.ts';
import type { ItemProps, KindEditor } from '../../ui/kind-editor.ts';
import { shipIn } from '../rounds/new-round.ts';
import { SpriteImage } from '../sprites/SpriteImage.tsx';
import { CampaignView } from './CampaignView.tsx';

function Thumbnail({ id }: ItemProps) {
  const content = useContent();
  return <SpriteImage sprite={spriteOf(content, content.campaigns[id]!.aliens[0]!.sprite)} />;
}

function Inspector({ address }: ItemProps) {
  const kinds = useKinds();
  return (
    <>
      <div className="section lead">
        <Rows address={address} />
      </div>
      <Sections
        address={address}
        folded={keysAt(kinds, address).filter((key) => key !== 'bonus' && key !== 'drops')}
      />
    </>
  );
}

export const campaignEditor: KindEditor = {
  icon: Rocket,
  create: (project) => ({
    ship: shipIn(project),
    bonus: { rounds: Object.keys(project.items.rounds).sort().slice(0, 100) },
  }),
  Thumbnail,
  View: CampaignView,
  Inspector,
};
