import { readFileSync } from 'node:fs';
import { button } from './editor.ts';
import { dropFile, expect, expectAccessible, LONG, PHONE, test, visit } from './journey.ts';

test.use(PHONE);

/** Whatever the minds decide, the thief has nowhere to go, and the ogre reaches it. */
const DEAD_END = {
  hotfoot: 1,
  name: 'Dead end',
  map: { rows: '.'.repeat(30) },
  groups: [
    { name: 'Party', side: 'party', plan: 'flee', figures: [{ name: 'Thief', at: [29, 0], move: 0 }] },
    { name: 'Foes', side: 'foes', plan: 'pursue', figures: [{ name: 'Ogre', at: [23, 0], move: 9 }] },
  ],
};

test('a catch is held under its caption, and saved as a clip with sound', async ({ page }) => {
  await page.addInitScript(() => {
    window.speakers = 0;
    window.AudioContext = class extends AudioContext {
      made = window.speakers++;
    };
  });
  await visit(page);
  await dropFile(page, 'dead-end.json', JSON.stringify(DEAD_END));
  await expect(page.locator('.scene-name')).toHaveText('Dead end');
  await page.keyboard.press('End');
  await button(page, 'Save a clip').tap();
  await expectAccessible(page);
  expect(await page.evaluate(() => window.speakers)).toBe(0);
  await page.getByLabel('With sound').check();

  await page.evaluate(() => {
    window.captions = [];
    new MutationObserver(() => {
      const text = document.querySelector('.caption')?.textContent;
      if (text !== window.captions.at(-1)?.text) window.captions.push({ text, time: performance.now() });
    }).observe(document.body, { childList: true, subtree: true });
  });
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: /Ogre catches Thief/ }).tap();
  const clip = await saved;
  expect(clip.suggestedFilename()).toMatch(/^Dead end, round \d\.(webm|mp4)$/);
  const captions = await page.evaluate(() => window.captions);
  const shown = captions.findIndex(({ text }) => text === 'Ogre catches Thief!');
  expect(captions[shown + 1].time - captions[shown].time).toBeGreaterThan(1400);

  const played = await page.evaluate(
    async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const video = Object.assign(document.createElement('video'), {
        src: URL.createObjectURL(new Blob([bytes])),
      });
      await new Promise((done) => video.addEventListener('loadeddata', done));
      const sound = await new OfflineAudioContext(1, 1, 8000).decodeAudioData(bytes.buffer);
      const peak = sound.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0);
      return { width: video.videoWidth, seconds: video.duration, peak };
    },
    readFileSync(await clip.path()).toString('base64'),
  );
  expect(played.width).toBe(390);
  expect(played.seconds).toBeGreaterThan(1.5);
  expect(played.seconds).toBeLessThan(120);
  expect(played.peak).toBeGreaterThan(0.02);

  await button(page, 'Fit the map').tap();
  await expect(button(page, 'Follow the chase')).toHaveAttribute('aria-pressed', 'false');
});

/** Notes each caption, and each zoom at which the tokens are drawn, which is one for every frame of a glide. */
async function watchDeadEnd(page) {
  await page.addInitScript(() => {
    window.captions = new Set();
    window.zooms = new Set();
    new MutationObserver(() => window.captions.add(document.querySelector('.caption')?.textContent)).observe(
      document,
      { childList: true, subtree: true },
    );
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
      // The map is the first thing in a frame.
      if (this.canvas.isConnected && !window.framed) {
        window.zooms.add(Math.round((this.getTransform().a * image.width) / 4));
        window.framed = true;
        queueMicrotask(() => (window.framed = false));
      }
      return drawImage.call(this, image, ...place);
    };
  });
  await visit(page, { mode: 'build' });
  await dropFile(page, 'dead-end.json', JSON.stringify(DEAD_END));
  await expect(page.locator('.scene-name')).toHaveText('Dead end');
  await page.getByRole('link', { name: 'Watch' }).tap();
}

const captionsOf = (page) => page.evaluate(() => [...window.captions].filter(Boolean));
const ending = (page) => page.getByRole('region', { name: 'The ending' });

test('the first moments wait for a director who is slow to load', LONG, async ({ page }) => {
  await page.route('**/direction-*.js', (route) => setTimeout(() => route.continue(), 3000));
  await watchDeadEnd(page);
  await expect(ending(page)).toBeVisible();
  expect(await captionsOf(page)).toEqual(
    expect.arrayContaining(['Thief flees from Ogre.', 'Ogre catches Thief!']),
  );
});

for (const reducedMotion of ['reduce', 'no-preference'] as const) {
  const still = reducedMotion === 'reduce';
  test(
    `the camera ${still ? 'cuts with reduced motion' : 'glides'}, and the catch has its caption`,
    LONG,
    async ({ page }) => {
      await page.emulateMedia({ reducedMotion });
      await watchDeadEnd(page);
      await expect(page.locator('.caption')).toHaveText('Thief flees from Ogre.');
      await page.evaluate(() => window.zooms.clear());
      await (still ? button(page, 'Play').tap() : page.keyboard.press('r'));
      await expect(page.getByText('Ogre catches Thief!').and(page.locator('.caption'))).toBeVisible();
      const zooms = await page.evaluate(() => window.zooms.size);
      expect(zooms).toBeGreaterThan(still ? 1 : 5);
      if (still) expect(zooms).toBeLessThanOrEqual(5);
    },
  );
}

test('the opening caption leaves the party in view on a short screen', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, { scenario: 'kobold-guardroom', seed: '1' });
  await expect(page.locator('.caption')).toContainText('The party advances');
  // The party's tokens are all that is a strong blue.
  const blueRows = (canvas: HTMLCanvasElement) => {
    const box = canvas.getBoundingClientRect();
    const caption = document.querySelector('.caption').getBoundingClientRect();
    const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const blue = { above: false, under: false };
    for (let i = 0; i < data.length; i += 4) {
      const y = box.top + (Math.floor(i / 4 / width) * box.height) / height;
      if (data[i + 2] - data[i] > 80) blue[y < caption.top ? 'above' : 'under'] = true;
    }
    return blue;
  };
  await expect
    .poll(() => page.locator('.board-canvas canvas').evaluate(blueRows))
    .toEqual({ above: true, under: false });
});
