import { test as base, expect } from '@playwright/test';
import { type Browser, type KeyInput, launch, type Page } from 'puppeteer-core';

/** The main journey of each mode in Firefox. Playwright drives only its own build of that, so Puppeteer does it. */

const test = base.extend<{ tab: Page }, { firefox: Browser }>({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const executablePath = process.env.FIREFOX ?? '/usr/bin/firefox-esr';
      // With no names to look up, it talks to no other host.
      const extraPrefsFirefox = { 'network.dns.disabled': true };
      const firefox = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox, timeout: 0 });
      await use(firefox);
      await firefox.close();
    },
    { scope: 'worker' },
  ],
  tab: async ({ firefox }, use) => {
    const context = await firefox.createBrowserContext();
    const tab = await context.newPage();
    const faults: unknown[] = [];
    tab.on('pageerror', (error) => faults.push(error));
    await tab.setViewport({ width: 1440, height: 900 });
    await use(tab);
    await context.close();
    expect(faults).toEqual([]);
  },
});

test.describe.configure({ mode: 'default' });

const region = (name: string) => `[aria-label="${name}"]`;
const NAME = '.panel.right .field.whole input';
const LOG = '[role=log]';

const textOf = (tab: Page, selector: string) =>
  tab.evaluate((each) => {
    const element = document.querySelector(each);
    return element instanceof HTMLInputElement ? element.value : (element?.textContent ?? '');
  }, selector);

const shown = (tab: Page, selector: string) => expect.poll(() => textOf(tab, selector));

/** Clicks the button or link whose name starts so. */
async function press(tab: Page, name: string) {
  const named = `starts-with(normalize-space(@aria-label), "${name}") or starts-with(normalize-space(), "${name}")`;
  await tab.locator(`::-p-xpath((//button | //a)[${named}])`).click();
}

async function keys(tab: Page, ...all: KeyInput[]) {
  for (const key of all) await tab.keyboard.press(key);
}

test('Firefox builds on a map, keeps it, watches it and gives its odds', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}#mode=build`);
  await press(tab, 'Import');
  await tab.locator('dialog textarea').fill(`>${'.'.repeat(19)}\n`.repeat(5));
  await press(tab, 'Import the text');
  await shown(tab, 'title').toMatch(/^Pasted map/);
  await press(tab, 'Kobold');
  await tab.locator('.board-canvas canvas').click();
  await shown(tab, region('Details')).toContain('Kobold');
  await keys(tab, 'y', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter');
  await shown(tab, region('Details')).toContain('Party');
  await keys(tab, 'Escape', 'Escape', 'Escape');

  await shown(tab, NAME).toBe('Pasted map');
  await tab.locator(NAME).fill('Still in the field');
  await tab.reload();
  await shown(tab, NAME).toBe('Still in the field');
  await press(tab, 'Undo');
  await shown(tab, NAME).toBe('Pasted map');

  await press(tab, 'Run');
  await shown(tab, LOG).toMatch(/Round 1/i);
  await keys(tab, 'End');
  await shown(tab, region('The ending')).not.toBe('');

  await press(tab, 'Odds');
  await shown(tab, 'main').toContain('Done: 2,000 runs.');
  await tab.locator('[data-count]:not([data-count="0"])').click();
  await expect.poll(() => tab.evaluate(() => location.hash)).toMatch(/mode=watch.*seed=1%2F\d+/);
  await tab.evaluate(() => history.back());
  await shown(tab, 'title').toMatch(/^Pasted map · Odds/);
});

test('Firefox plays a level to its end, and has it after a reload', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}#mode=play`);
  await press(tab, 'Play level 1');
  await tab.waitForSelector('.chances');
  await expect
    .poll(() => keys(tab, 'e').then(() => textOf(tab, region('The ending'))), { intervals: [100] })
    .not.toBe('');
  const log = await textOf(tab, LOG);
  expect(log).toContain('Thief');
  await tab.reload();
  await shown(tab, LOG).toBe(log);
});

test('Firefox rolls a chase by the table, and has it after a reload', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}#mode=abstract`);
  await press(tab, 'Start the chase');
  await press(tab, 'Roll');
  await shown(tab, region('Result')).toMatch(/= [-−]?\d+/);
  const result = await textOf(tab, region('Result'));
  await tab.reload();
  await shown(tab, region('Result')).toBe(result);
});
