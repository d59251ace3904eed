// Takes the pictures in docs/images from the running app: node tools/screenshots.js
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { launchOptions } from './chromium.js';

/** Each is taken so many milliseconds into a replay, by a clock that a slow machine cannot put out. */
const SHOTS = [
  { file: 'watch', address: 'scenario=kobold-horde&seed=1', keys: '+r', after: 6900 },
  { file: 'ambush', address: 'scenario=kobold-guardroom&seed=1', keys: 'r', after: 5200 },
];

const server = await (await createServer({ logLevel: 'warn' })).listen();
const browser = await chromium.launch(launchOptions);
try {
  for (const { file, address, keys, after } of SHOTS) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.clock.install();
    await page.goto(`${server.resolvedUrls.local[0]}#${address}`);
    await page.locator('.board-canvas canvas').waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const key of keys) await page.keyboard.press(key);
    await page.clock.runFor(after);
    await page.screenshot({ path: `docs/images/${file}.png` });
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
