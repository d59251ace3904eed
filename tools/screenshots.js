// Takes the pictures in docs/images from the running app: node tools/screenshots.js [NAME...]
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { launchOptions } from './chromium.js';

/** So many milliseconds into a replay, by a clock that a slow machine cannot put out. */
function replayed(ms) {
  return async (page) => {
    await page.locator('.board-canvas canvas').waitFor();
    await page.locator('[data-curve=done]').waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press('r');
    await page.clock.runFor(ms);
  };
}

async function toTheEnd(page) {
  await page.locator('[data-curve=done]').waitFor();
  await page.keyboard.press('End');
  await page.getByText(/turned it in round/).waitFor();
  await page.waitForTimeout(2000);
}

async function showLairTools(page) {
  await page.locator('.board-canvas canvas').waitFor();
  await page.getByRole('button', { name: 'Last seen' }).scrollIntoViewIfNeeded();
  await page.waitForTimeout(1000);
}

async function askReach(page) {
  await page.locator('.board-canvas canvas').waitFor();
  await page.locator('.members button').last().click();
  await page.getByRole('button', { name: 'Reach' }).click();
  await page.waitForTimeout(1000);
}

async function rollTwice(page) {
  await page.getByRole('button', { name: 'Start the chase' }).click();
  for (const face of [3, 4, 5, 2]) await page.getByRole('button', { name: `Real die: ${face}` }).click();
  await page.waitForTimeout(1000);
}

async function startLevel(page) {
  await page.getByRole('button', { name: 'Play level 1' }).click();
  await page.locator('.chances').waitFor({ state: 'attached' });
  for (const key of ['Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowRight', 'ArrowRight'])
    await page.keyboard.press(key);
  await page.waitForTimeout(2000);
}

async function awaitOdds(page) {
  await page.getByText('Done: 2,000 runs.').waitFor();
  await page.waitForTimeout(1000);
}

const SHOTS = {
  watch: { address: 'scenario=kobold-horde&seed=25', pose: replayed(6500) },
  ambush: { address: 'scenario=kobold-guardroom&seed=1', pose: replayed(5200) },
  chances: { address: 'scenario=the-fork&seed=2', pose: toTheEnd },
  lair: { address: 'mode=build&scenario=kobold-gauntlet', pose: showLairTools },
  build: { address: 'mode=build&scenario=kobold-guardroom', pose: askReach },
  play: { address: 'mode=play', pose: startLevel },
  odds: { address: 'mode=odds&scenario=kobold-guardroom', pose: awaitOdds },
  abstract: { address: 'mode=abstract', pose: rollTwice },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHOTS);
const server = await (await createServer({ logLevel: 'warn' })).listen();
const browser = await chromium.launch(launchOptions);
try {
  for (const name of wanted) {
    const { address, pose } = SHOTS[name];
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(120_000);
    await page.clock.install();
    await page.goto(`${server.resolvedUrls.local[0]}#${address}`);
    await pose(page);
    await page.screenshot({ path: `docs/images/${name}.png` });
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
