import { type Address, slugOf, splitAddress } from '../../data/address.ts';
import { PackError, type Problem, refuse, warningIn } from '../../data/problem.ts';
import { itemAt, type Items, type KindName, putItem } from '../../pack/content.ts';
import { validateItem } from '../../pack/validate.ts';
import { fileOf } from '../../project/folder.ts';
import type { KeptFile, Project } from '../../project/project.ts';

/** A copy of a project that an import is written into, and the record of what it wrote. */
export class Draft {
  readonly before: Project;
  readonly project: Project;
  /** Each item that was written, with the file that it came from. */
  readonly written = new Map<Address, string>();
  /** Items whose image was replaced, which are changed even if their fields are not. */
  readonly redrawn = new Set<Address>();
  readonly problems: Problem[] = [];
  private readonly keptPaths: Set<string>;
  private readonly said = new Set<string>();

  /** `start` is the project with the kinds that the import declares. */
  constructor(before: Project, start = before) {
    const items = Object.fromEntries(Object.entries(start.items).map(([kind, byId]) => [kind, { ...byId }]));
    this.before = before;
    this.project = { ...start, items: items as Items, kept: { ...start.kept } };
    this.keptPaths = new Set(Object.keys(before.kept).map((path) => path.toLowerCase()));
  }

  note(file: string, message: string): void {
    if (!this.said.has(file + message)) this.problems.push(warningIn(file, message));
    this.said.add(file + message);
  }

  /** A file that could not be read holds its address too. */
  isTaken(address: Address): boolean {
    return !!itemAt(this.project.items, address) || this.keptPaths.has(fileOf(address));
  }

  /** Throws a PackError if a kind of the project's own has taken the place of this one. */
  requireBuiltIn(kind: KindName): void {
    if (this.project.kinds[kind].isOwn)
      refuse(`needs the built-in ${kind}, whose place kinds/${kind} has taken`);
  }

  /** A free address for a name or, with `mayReplace`, that of an item which was there before this import. */
  addressFor(kind: KindName, name: string, mayReplace = false): Address {
    const stem = `${kind}/${slugOf(name, 'imported')}`;
    for (let number = 1; ; number++) {
      const address = number > 1 ? `${stem}-${number}` : stem;
      const isReplaced = mayReplace && itemAt(this.before.items, address) && !this.written.has(address);
      if (isReplaced || !this.isTaken(address)) return address;
    }
  }

  /** Throws a PackError if the fields are not those of a well-typed item. */
  put(address: Address, fields: object, file: string): void {
    const { item, problems } = validateItem(this.project.kinds, address, fields);
    if (!item) throw new PackError(problems);
    putItem(this.project.items, address, item);
    this.written.set(address, file);
  }

  /** Keeps a file in an item's folder under a name that is free, and gives that name. */
  keep(address: Address, extension: string, file: KeptFile): string {
    const { kind, id } = splitAddress(address);
    let name = `${id}.${extension}`;
    for (let number = 2; this.keptPaths.has(`${kind}/${name}`); number++)
      name = `${id}-${number}.${extension}`;
    this.keptPaths.add(`${kind}/${name}`);
    this.project.kept[`${kind}/${name}`] = file;
    return name;
  }
}
