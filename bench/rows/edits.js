// What an edit costs in the editor when its kind is one that many checks read.
import assert from 'node:assert/strict';
import { openEditor } from '../editor.js';
import { importLibrary } from '../lab.js';
import { mapSides, median, rounded, takeTurns } from '../measure.js';
import { growth, packOfSize, SIZES } from '../projects.js';

/** Each has an item, one of its fields, and that field's value in each round. */
const EDITS = {
  "a tile's bounce": ['tiles/bumper', 'Bounce', (round) => 1.1 + round / 100],
  "a tile's chance": ['tiles/rubble', 'Chance', (round) => 20 + round],
  "a table's weight": ['tables/earth-enemies', 'Row 1 weight', (round) => 101 + round],
  "a dungeon's zone": ['dungeons/descent', 'Rooms', (round) => 5 - (round % 2)],
};

/** In the page. Gives the time until the edit is made and React has shown it, and returns once the page is idle. */
async function type(input, value) {
  const start = performance.now();
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, value);
  input.dispatchEvent(new Event('input', { bubbles: true }));
  await Promise.resolve();
  input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  await Promise.resolve();
  const ms = performance.now() - start;
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestIdleCallback(resolve));
  return ms;
}

const ROUNDS = 15;

export async function* measure(lab) {
  const library = await importLibrary();
  const editors = [];
  for (const size of SIZES) editors.push(await openEditor(lab, { pack: packOfSize(library, size) }));
  for (const [work, [address, name, valueIn]] of Object.entries(EDITS)) {
    const sideOf =
      ({ page, meter }) =>
      async (round) => {
        const field = page.getByRole('textbox', { name, exact: true });
        await field.focus();
        let ms;
        const allMs = await meter.cpuMs(async () => (ms = await field.evaluate(type, valueIn(round))));
        return { ms, allMs };
      };
    for (const editor of editors) await editor.show(address);
    const rounds = await takeTurns(
      ROUNDS,
      Object.fromEntries(editors.map((editor, at) => [`${SIZES[at]} items`, sideOf(editor)])),
    );
    const mediansOf = (key) => mapSides(rounds, (each) => median(each.map((round) => round[key])));
    for (const { page } of editors) {
      await page.getByRole('tab', { name: 'History' }).click();
      assert.equal(await page.getByRole('tabpanel').getByText(address, { exact: true }).count(), ROUNDS + 1);
    }
    yield {
      ...growth(`An edit of ${work}, until it shows`, 'ms', mediansOf('ms'), 1.5),
      note: `With the checks that follow between frames, ${Object.values(mediansOf('allMs')).map(rounded).join(' and ')} ms.`,
    };
  }
  for (const { page } of editors) await page.close();
}
