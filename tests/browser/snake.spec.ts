import { expect, placesOfColor, playFor, stopClock, test, watchTexts } from './designer.ts';

const rule = (page, number) => page.getByRole('listitem', { name: `Rule ${number}` });
const game = (page) => page.getByRole('region', { name: 'Play-test' }).getByRole('application');
const BONUS_BLUE = '#1fa2ff';

async function setField(scope, name, text) {
  await scope.getByRole('textbox', { name, exact: true }).fill(text);
  await scope.page().keyboard.press('Enter');
}

test('changing 8 to 3 during a play-test spawns a bonus when the count next reaches a multiple of 3', async ({
  page,
  designer,
}) => {
  await page.clock.install();
  const texts = await watchTexts(page);
  await designer.openOnly('boards/classic');
  await designer.type('Lives', '0');
  await stopClock(page);
  await designer.press('t');
  await expect(game(page)).toBeVisible();
  const hasBonus = async () => (await placesOfColor(game(page), BONUS_BLUE)).length > 0;
  // Until there is a bonus, the global score is the count of regular fruit.
  const count = async () =>
    Math.max(0, ...(await texts()).map((text) => Number(/^ALL (\d+)/.exec(text)?.[1] ?? 0)));
  async function playUntil(wanted) {
    while ((await count()) < wanted) {
      expect(await hasBonus()).toBe(false);
      await playFor(page, 100);
    }
  }

  await playUntil(4);
  expect(await count()).toBeLessThan(6);
  await setField(rule(page, 2), 'Every', '3');
  await expect(page.getByRole('status', { name: 'Points per cycle' })).toHaveText('8 points per cycle of 3');
  await playUntil(6);
  await page.clock.runFor(200);
  expect([await hasBonus(), (await count()) < 8]).toEqual([true, true]);
});

test('a rule is added, reads as a sentence, is checked, gets a region, and is undone', async ({
  page,
  designer,
}) => {
  const address = 'boards/classic';
  await designer.openOnly(address, 'pickups/chilli');
  await expect(page.getByRole('listitem', { name: /: 1 Bonus fruit$/ })).toHaveCount(5);

  await designer.inOneStep(address, () => designer.choose('Add a rule', 'Every…'));
  const added = rule(page, 5);
  await added.getByLabel('Eaten pickup').selectOption('Chilli');
  await expect(added).toContainText('can never fire: no rule that fires spawns Chilli');
  await added.getByLabel('Eaten pickup').selectOption('Bonus fruit');
  await added.getByLabel('Spawned pickup').selectOption('Regular fruit');
  await setField(added, 'Every', '1');
  await setField(added, 'How many', '8');
  await expect(added).toContainText('Rules 2 and 5 feed each other without end');

  await added.getByLabel('Place').selectOption('in its region');
  await designer.inOneStep(address, () => designer.drag([24 * 2.5, 24 * 3.5], [24 * 6.5, 24 * 5.5]));
  expect((await designer.stored(address)).rules[4].region).toEqual({ x: 2, y: 3, width: 5, height: 3 });
  await designer.inOneStep(address, () => added.getByRole('button', { name: 'Delete the rule' }).click());
});

test('the preview plays by itself, and an arena plays as its board', async ({ page, designer }) => {
  await designer.openOnly('boards/garden');
  await designer.button('Run the preview').click();
  await page.getByRole('radio', { name: '16×' }).click();
  await expect(page.locator('.fruit-strip [data-eaten]').first()).toBeVisible();
  await designer.button('Open Hedge garden').click();
  await designer.press('t');
  await expect(page.getByRole('region', { name: 'Play-test' }).getByRole('heading')).toHaveText('Garden');
});

test('the snake turns by key and by swipe', async ({ page, designer }) => {
  await page.clock.install();
  await designer.openOnly('boards/classic');
  await stopClock(page);
  await designer.press('t');
  const reach = async () => {
    const places = await placesOfColor(game(page), '#5fd98a');
    const onBoard = places.filter(({ y }) => y > 100);
    return {
      right: Math.max(...onBoard.map(({ x }) => x)),
      bottom: Math.max(...onBoard.map(({ y }) => y)),
      left: Math.min(...onBoard.map(({ x }) => x)),
    };
  };
  await page.clock.runFor(100);
  const start = await reach();
  await designer.press('ArrowRight');
  await playFor(page, 1700);
  const turned = await reach();
  expect(turned.right - start.right).toBeGreaterThan(70);

  const box = await game(page).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + 100);
  await page.mouse.down();
  await page.clock.runFor(20);
  await page.mouse.move(box.x + box.width / 2, box.y + 160);
  await page.clock.runFor(500);
  expect((await reach()).bottom - turned.bottom).toBeGreaterThan(40);
});
