import { execFileSync } from 'node:child_process';
import { expect, test } from './designer.ts';

const BOSS = 'enemies/black-hole';
const commas = (value) => Math.round(value).toLocaleString('en-US');

test('the lab agrees with simulate, plays its runs, and measures an edit', async ({ designer, page }) => {
  const command = `scripts/cli.js simulate content/starter ${BOSS} --seeds 1..12 --json`;
  const { runs, summary } = JSON.parse(
    execFileSync(process.execPath, command.split(' '), {
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: '.' },
    }),
  );
  const best = runs.toSorted((a, b) => a.score - b.score).at(-1);
  const lab = page.getByRole('region', { name: 'Balance lab' });
  const progress = lab.getByRole('status', { name: 'Progress' });
  const winRate = lab.getByRole('group', { name: 'Win rate' });
  const outcome = page.getByRole('status', { name: 'Outcome' });
  async function run(tab) {
    await lab.getByRole('tab', { name: tab }).click();
    await designer.button('Run').click();
    await expect(progress).toHaveText('Seeds 1 to 12');
  }

  await designer.open(BOSS);
  await designer.button('Balance').click();
  await designer.type('Seeds', '10000');
  await designer.button('Run').click();
  await expect(winRate).toBeVisible();
  await designer.button('Cancel').click();
  await expect(progress).toHaveText(/Stopped after \d+ of 10000 seeds/);

  await designer.type('Seeds', '12');
  await run('Runs');
  await expect(lab).toContainText('These are bots, not players.');
  await expect(winRate).toContainText(`${summary.won} of 12`);
  await expect(lab.getByRole('group', { name: 'Mean score' })).toContainText(
    commas(summary.score.mean.value),
  );

  // A run from before an edit still plays as it went, and the results outlast the panel.
  await designer.type('Hit points', '200');
  await designer.press('Shift+B');
  await expect(lab).toBeHidden();
  await designer.press('Shift+B');
  await expect(lab.getByRole('alert')).toHaveText(/Out of date: Black Hole changed/);
  await lab.getByRole('slider', { name: /^Runs by score/ }).press('End');
  await designer.press('Enter');
  await expect(page.getByRole('region', { name: 'Play-test' })).toContainText(
    `Novice bot, seed ${best.seed}`,
  );
  await expect(outcome).toContainText(new RegExp(`^(?!Lost).*${commas(best.score)} points`));

  await designer.button('Close the play-test').click();

  await run('Before and after');
  await expect(lab.getByRole('status', { name: 'Verdict' })).toContainText('Harder');
  await expect(lab.getByRole('heading', { name: `Won only before: ${summary.won} seeds` })).toBeVisible();

  await lab.getByRole('tab', { name: 'Sweep' }).click();
  await designer.type('Sweep from', '1');
  await designer.type('Sweep to', '200');
  await designer.type('Steps', '2');
  await run('Sweep');
  await expect(
    lab.getByRole('img', { name: /^Win rate by Black Hole: Hit points. 1: 100%.*200: 0%/ }),
  ).toBeVisible();
  await designer.inOneStep(BOSS, () => designer.button('Use 1').click());
  expect((await designer.stored(BOSS)).hitPoints).toBe(1);
  await expect(lab.getByRole('alert')).toBeHidden();
});
