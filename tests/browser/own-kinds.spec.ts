import { expect, test } from './designer.ts';

test('a kind is declared, drawn on, and changed with its data', async ({ page, designer }) => {
  const dialog = page.getByRole('dialog');
  const field = (number) => dialog.getByRole('group', { name: `Field ${number}` });
  await designer.openOnly('loot/gold');
  await designer.choose('New item', 'New kind…');
  await designer.field('Name').fill('Weapons');
  await field(1).getByLabel('Label').fill('Blast radius');
  await field(1).getByLabel('Unit').fill('px');
  await designer.type('Default', '40');
  await designer.button('Add a field').click();
  await page.keyboard.type('Falloff');
  await field(2).getByLabel('Type').selectOption('Curve');
  await designer.button('Add the kind').click();
  await designer.button('New weapon').click();
  await designer.name();

  await designer.drag([40, 0], [55, 0]);
  await page.getByRole('main').getByRole('group', { name: 'Falloff graph' }).click();
  const drawn = await designer.stored('weapons/new-weapon');
  expect([drawn.blastRadius, drawn.falloff.map(({ x }) => x)]).toEqual([55, [0, 0.5, 1]]);

  await designer.button("Edit the kind's fields…").click();
  await designer.button('Remove Falloff').click();
  await designer.button('More about Blast radius').click();
  await designer.type('To', '50');
  await designer.field('Id').fill('guns');
  await expect(dialog.getByRole('list', { name: 'What saving does' })).toHaveText(
    /Falloff: 1 value will be deleted.*Blast radius: 1 value will not fit.*New weapon: 55/,
  );
  await designer.button('Save, and delete 1 value').click();
  await expect(page.getByRole('complementary')).toContainText('Must be a number from 0 to 50, not 55');
  await designer.button('Reset Blast radius').click();
  expect(await designer.stored('guns/new-weapon')).toMatchObject({ blastRadius: 40 });
  await designer.press('ControlOrMeta+z');
  await designer.press('ControlOrMeta+z');
  await expect.poll(() => designer.stored('weapons/new-weapon')).toEqual(drawn);
});
