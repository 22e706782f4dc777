import { join } from 'node:path';
import { ensureCli, ensureSimulateWorker } from '../../scripts/ensure-built.js';
import { root } from '../../scripts/run.js';
import { run } from '../command.js';
import { importLibrary } from '../lab.js';
import { cpuTimeOf, rounded } from '../measure.js';

const SEEDS = 10;
const SECONDS = 60;
const BUILT_IN = ['campaigns/arcade', 'dungeons/descent', 'boards/classic'];
const EXAMPLE = join(root, 'examples/twin-stick');

const sumOf = (figures) => figures.reduce((sum, figure) => sum + figure, 0);

/** `playAs` gives a bot's runs, and the CPU seconds that they took. */
function rowFor({ meanOf }, name, playAs, target) {
  const [random, novice, expert] = ['random', 'novice', 'expert'].map(playAs);
  const speedOf = ({ runs, seconds }) => sumOf(runs.map(({ ticks }) => ticks)) / 60 / seconds;
  function leadOf({ runs }) {
    const { value, low, high } = meanOf(runs.map(({ score }, index) => score - random.runs[index].score));
    return `${rounded(value)} (${rounded(low)} to ${rounded(high)})`;
  }
  const baseline = rounded(sumOf(random.runs.map(({ score }) => score)) / SEEDS);
  return {
    work: `The planner in ${name}`,
    unit: '× real time',
    figures: { expert: speedOf(expert), novice: speedOf(novice) },
    target,
    note: `random input scores ${baseline}; the novice leads by ${leadOf(novice)}, the expert by ${leadOf(expert)}`,
  };
}

const inLibrary =
  ({ playRun }, game, content, play) =>
  (bot) => {
    const runs = [];
    const ms = cpuTimeOf(() => {
      for (let seed = 1; seed <= SEEDS; seed++)
        runs.push(playRun([game], { content, play, bot, maxTicks: 60 * SECONDS }, seed));
    });
    return { runs, seconds: ms / 1000 };
  };

export async function* measure() {
  const first = await importLibrary();
  await ensureSimulateWorker();
  const cli = await ensureCli();
  // As a user runs it, so starting up, bundling the game and guarding its loops all count.
  function asCommand(bot) {
    const what = [join(EXAMPLE, 'content'), 'dungeons/tower', '--game', join(EXAMPLE, 'src/game.ts')];
    const how = `--bot ${bot} --seeds 1..${SEEDS} --max-seconds ${SECONDS} --workers 1 --json`;
    const { said, seconds } = run(cli, 'simulate', ...what, ...how.split(' '));
    return { runs: JSON.parse(said).runs, seconds };
  }
  yield rowFor(first, 'the twin-stick example', asCommand, { atLeast: 20 });

  // A worker plays one game, so each is timed in a library that has played no other.
  for (const play of BUILT_IN) {
    const library = await importLibrary();
    const withoutBots = { ...library.gameFor(library.builtInGames, play), bots: {} };
    yield rowFor(library, play, inLibrary(library, withoutBots, library.starterPack(), play));
  }
  for (const name of Object.keys(first.TINY_GAMES)) {
    const library = await importLibrary();
    const content = library.packWith({ loot: { coin: {} } });
    yield rowFor(library, name, inLibrary(library, library.TINY_GAMES[name], content, 'loot/coin'));
  }
}
