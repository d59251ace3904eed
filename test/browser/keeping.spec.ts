import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { parse } from 'yaml';
import { button, downloaded, exported, field, pasteMap, tool, type } from './editor.ts';
import { dropFile, expect, expectAccessible, test, visit } from './journey.ts';

const CORRIDOR = '##############\n#............>\n##############\n';
const sample = (name: string) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');

async function rename(page: Page, name: string) {
  await type(page, 'Name', name);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
}

test('two tabs that change one scenario both keep their work', async ({ page, context }) => {
  await pasteMap(page, CORRIDOR);
  await rename(page, 'First');
  const other = await context.newPage();
  await other.goto(page.url());
  await rename(other, 'Theirs');
  await other.close();
  await type(page, 'Name', 'Mine');
  await expect(page.getByText('Another tab changed this scenario first')).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('Mine (copy)');
  await button(page, 'Open the other').click();
  await expect(field(page, 'Name')).toHaveValue('Theirs');
  await button(page, 'Library').click();
  await expect(page.locator('.library .kept span')).toHaveText(['Mine (copy)', 'Theirs']);
  await expectAccessible(page);
});

test('full storage is announced, the last save survives, and export still works', async ({
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await visit(page, { mode: 'build' });
  const { origin } = new URL(page.url());
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
  await pasteMap(page, CORRIDOR);
  await rename(page, 'Small');
  await page.getByText('Notes', { exact: true }).click();
  // Random, so that the browser cannot compress it into the room that is left.
  const notes = await page.evaluate(() =>
    Array.from({ length: 99_000 }, () => String.fromCharCode(0x4e00 + Math.random() * 0x5000)).join(''),
  );
  await page.getByRole('textbox', { name: 'Notes' }).evaluate((box: HTMLTextAreaElement, text) => {
    box.value = text;
    box.dispatchEvent(new Event('change'));
  }, notes);
  await expect(page.getByRole('alert')).toContainText("Not saved. The browser's storage is full");
  expect(parse((await downloaded(page, 'Save as a file')).toString()).notes).toBe(notes);

  const other = await context.newPage();
  await other.goto(page.url());
  expect(await exported(other)).toEqual({ hotfoot: 1, name: 'Small', map: { rows: CORRIDOR } });
  await other.close();
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('with storage refused, the editor warns and goes on working', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied.', 'SecurityError');
    };
  });
  await pasteMap(page, CORRIDOR);
  await expect(page.getByRole('alert')).toContainText('Not saved. The browser refuses');
  await type(page, 'Name', 'Unsaved');
  await button(page, 'Library').click();
  const library = JSON.parse((await downloaded(page, 'Export the whole library')).toString());
  expect(library.scenarios.map(({ name }) => name)).toEqual(['Unsaved']);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a map is imported, run, kept and given its odds with no network', async ({ page, context }) => {
    await visit(page, { mode: 'abstract' });
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await context.setOffline(true);
    await page.reload();
    await pasteMap(page, `${'.'.repeat(40)}>\n`.repeat(3));
    await rename(page, 'No network');
    await button(page, 'Run').click();
    await expect(page.getByRole('log')).toContainText(/Round 1/i);
    await page.reload();
    await expect(page).toHaveTitle(/^No network · Watch/);
    await page.getByRole('link', { name: 'Odds' }).click();
    await expect(page.locator('[data-count]').first()).toHaveAttribute('data-count', /\d/);
    await page.getByRole('link', { name: 'Play' }).click();
    await expect(page.getByRole('main').getByRole('button').first()).toBeVisible();
    await expect(page.getByRole('alert')).toBeHidden();
  });
});

test('a library is imported once, and exported whole with a new kind', async ({ page }) => {
  await visit(page, { mode: 'build' });
  await expect(button(page, 'Import')).toBeVisible();
  await dropFile(page, 'library.json', sample('library-1.json'));
  await expect(page.getByText('Added 2 scenarios and 1 kind')).toBeVisible();
  await dropFile(page, 'library.json', sample('library-1.json'));
  await expect(page.getByText('Added 0 scenarios and 0 kinds')).toBeVisible();
  await button(page, 'Delete Unfinished').click();
  await button(page, 'Delete for good').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^The toll bridge/ })
    .click();
  await page
    .getByRole('region', { name: 'Groups and figures' })
    .getByRole('button', { name: 'Thief' })
    .click();
  await rename(page, 'Linkboy');
  await button(page, 'Save as a kind').click();
  await expect(tool(page, 'Linkboy')).toBeVisible();
  await button(page, 'Library').click();
  const { scenarios, kinds } = JSON.parse((await downloaded(page, 'Export the whole library')).toString());
  expect(scenarios).toEqual([JSON.parse(sample('library-1.json').replace('Thief', 'Linkboy')).scenarios[0]]);
  expect(kinds.map(({ figure }) => figure.name)).toEqual(['Linkboy', 'Ogre']);
});

test('what the first version stored still opens, and what a newer one stored says so', async ({ page }) => {
  await visit(page, { mode: 'build' });
  const stored = JSON.parse(sample('browser-library-1.json'));
  stored['hotfoot-scenarios']['my.newer'] = { version: 99, revision: 'a', savedAt: 0, value: {} };
  await page.evaluate(async (databases: Record<string, object>) => {
    for (const [name, entries] of Object.entries(databases)) {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore('entries');
      await new Promise((opened) => request.addEventListener('success', opened));
      const writing = request.result.transaction('entries', 'readwrite');
      for (const [key, entry] of Object.entries(entries)) writing.objectStore('entries').put(entry, key);
      await new Promise((written) => writing.addEventListener('complete', written));
    }
  }, stored);
  await visit(page, { mode: 'build', scenario: 'my.sample' });
  await page.reload();
  await expect(tool(page, 'Ogre')).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('The toll bridge – by night');
  expect(await exported(page)).toEqual(stored['hotfoot-scenarios']['my.sample'].value);
  await visit(page, { mode: 'build', scenario: 'my.newer' });
  await expect(page.getByRole('alert')).toContainText('A newer version of Hotfoot saved it');
  await button(page, 'Library').click();
  await downloaded(page, 'Export the whole library');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    /leaves out one entry.*newer version/,
  );
});

test('a share link carries the scenario and seed to another browser', async ({ page, browser }) => {
  const otherRules = sample('link-1.txt')
    .trim()
    .replace(/^link\.1\.1/, 'link.1.0');
  await visit(page, { mode: 'build', scenario: otherRules, seed: '7/12' });
  await expect(page.getByText('This link was made under other rules')).toBeVisible();
  await rename(page, '<b>Ours</b>');
  const ours = await exported(page);
  await button(page, 'Share').click();
  await expectAccessible(page);
  const link = await field(page, 'Share link').inputValue();
  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await friend.goto(link);
  await expect(friend).toHaveTitle(/^<b>Ours<\/b>/);
  await expect(friend).toHaveURL(/seed=7%2F12/);
  await expect(friend.getByText('other rules')).toBeHidden();
  expect(await exported(friend)).toEqual(ours);
  await friend.close();
});
