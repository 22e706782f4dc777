// What an import would do to a project. Nothing here changes the project: the editor and the command line apply the plan.

import type { Address } from '../../data/address.ts';
import { LIMITS, TOO_MANY_ITEMS } from '../../data/limits.ts';
import { describeProblem, isError, type Problem, problemsOf, refuse } from '../../data/problem.ts';
import { hashData } from '../../math/hash.ts';
import { itemAt } from '../../pack/content.ts';
import { formatProblems, type Project } from '../../project/project.ts';
import { type CellChoices, chooseMapping } from './chosen-mapping.ts';
import { Draft } from './draft.ts';
import type { Level, Piece, Sheet } from './importer.ts';
import type { FilesRead } from './importers.ts';
import type { Mapping } from './mapping.ts';
import { naming } from './reading.ts';
import { withSheetKinds } from './sheet-kinds.ts';
import type { SheetChoices } from './sheet-rows.ts';
import { Sprites } from './tileset-sprites.ts';
import { addAttack } from './to-attack.ts';
import { addSheets } from './to-items.ts';
import { addLanguage } from './to-language.ts';
import { addPattern, type DrawingChoices } from './to-pattern.ts';
import { type RoomChoices, roomAdder } from './to-room.ts';
import { addSprite } from './to-sprite.ts';
import { addTerrain } from './to-tileset.ts';

export interface Choices extends CellChoices, DrawingChoices, RoomChoices, SheetChoices {
  /** With none, it follows `walls` and `floor`, or else is guessed. */
  mapping?: Mapping | undefined;
  /** Go on without the tilesets, templates and level files that were not found. */
  skipMissing?: boolean | undefined;
}

/** If there is an error among the problems, it must not be applied; the rest then only serves a preview. */
export interface Plan {
  project: Project;
  created: Address[];
  updated: Address[];
  unchanged: Address[];
  /** The paths of new and replaced images. */
  files: string[];
  /** The one that was used, unless the walls or the floor that were named are in no level. */
  mapping: Mapping | undefined;
  problems: Problem[];
}

export const levelsIn = ({ pieces }: FilesRead): Level[] => pieces.filter((piece) => piece.type === 'level');

export const sheetsIn = ({ pieces }: FilesRead): Sheet[] => pieces.filter((piece) => piece.type === 'sheet');

/** A broken reference only warns, since what it lacks may come with the next import. */
function errorsBroughtBy({ before, project, written }: Draft): Problem[] {
  const line = (problem: Problem) => describeProblem({ ...problem, file: '' });
  const known = new Set(formatProblems(before).map(line));
  return formatProblems(project)
    .filter((problem) => isError(problem) && !known.has(line(problem)))
    .map((problem) => ({
      ...problem,
      ...(written.has(problem.item) && { file: written.get(problem.item)! }),
      ...(problem.message.startsWith('refers to') && {
        severity: 'warning' as const,
        message: `${problem.message}; the project will not build until it does`,
      }),
    }));
}

export function planImport(before: Project, read: FilesRead, choices: Choices = {}): Plan {
  const errors: Problem[] = [];
  function attempt(work: () => void): void {
    try {
      work();
    } catch (thrown) {
      errors.push(...problemsOf(thrown));
    }
  }
  let declared = { project: before, sheets: [] as Sheet[], problems: [] as Problem[] };
  attempt(() => (declared = withSheetKinds(before, sheetsIn(read), choices)));
  const draft = new Draft(before, declared.project);
  draft.problems.push(...declared.problems);
  for (const { kind, file } of declared.sheets) if (kind) draft.written.set(`kinds/${kind}`, file);
  let mapping: Mapping | undefined;
  attempt(() => {
    if (read.pieces.length > LIMITS.items) refuse(`this import ${TOO_MANY_ITEMS}`);
    const chosen = choices.mapping
      ? { mapping: choices.mapping, problems: [] }
      : chooseMapping(levelsIn(read), before.items.tiles, choices);
    ({ mapping } = chosen);
    draft.problems.push(...chosen.problems);
    if (!choices.rules && read.pieces[0] && read.pieces.every(({ type }) => type === 'terrain'))
      refuse(
        'there is no map here, but there are terrains; bring the rules (--rules) to make tilesets of them',
      );
    const sprites = new Sprites(draft);
    const addRoom = roomAdder(draft, levelsIn(read), mapping, sprites, choices);
    function add(piece: Piece): void {
      if (piece.type === 'drawing') addPattern(draft, piece, choices);
      if (piece.type === 'script') addAttack(draft, piece, choices.replace);
      if (piece.type === 'language') addLanguage(draft, piece);
      if (piece.type === 'art') addSprite(draft, piece, choices);
      if (piece.type === 'terrain' && choices.rules && !choices.withoutArt)
        addTerrain(draft, sprites, piece, choices.replace);
      if (piece.type === 'level') addRoom(piece);
    }
    for (const piece of read.pieces) {
      // One file may hold many of these.
      const part = piece.type === 'level' || piece.type === 'terrain' ? `"${piece.name}"` : '';
      attempt(() => naming(piece.file, part, () => add(piece)));
    }
    addSheets(draft, declared.sheets, choices);
  });

  const { project } = draft;
  const plan: Plan = { project, created: [], updated: [], unchanged: [], files: [], mapping, problems: [] };
  for (const address of draft.written.keys()) {
    const old = itemAt(before.items, address);
    const isSame =
      old && !draft.redrawn.has(address) && hashData(old) === hashData(itemAt(project.items, address));
    plan[isSame ? 'unchanged' : old ? 'updated' : 'created'].push(address);
  }
  plan.files = Object.keys(project.kept).filter((path) => before.kept[path] !== project.kept[path]);
  const missing = read.missing.map((problem): Problem => ({
    ...problem,
    severity: choices.skipMissing ? 'warning' : 'error',
  }));
  const found = [...missing, ...read.problems, ...errors, ...draft.problems];
  const all = found.some(isError) ? found : [...found, ...errorsBroughtBy(draft)];
  plan.problems = [...all.filter(isError), ...all.filter((problem) => !isError(problem))];
  return plan;
}
