// Finding items as a sheet calls them: by address, id or name, in any letter case.

import { type Address, ID_PATTERN, slugOf, splitAddress } from '../../data/address.ts';
import { refuse } from '../../data/problem.ts';
import { allItems, isKindName, type KindName } from '../../pack/content.ts';
import type { Draft } from './draft.ts';
import { shown } from './loose-json.ts';

const plain = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

/** What a table usually gives. Sprites and sounds often share their names, and are only found if nothing else is. */
const GIVEN_KINDS = ['loot', 'upgrades', 'enemies', 'pickups', 'tables'];

export class Names {
  private readonly draft: Draft;
  private readonly byName = new Map<string, Set<Address>>();
  private readonly byId = new Map<string, Set<Address>>();
  private readonly lastNumbers = new Map<string, number>();

  constructor(draft: Draft) {
    this.draft = draft;
    for (const [address, { name }] of allItems(draft.project.kinds, draft.project.items))
      this.add(address, name);
  }

  /** Also for an item that a later row will write, so that rows can refer to each other in any order. */
  add(address: Address, name: string): void {
    const note = (index: Map<string, Set<Address>>, key: string) =>
      index.set(key, (index.get(key) ?? new Set<Address>()).add(address));
    note(this.byId, splitAddress(address).id);
    if (name) note(this.byName, plain(name));
  }

  has(address: Address): boolean {
    return !!this.byId.get(splitAddress(address).id)?.has(address);
  }

  /** Throws a PackError if several items fit. */
  find(text: string, kind: string | undefined, nameFirst = false): Address | undefined {
    const wanted = plain(text);
    if (this.has(wanted) && (!kind || wanted.startsWith(`${kind}/`))) return wanted;
    const lookups = [this.byId.get(wanted), this.byName.get(wanted)];
    if (nameFirst) lookups.reverse();
    // A name stands for its slug only if nothing is lost on the way: "Зал 2" is not the item "2".
    if (/^[\w -]+$/.test(wanted)) lookups.push(this.byId.get(slugOf(wanted, '')));
    for (const kinds of kind ? [[kind]] : [GIVEN_KINDS, undefined])
      for (const lookup of lookups) {
        const found = [...(lookup ?? [])].filter(
          (address) => kinds?.includes(splitAddress(address).kind) ?? true,
        );
        if (found[1]) refuse(`${shown(text)} could be ${found.slice(0, 4).join(' or ')}; write one of those`);
        if (found[0]) return found[0];
      }
    return undefined;
  }

  freeAddress(kind: KindName, name: string): Address {
    const stem = `${kind}/${slugOf(name, 'imported')}`;
    // Names in another script all share one stem, so the search goes on from where it last ended.
    let number = this.lastNumbers.get(stem) ?? 1;
    let address = number > 1 ? `${stem}-${number}` : stem;
    while (this.has(address) || this.draft.isTaken(address)) address = `${stem}-${++number}`;
    this.lastNumbers.set(stem, number);
    return address;
  }

  /** What a reference field should hold. A plain name that a table gives, and that nothing has, becomes new loot. */
  reference(text: string, kind: string | undefined, file: string): string | undefined {
    const found = this.find(text, kind);
    if (found) return kind ? splitAddress(found).id : found;
    if (/^(nothing|none|-|–|—)$/i.test(text)) return undefined;
    const written = splitAddress(text.toLowerCase());
    if (isKindName(this.draft.project.kinds, written.kind) && ID_PATTERN.test(written.id)) {
      if (kind && kind !== written.kind) refuse(`must be one of the ${kind}, not ${shown(text)}`);
      return kind ? written.id : text.toLowerCase();
    }
    if (kind)
      return ID_PATTERN.test(text)
        ? text
        : slugOf(text, '') || refuse(`none of the ${kind} is called ${shown(text)}`);
    const address = this.freeAddress('loot', text);
    this.draft.put(address, { name: text.slice(0, 200) }, file);
    this.draft.note(file, `nothing is called ${shown(text)}, so it becomes ${address}`);
    this.add(address, text);
    return address;
  }
}
