import { readFileSync } from 'node:fs';
import { expect, test } from './designer.ts';

/** Runs in the page. Bytes, files and maps are marked in the fixture with `$bytes`, `$file` and `$map`. */
async function fillBrowser(text) {
  const bytesOf = (base64) => Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
  const fixture = JSON.parse(text, (_key, value) => {
    if (value?.$file) return new File([bytesOf(value.$file)], value.name, { type: value.type });
    return value?.$bytes ? bytesOf(value.$bytes) : value?.$map ? new Map(value.$map) : value;
  });
  Object.assign(localStorage, fixture.localStorage);
  const request = indexedDB.open(fixture.name, fixture.version);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, entries }] of Object.entries(fixture.stores)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const { key, value } of entries) store.put(value, keyPath ? undefined : key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

test('a browser’s database of format 1 opens with its project, traced image, last export and snapshots', async ({
  page,
  designer,
}) => {
  await page.goto('bare.html');
  await page.evaluate(fillBrowser, readFileSync('tests/frozen/format-1/browser-database.json', 'utf8'));
  await designer.open('patterns/dive');
  await expect(designer.button('Project: Kept in the browser')).toBeVisible();
  await expect(designer.field('Flight time')).toHaveValue('4.00');
  await expect(designer.field('Opacity')).toHaveValue('40');

  await designer.button('Export').click();
  await expect(page.getByRole('dialog')).toContainText('50% slower');
  await designer.press('Escape');
  await designer.command('Snapshots');
  await page.getByRole('listitem', { name: 'Two seconds' }).getByRole('button', { name: 'Restore' }).click();
  await expect(designer.field('Flight time')).toHaveValue('2.00');
});
