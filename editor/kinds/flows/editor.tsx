import { Workflow } from 'lucide-react';
import type { KindEditor } from '../../ui/kind-editor.ts';

export const flowEditor: KindEditor = { icon: Workflow, Thumbnail: () => <Workflow />, View: () => null };
