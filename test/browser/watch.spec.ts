import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { recordRun } from '../../src/encounter/run.ts';
import { narrate } from '../../src/narration/narrate.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { button, expectOffTheBoard, type } from './editor.ts';
import {
  dropFile,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  LONG,
  PHONE,
  test,
  visit,
} from './journey.ts';

const lines = (page) => page.locator('.log-line');
const ending = (page) => page.getByRole('region', { name: 'The ending' });
const playingOut = (page) => page.getByRole('region', { name: 'Playing the run out' });
const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const drawing = (page) => page.locator('.board-canvas canvas').evaluate((canvas) => canvas.toDataURL());

/** Waits until the board has stopped changing, and gives its picture. */
async function stillDrawing(page) {
  let before = '';
  await expect
    .poll(
      async () => {
        const last = before;
        before = await drawing(page);
        return before === last;
      },
      { intervals: [300] },
    )
    .toBe(true);
  return before;
}

/** On a busy machine even a small run may be played out in slices. */
async function ready(page) {
  await expect(page.locator('.board-canvas canvas')).toBeVisible();
  await expect(playingOut(page)).toBeHidden();
}

async function open(page, address = {}) {
  await visit(page, address);
  await ready(page);
}

async function drop(page, name, scenario) {
  await dropFile(page, `${name}.json`, JSON.stringify({ hotfoot: 1, name, ...scenario }));
  await expect(page.locator('.scene-name')).toHaveText(name);
}

/** Whatever the minds decide, the runners have only one way to go, and nobody can catch them. */
function corridor(length, runners = 1) {
  return {
    map: { rows: `${'.'.repeat(length)}>\n`.repeat(Math.ceil(runners / 10)) },
    groups: [
      { name: 'Party', side: 'party', figures: [{ name: 'Thief', count: runners, at: [20, 0], move: 6 }] },
      { name: 'Foes', side: 'foes', figures: [{ name: 'Kobold', count: runners, at: [0, 0], move: 0 }] },
    ],
  };
}

function twoRooms(between) {
  return {
    map: { rows: `#########\n#...#...#\n#...${between}...#\n#...#...#\n#########` },
    groups: [
      { name: 'Party', side: 'party', figures: [{ name: 'Thief', at: [1, 2], spot: 0 }] },
      { name: 'Foes', side: 'foes', figures: [{ name: 'Kobold', at: [7, 1], move: 0 }] },
    ],
  };
}

test('the page opens on a running chase, on under 400 kB of script, and a chase plays to its end', async ({
  page,
}) => {
  const sizes = new Map<string, Promise<number>>();
  page.on('response', (response) => {
    if (response.url().endsWith('.js'))
      sizes.set(
        response.url(),
        response.body().then((body) => gzipSync(body).length),
      );
  });
  await page.addInitScript(() =>
    new MutationObserver(
      () => document.querySelector('.board-canvas canvas') && performance.mark('board'),
    ).observe(document, { childList: true, subtree: true }),
  );
  await open(page);
  await expect(timeline(page)).not.toHaveValue('0');
  // The words and the director are sent for once the board is up, and the chase does not wait for them.
  const firstScreen = await page.evaluate(() => {
    const [board] = performance.getEntriesByName('board');
    return performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) => (startTime < board.startTime ? [name] : []));
  });
  const bytes = (await Promise.all([...new Set(firstScreen)].map((url) => sizes.get(url) ?? 0))).reduce(
    (sum, size) => sum + size,
  );
  expect(bytes).toBeGreaterThan(200_000);
  expect(bytes).toBeLessThan(400_000);
  await page.getByLabel('Speed').selectOption('8');
  await drop(page, 'Corridor', corridor(40));
  await expect(ending(page)).toContainText('Thief gets away');
  await expectAccessible(page);
});

test(
  'a huge run shows its progress, and can be stopped and watched as far as it came',
  LONG,
  async ({ page }) => {
    await open(page);
    await drop(page, 'Multitude', corridor(500, 250));
    await expect(playingOut(page)).toContainText(/round [1-9]/);
    await button(page, 'Stop, and watch that much').click();
    await page.keyboard.press('End');
    await expect(ending(page)).toContainText('Stopped here');
  },
);

test('a mode that cannot be loaded says so', async ({ page }) => {
  await open(page);
  await page.route('**/*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Build' }).click();
  await expect(page.getByRole('alert')).toContainText('Build mode could not be loaded');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(button(page, 'Import')).toBeVisible();
});

test.describe('with reduced motion', () => {
  test.use({ reducedMotion: 'reduce' });

  test('a seed gives the same run as in Node', LONG, async ({ page }) => {
    for (const file of readdirSync('maps').filter((name) => name.endsWith('.yaml'))) {
      const { scenario } = readScenario(readFileSync(`maps/${file}`, 'utf8'));
      const told = narrate(recordRun(setUp(scenario), 'torch/17').events).map(({ text }) => text);
      await open(page, { scenario: file.replace('.yaml', ''), seed: 'torch/17' });
      await expect(page.locator('.scene-name')).toHaveText(scenario.name);
      await ready(page);
      await page.keyboard.press('End');
      if ((await button(page, 'Every die').getAttribute('aria-pressed')) === 'false')
        await page.keyboard.press('e');
      await expect(lines(page)).toHaveText(told.slice(-300));
    }
  });

  test('the keyboard steps, the log jumps, and Back undoes a new seed', LONG, async ({ page }) => {
    await open(page);
    await drop(page, 'Corridor', corridor(60));
    await type(page, 'Seed', '5');
    await ready(page);
    await expect(button(page, 'Play')).toBeVisible();
    const start = await stillDrawing(page);
    await page.keyboard.press('ArrowRight');
    await expect(timeline(page)).not.toHaveValue('0');
    await expect(page.locator('.scrub-round')).toHaveText('Round 1');
    expect(await stillDrawing(page)).not.toBe(start);
    await page.keyboard.press('ArrowLeft');
    await expect(timeline(page)).toHaveValue('0');

    await page.keyboard.press('End');
    await expect(ending(page)).toBeVisible();
    await page.locator('.log-line.move').first().click();
    await expect(page.locator('.scrub-round')).toHaveText('Round 1');
    await expect(ending(page)).toBeHidden();

    await page.keyboard.press('n');
    await expect(page.getByRole('textbox', { name: 'Seed' })).not.toHaveValue('5');
    await page.goBack();
    await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('5');

    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toContainText('Play or pause');
    await expectAccessible(page);
  });

  test('the wheel zooms, a drag pans, and fitting brings the map back', LONG, async ({ page }) => {
    await open(page);
    // The opening fit also leaves room for a caption.
    await expect(page.locator('.caption')).toBeVisible();
    await button(page, 'Fit the map').click();
    const fitted = await stillDrawing(page);
    await page.mouse.move(700, 400);
    await page.mouse.wheel(0, -300);
    const zoomed = await stillDrawing(page);
    expect(zoomed).not.toBe(fitted);
    await page.mouse.down();
    await page.mouse.move(600, 350, { steps: 3 });
    await page.mouse.up();
    expect(await stillDrawing(page)).not.toBe(zoomed);
    await button(page, 'Fit the map').click();
    expect(await stillDrawing(page)).toBe(fitted);
  });

  test('a side sees neither a secret door nor an enemy behind it', async ({ page }) => {
    await open(page);
    const pictures = {};
    for (const between of ['#', 'S']) {
      await drop(page, `Wall of ${between}`, twoRooms(between));
      await ready(page);
      await expect(page.locator('.figure-list')).toContainText('Kobold');
      const referee = await stillDrawing(page);
      await button(page, 'Quarry').click();
      await expect(page.locator('.workspace')).not.toContainText('Kobold');
      pictures[between] = { referee, quarry: await stillDrawing(page) };
    }
    expect(pictures.S.quarry === pictures['#'].quarry).toBe(true);
    expect(pictures.S.referee === pictures['#'].referee).toBe(false);
  });

  test('a wall that the picture does not show is drawn over it', LONG, async ({ page }) => {
    await open(page);
    const src = await page.evaluate(() => document.createElement('canvas').toDataURL());
    const pictures = [];
    for (const walls of [[], [[2, 3, 3, 3]]]) {
      const { map, groups } = twoRooms('#');
      const picture = { src, x: 0, y: 0, width: 9, height: 5 };
      await drop(page, `Walls ${walls.length}`, { map: { ...map, picture, walls }, groups });
      await ready(page);
      pictures.push(await stillDrawing(page));
    }
    expect(pictures[0] === pictures[1]).toBe(false);
  });

  test(
    'a scene with only one side offers a chase, and stays in the library as it was',
    LONG,
    async ({ page }) => {
      await open(page);
      const { map, groups } = twoRooms('.');
      await drop(page, 'Only heroes', { map, groups: groups.filter(({ side }) => side === 'party') });
      await button(page, 'Stage a chase in their place').click();
      await ready(page);
      await page.goBack();
      await expect(page.getByRole('heading', { name: 'This scene cannot run yet' })).toBeVisible();
    },
  );

  test('a bad file is explained, and the open one survives it and a reload', async ({ page }) => {
    await open(page);
    await drop(page, 'Two rooms', twoRooms('.'));
    await dropFile(page, 'typo.yaml', 'hotfoot: 1\nmap:\n  rowz: "..."\n');
    await expect(page.getByRole('alert')).toContainText(/typo\.yaml could not be opened.*Line 3/s);
    await page.reload();
    await expect(page.locator('.scene-name')).toHaveText('Two rooms');
  });

  test('the gallery opens a scenario and makes a new dungeon', LONG, async ({ page }) => {
    await open(page);
    await page.keyboard.press('g');
    await expect(page.locator('.exhibit').last()).toBeVisible();
    await expectAccessible(page);
    const name = await page.locator('.exhibit-name').last().innerText();
    await page.locator('.exhibit').last().click();
    await expect(page.locator('.scene-name')).toHaveText(name);
    await page.locator('.scene-button').click();
    await button(page, 'New dungeon').click();
    await expect(page.locator('.scene-name')).not.toHaveText(name);
    await ready(page);
    await page.keyboard.press('End');
    await expect(ending(page)).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('neither the ending nor a notice lies on the board, and the log is one tap away', async ({ page }) => {
    await open(page);
    await dropFile(page, 'typo.yaml', 'hotfoot: 1\nmap:\n  rowz: "..."\n');
    await page.keyboard.press('End');
    await expectOffTheBoard(page, '.ending-card');
    await expectOffTheBoard(page, '.notices');
    await button(page, 'Log').tap();
    await expect(lines(page).last()).toBeInViewport();
  });

  test('the panels are sheets, and a figure has a card', async ({ page }) => {
    await open(page);
    await button(page, 'Pause').tap();
    await expect(page.locator('.figure-list')).toBeHidden();
    await button(page, 'Figures').tap();
    await page.locator('.figure-list button').first().tap();
    await expect(page.locator('.figure-card')).toContainText('Rate');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
