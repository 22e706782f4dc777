import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Designer, expect, playFor, stopClock, test } from './designer.ts';

const BOARD = 'boards/classic';

test('a play-tester’s run comes back to the lab, and a tuning is one undo step that sets it apart', async ({
  designer,
  page,
  context,
}, testInfo) => {
  const lab = page.getByRole('region', { name: 'Balance lab' });
  const verdict = lab.getByRole('status', { name: 'Verdict' });
  await designer.openOnly(BOARD);
  await designer.command('Export game');
  await page.getByLabel('For play-testers').check();
  const file = testInfo.outputPath('game.html');
  writeFileSync(file, (await designer.download(() => designer.button('One HTML file').click())).bytes);

  const tester = new Designer(
    await (await context.browser().newContext({ viewport: { width: 300, height: 400 } })).newPage(),
  );
  const requests = [];
  tester.page.on(
    'request',
    (request) => /^(file|data|blob):/.test(request.url()) || requests.push(request.url()),
  );
  await tester.page.clock.install();
  await tester.page.goto(pathToFileURL(file).href);
  await stopClock(tester.page);
  await tester.button('Play').click();
  await tester.press('ArrowUp');
  await playFor(tester.page, 2000);
  await tester.page.reload();
  const saved = await tester.download(() => tester.button('Save my runs (1)').click());
  expect(requests).toEqual([]);
  await tester.page.context().close();

  await designer.drop(saved.name, saved.bytes);
  await expect(lab.getByRole('row', { name: /^The project as it is/ })).toContainText(saved.name);

  await lab.getByRole('tab', { name: 'Tune' }).click();
  await lab.getByRole('combobox', { name: 'Numbers 1: items' }).selectOption(BOARD);
  await lab.getByRole('combobox', { name: 'Numbers 1: field' }).selectOption('feel.openingSeconds');
  await designer.type('Numbers 1: from', '9');
  await expect(lab.getByRole('alert')).toContainText('wrong way round');
  await designer.type('Numbers 1: from', '1');
  await designer.type('Numbers 1: to', '20');
  await lab.getByRole('combobox', { name: 'Target 1: bot' }).selectOption('idle');
  await lab.getByRole('combobox', { name: 'Target 1: measure' }).selectOption('length');
  await designer.type('Target 1: value', '30');
  await designer.type('Seeds', '2500');
  await designer.button('Tune').click();
  await designer.button('Cancel').click();
  await expect(lab.getByRole('status', { name: 'Progress' })).toHaveText(/^Stopped after/);
  await designer.type('Seeds', '4');
  await designer.button('Tune').click();
  await expect(verdict).toContainText('Changing 1 number meets the target');
  await designer.inOneStep(BOARD, () => designer.button('Accept').click());
  await expect(designer.button('In use')).toBeDisabled();

  await lab.getByRole('tab', { name: 'People' }).click();
  await expect(lab.getByRole('row', { name: /^Other content/ })).toBeVisible();
  await lab.getByRole('button', { name: 'Median' }).click();
  await expect(page.getByRole('region', { name: 'Play-test' })).toContainText(saved.name);

  // Nothing gives the open board, so Sources starts from a pickup.
  await page.getByRole('tab', { name: 'Sources' }).click();
  await expect(page.getByLabel('Item to get')).toHaveValue(/^(pickups|tables)\//);
});
