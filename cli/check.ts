import { type Address, splitAddress } from '../content/data/address.ts';
import { errorAt, inFile, isError, type Problem } from '../content/data/problem.ts';
import { counted } from '../content/data/words.ts';
import { allItems } from '../content/pack/content.ts';
import { contentOf, ownPart, type Project } from '../content/project/project.ts';
import { pinPaths } from '../content/recording/recording.ts';
import { type Catalogue, ownGameOf, playableAddresses } from '../runtime/core/catalogue.ts';
import type { GameDefinition } from '../runtime/core/game.ts';
import { fitnessProblems } from '../runtime/replay/fitness.ts';
import { checkPin, openPin, pinProblems } from '../runtime/replay/pin-check.ts';
import { type GameFlag, gameOption, withGameIn } from './game/named-game.ts';
import type { Cli, Report } from './report.ts';
import { inspect } from './server/disk.ts';

/** Of each kind that a user's game starts from, so many items are played, and all but the very first only briefly. */
const MOST_TRIED = 3;

/** It stops at the first item that shows the game unfit, since the others would show the same. */
function tryGame(game: GameDefinition, project: Project): { tried: Address[]; problems: Problem[] } {
  const content = contentOf(project);
  const playable = playableAddresses([game], content);
  const chosen = game.plays.flatMap((kind) =>
    playable.filter((address) => splitAddress(address).kind === kind).slice(0, MOST_TRIED),
  );
  if (chosen.length === 0) {
    const message = `cannot be tried: it starts from ${game.plays.join(' or ')}, and the project has none`;
    return { tried: [], problems: [errorAt('', '', message)] };
  }
  const tried: Address[] = [];
  const byPath = new Map<string, Problem>();
  for (const play of chosen) {
    tried.push(play);
    const problems = fitnessProblems(game, content, play, tried.length === 1 ? 'full' : 'brief');
    if (problems.some(isError)) return { tried, problems };
    for (const problem of problems) byPath.set(problem.path, problem);
  }
  return { tried, problems: [...byPath.values()] };
}

export function check(catalogue: Catalogue, path: string, { strict }: { strict?: boolean } = {}): Report {
  const { project, problems: own } = inspect(catalogue.kinds, path);
  const pins = pinPaths(project).map((file) => {
    const pin = openPin(catalogue, project, file);
    return 'status' in pin ? pin : checkPin(catalogue, contentOf(project), file, pin);
  });
  // A game is never given content with errors.
  const game = own.some(isError) ? undefined : ownGameOf(catalogue);
  const trial = game && tryGame(game, project);
  const problems = [
    ...own,
    ...pinProblems(pins),
    ...(trial ? inFile(game.code!.file, trial.problems) : []),
  ].map((problem): Problem => (strict ? { ...problem, severity: 'error' } : problem));
  const errors = problems.filter(isError).length;
  const found = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  const recordings = pins.length > 0 ? ` and ${counted(pins.length, 'recording')}` : '';
  const played = trial?.tried[0] ? `, and played ${game!.id} on ${trial.tried.join(', ')}` : '';
  return {
    problems,
    tried: trial?.tried,
    summary: `Checked ${counted(allItems(project.kinds, ownPart(project).items).length, 'item')}${recordings}${played}: ${found}.`,
  };
}

export function addCheck({ program, run, catalogue }: Cli): void {
  program
    .command('check <PATH>')
    .description('list errors and design warnings, play the pinned recordings, and try your own game')
    .option('--strict', 'count warnings as errors')
    .addOption(gameOption())
    .addHelpText(
      'after',
      `
With --game, --json gives tried: the items that were played.`,
    )
    .action((path: string, options: GameFlag & { strict?: boolean }) =>
      run(async () => check(await withGameIn(catalogue, options.game), path, options)),
    );
}
