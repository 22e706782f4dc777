// Finding items as a sheet calls them: by address, id or name, in any letter case.
//
// Names that differ in more than their case are different items, even where they would give one id: "Damage +1"
// and "Damage -1" become damage-1 and damage-1-2. The id 007, which a spreadsheet saves as 7, is still found.

import { type Address, ID_PATTERN, slugOf, splitAddress } from '../../data/address.ts';
import { cached } from '../../data/memo.ts';
import { refuse } from '../../data/problem.ts';
import { allItems, isKindName, itemAt, type KindName } from '../../pack/content.ts';
import { numberMadeOf } from '../sheet-layout.ts';
import type { Draft } from './draft.ts';
import { shown } from './loose-json.ts';
import { plainText } from './sheet-columns.ts';

/** Words with one space, hyphen or underscore between them. Its slug loses nothing, where that of "Damage -1" or "Зал 2" would. */
const isWords = (name: string): boolean => /^[a-z0-9]+([ _-][a-z0-9]+)*$/.test(name);

/** What a table usually gives. Sprites and sounds often share their names, and are only found if nothing else is. */
const GIVEN_KINDS = ['loot', 'upgrades', 'enemies', 'pickups', 'tables'];

export class Names {
  private readonly draft: Draft;
  private readonly byName = new Map<string, Set<Address>>();
  private readonly byId = new Map<string, Set<Address>>();
  private readonly byNumber = new Map<number, Set<Address>>();
  private readonly names = new Map<Address, string>();
  /** Those that this import made up from a name. */
  private readonly madeUp = new Set<Address>();
  private readonly lastNumbers = new Map<string, number>();

  constructor(draft: Draft) {
    this.draft = draft;
    for (const [address, { name }] of allItems(draft.project.kinds, draft.project.items))
      this.add(address, name);
  }

  /** Also for an item that a later row will write, so that rows can refer to each other in any order. */
  add(address: Address, name: string): void {
    const { id } = splitAddress(address);
    cached(this.byId, id, () => new Set()).add(address);
    if (name) cached(this.byName, plainText(name), () => new Set()).add(address);
    if (name) this.names.set(address, plainText(name));
    for (const number of [id, name].map(numberMadeOf))
      if (number !== undefined && itemAt(this.draft.before.items, address))
        cached(this.byNumber, number, () => new Set()).add(address);
  }

  has(address: Address): boolean {
    return !!this.byId.get(splitAddress(address).id)?.has(address);
  }

  /** The project's items whose id or name a spreadsheet would have saved as this text, as it saves 007 as 7. */
  savedAs(text: string): Address[] {
    const number = /^0\d/.test(text) ? undefined : numberMadeOf(text);
    return [...(this.byNumber.get(number ?? NaN) ?? [])];
  }

  /** Whether text that is spelled like an item's id means that item. "Potion" does not mean "Potion+", whose id is `potion`. */
  private mayMean(text: string, address: Address): boolean {
    const { id } = splitAddress(address);
    const name = this.names.get(address) ?? '';
    if (this.madeUp.has(address)) return text === id && isWords(name);
    return text === id || isWords(name) || slugOf(name, '') !== id;
  }

  /** Throws a PackError if several items fit. */
  find(text: string, kind: string | undefined, nameFirst = false): Address | undefined {
    const wanted = plainText(text);
    if (this.has(wanted) && (!kind || wanted.startsWith(`${kind}/`))) return wanted;
    const withId = (id: string) => [...(this.byId.get(id) ?? [])].filter((each) => this.mayMean(text, each));
    const lookups = [
      // An export writes ids where the kind is known.
      kind && !nameFirst ? withId(text) : [],
      this.byName.get(wanted),
      isWords(wanted) ? [...new Set([wanted, slugOf(wanted, '')])].flatMap(withId) : [],
      this.savedAs(wanted),
    ];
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

  freeAddress(kind: string, name: string): Address {
    const stem = `${kind}/${slugOf(name, 'imported')}`;
    // Names in another script all share one stem, so the search goes on from where it last ended.
    let number = this.lastNumbers.get(stem) ?? 1;
    let address = number > 1 ? `${stem}-${number}` : stem;
    while (this.has(address) || this.draft.isTaken(address)) address = `${stem}-${++number}`;
    this.lastNumbers.set(stem, number);
    this.madeUp.add(address);
    return address;
  }

  /** What a reference field should hold. A plain name that a table gives, and that nothing has, becomes new loot. */
  reference(text: string, kind: string | undefined, file: string): string | undefined {
    const found = this.find(text, kind);
    if (found) return kind ? splitAddress(found).id : found;
    if (/^\(?(nothing|none|no (drop|item|loot|reward)|-|–|—)\)?$/i.test(text)) return undefined;
    const written = splitAddress(text.toLowerCase());
    if (isKindName(this.draft.project.kinds, written.kind) && ID_PATTERN.test(written.id)) {
      if (kind && kind !== written.kind) refuse(`must be one of the ${kind}, not ${shown(text)}`);
      return kind ? written.id : text.toLowerCase();
    }
    if (kind) {
      if (!slugOf(text, '')) refuse(`none of the ${kind} is called ${shown(text)}`);
      // It does not exist yet. Its id is set aside, so that another name gets another.
      const isId = ID_PATTERN.test(text) && !this.has(`${kind}/${text}`);
      const awaited = isId ? `${kind}/${text}` : this.freeAddress(kind as KindName, text);
      this.add(awaited, text);
      return splitAddress(awaited).id;
    }
    const address = this.freeAddress('loot', text);
    this.draft.put(address, { name: text.slice(0, 200) }, file);
    this.draft.note(file, `nothing is called ${shown(text)}, so it becomes ${address}`);
    this.add(address, text);
    return address;
  }
}
