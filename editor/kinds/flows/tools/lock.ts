import { KeyRound } from 'lucide-react';
import type { Flow, FlowLink } from '../../../../content/kinds/flows/schema.ts';
import { nameAt } from '../../../../content/pack/content.ts';
import type { Gesture } from '../../../canvas/tool.ts';
import { withFields } from './edits.ts';
import { nextKey } from './keys.ts';
import { type FlowScene, type FlowTool, keyAt, linkAt, roomAt } from './scene.ts';
import type { AnyRoom } from './shapes.ts';

const keyFor = ({ project, flow, heldKey }: FlowScene, role: 'lock' | 'gift') =>
  heldKey ? { key: heldKey, also: undefined } : nextKey(project, flow, role);

/** What a click will do, in words for the pointer and for the history. */
type KeyEdit = Gesture<Flow> & { words: string };

function nameOfKey({ project }: FlowScene, { key, also }: ReturnType<typeof keyFor>): string {
  return also?.[key] ? 'a new key' : nameAt(project.items, key);
}

export function lockLink(scene: FlowScene, link: FlowLink): KeyEdit {
  if (link.needs && (scene.heldKey ?? link.needs) === link.needs) {
    const item = withFields(scene.flow, [link], () => ({ needs: undefined, spends: false }));
    return { label: 'Unlock a link', words: 'Unlock', item };
  }
  const chosen = keyFor(scene, 'lock');
  const item = withFields(scene.flow, [link], () => ({ needs: chosen.key }));
  return { label: 'Lock a link', words: `Lock with ${nameOfKey(scene, chosen)}`, item, also: chosen.also };
}

export function giveKey(scene: FlowScene, room: AnyRoom, takesAway = false): KeyEdit {
  if (takesAway) {
    const index = scene.heldKey ? room.gives.lastIndexOf(scene.heldKey) : room.gives.length - 1;
    const item = withFields(scene.flow, [room], ({ gives }) => ({
      gives: gives.filter((_, at) => at !== index),
    }));
    return { label: 'Take a key away', words: 'Take the key away', item };
  }
  const chosen = keyFor(scene, 'gift');
  const item = withFields(scene.flow, [room], ({ gives }) => ({ gives: [...gives, chosen.key] }));
  return {
    label: 'Put a key in a room',
    words: `Put ${nameOfKey(scene, chosen)} here`,
    item,
    also: chosen.also,
  };
}

const editAt: (...args: Parameters<FlowTool['press']>) => KeyEdit | undefined = (scene, pointer) => {
  const room = roomAt(scene.flow, pointer.at);
  if (room) return giveKey(scene, room, pointer.alt);
  const link = linkAt(scene.flow, pointer);
  return link === undefined ? undefined : lockLink(scene, scene.flow.links[link]!);
};

export const keyTool: FlowTool = {
  id: 'flow-key',
  label: 'Key and lock',
  icon: KeyRound,
  key: 'K',
  cursor: 'default',
  hint: 'Click a link to lock it, and a room to put its key there · click a lock to remove it · Alt + click takes a key away',
  press(scene, pointer) {
    const edit = editAt(scene, pointer);
    return edit && { ...edit, selection: [keyAt(scene.flow, pointer)!] };
  },
  hover(scene, pointer) {
    const edit = editAt(scene, pointer);
    return edit ? { cursor: 'pointer', marks: [{ type: 'label', at: pointer.at, text: edit.words }] } : {};
  },
};
