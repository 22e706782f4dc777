// The built editor, driven as a designer would drive it.
import { meterOf } from './meter.js';

/** In the page: moves the held pointer, once a frame. Gives the time between each two frames. */
async function movePointer(places) {
  const frames = [await new Promise(requestAnimationFrame)];
  for (const [clientX, clientY] of places) {
    dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, pointerId: 1, buttons: 1 }));
    frames.push(await new Promise(requestAnimationFrame));
  }
  return frames.slice(1).map((time, index) => time - frames[index]);
}

/** In the page. It costs next to nothing, since it runs while the page's time is counted. */
async function untilSaved() {
  while (document.querySelector('[aria-label="Save state"]')?.textContent.trim() !== 'Saved')
    await new Promise((resolve) => setTimeout(resolve, 10));
}

/** Opens a pack as a new project, or else the starter. With `isStill`, the preview of a pattern does not play. */
export async function openEditor(lab, { pack, isStill = false } = {}) {
  const page = await lab.open('./#patterns/spiral', { reducedMotion: isStill ? 'reduce' : null });
  page.setDefaultTimeout(60_000);
  const saved = () => page.evaluate(untilSaved);
  await saved();
  if (pack) {
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'pack.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, JSON.stringify(pack));
    await page.getByText('as a new project').waitFor();
    await saved();
  }
  await page.getByText('Checking…').waitFor({ state: 'hidden' });

  async function camera() {
    const surface = page.getByRole('application', { name: /canvas$/ });
    const box = await surface.boundingBox();
    const [x, y, zoom] = (await surface.getAttribute('data-camera')).split(' ').map(Number);
    return { box, x, y, zoom };
  }

  return {
    page,
    meter: await meterOf(page),
    saved,
    camera,
    async show(address) {
      await page.evaluate((hash) => (location.hash = hash), address);
      await page.locator(`h2[title="${address}"]`).waitFor();
    },
    /** From the canvas's own pixels to the page's. */
    async onScreen(places) {
      const { box, x, y, zoom } = await camera();
      return places.map((place) => [box.x + x + place[0] * zoom, box.y + y + place[1] * zoom]);
    },
    async press(place) {
      await page.mouse.move(...place);
      await page.mouse.down();
    },
    move: (places) => page.evaluate(movePointer, places),
    release: () => page.mouse.up(),
    /** The steps in the history that have this label. */
    async steps(label) {
      await page.getByRole('tab', { name: 'History' }).click();
      return page.getByRole('tabpanel').getByText(label, { exact: true }).count();
    },
  };
}

/** Places on a small loop from a point, ending beside it. */
export const loopFrom = ([x, y], count, radius = 20) =>
  Array.from({ length: count }, (_, step) => {
    const angle = (1.5 * Math.PI * (step + 1)) / count;
    return [x + 8 + radius * Math.sin(angle), y + radius * (1 - Math.cos(angle))];
  });
