import { Shapes } from 'lucide-react';
import type { KindEditor } from '../../ui/kind-editor.ts';

const ownEditor: KindEditor = {
  icon: Shapes,
  Thumbnail: () => <Shapes />,
  View: ({ address }) => (
    <div className="showcase">
      <p className="note">
        Its fields are at the right. Your game reads it as <code>pack.own.{address.replace('/', '.')}</code>.
      </p>
    </div>
  ),
};

export const kindEditor: KindEditor = {
  icon: Shapes,
  Thumbnail: () => <Shapes />,
  View: () => null,
  Inspector: () => null,
  declares: () => ownEditor,
};
