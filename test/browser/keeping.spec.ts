import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { parse } from 'yaml';
import { button, downloaded, exported, field, pasteMap, tool, type } from './editor.ts';
import { dropFile, expect, expectAccessible, LONG, storeInBrowser, test, visit } from './journey.ts';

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
  await expect(page.locator('.saved')).toHaveText('Changed in another tab');
  await type(page, 'Name', 'Mine');
  await expect(page.getByText('Another tab changed this scenario first')).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('Mine (copy)');
  await button(page, 'Open the other').click();
  await expect(field(page, 'Name')).toHaveValue('Theirs');
  await button(page, 'Library').click();
  await expect(page.locator('.library .kept span')).toHaveText(['Mine (copy)', 'Theirs']);
  await expectAccessible(page);
});

test(
  'full storage is announced, the last save survives, and export still works',
  LONG,
  async ({ page, context }) => {
    const devtools = await context.newCDPSession(page);
    await visit(page, { mode: 'build' });
    const { origin } = new URL(page.url());
    // Each database takes room of its own, so there is plenty until the ballast has used it up.
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 2_000_000 });
    await pasteMap(page, CORRIDOR);
    await rename(page, 'Small');
    await page.evaluate(async () => {
      const request = indexedDB.open('ballast');
      request.onupgradeneeded = () => request.result.createObjectStore('entries', { autoIncrement: true });
      await new Promise((opened) => request.addEventListener('success', opened));
      for (let room = true; room; ) {
        const writing = request.result.transaction('entries', 'readwrite');
        writing.objectStore('entries').add(crypto.getRandomValues(new Uint8Array(50_000)));
        room = await new Promise((done) => {
          writing.oncomplete = writing.onabort = ({ type }) => done(type === 'complete');
        });
      }
    });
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
  },
);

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

test('a library is imported once, and exported whole with a new kind', LONG, async ({ page }) => {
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

test('what each version stored still opens, and what a newer one stored says so', async ({ page }) => {
  await visit(page, { mode: 'build' });
  const stored = JSON.parse(sample('browser-library-1.json'));
  stored['hotfoot-scenarios']['my.second'] = JSON.parse(sample('browser-scenario-2.json'));
  stored['hotfoot-scenarios']['my.newer'] = { version: 99, revision: 'a', savedAt: 0, value: {} };
  await storeInBrowser(page, stored);
  await visit(page, { mode: 'build', scenario: 'my.sample' });
  await page.reload();
  await expect(tool(page, 'Ogre')).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('The toll bridge – by night');
  expect(await exported(page)).toEqual(stored['hotfoot-scenarios']['my.sample'].value);
  await visit(page, { mode: 'build', scenario: 'my.second' });
  await expect(field(page, 'Name')).toHaveValue('The toll bridge');
  await button(page, 'Undo').click();
  expect((await exported(page)).notes).toBe('First draft');
  await visit(page, { mode: 'build', scenario: 'my.newer' });
  await expect(page.getByRole('alert')).toContainText('A newer version of Hotfoot saved it');
  await button(page, 'Library').click();
  await downloaded(page, 'Export the whole library');
  await expect(page.getByRole('dialog').getByRole('alert').last()).toContainText(
    /leaves out one entry.*newer version/,
  );
});

test('a share link carries the scenario and seed to another browser', LONG, async ({ page, browser }) => {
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

test('text still in a field, and undo, outlast a reload and Back, even on a bundled scenario', async ({
  page,
}) => {
  await visit(page, { mode: 'abstract', scenario: 'kobold-guardroom' });
  await page.getByRole('link', { name: 'Build' }).click();
  const bundled = await field(page, 'Name').inputValue();
  await field(page, 'Name').fill('Half typed');
  await page.reload();
  await expect(field(page, 'Name')).toHaveValue('Half typed');

  await page.getByText('Notes', { exact: true }).click();
  const notes = page.getByRole('textbox', { name: 'Notes' });
  await notes.fill('A pause ');
  await expect(page.locator('.saved')).toHaveText('Saved');
  await notes.pressSequentially('and more');
  await page.goBack();
  await expect(page).toHaveTitle(/^Half typed · Abstract/);
  await page.goForward();
  await expect(notes).toHaveValue('A pause and more');

  await page.reload();
  while (await button(page, 'Undo').isEnabled()) await button(page, 'Undo').click();
  await expect(field(page, 'Name')).toHaveValue(bundled);
  await page.reload();
  await button(page, 'Redo').click();
  await expect(field(page, 'Name')).toHaveValue('Half typed');
});

test(
  'her own work is in view when she comes back, and a deleted scenario leaves the screen',
  LONG,
  async ({ page }) => {
    await pasteMap(page, CORRIDOR);
    await rename(page, 'Tonight');
    // The offer must outlast the opening scene's arrival, so that is held back until the offer has been made.
    await page.route(
      /kobold-horde/,
      async (route) => {
        await button(page, 'Open it').waitFor();
        await route.continue();
      },
      { times: 1 },
    );
    await page.goto('./');
    await expect(page.locator('.scene-name')).toHaveText('The kobold horde');
    await button(page, 'Open it').click({ timeout: 10_000 });
    await expect(field(page, 'Name')).toHaveValue('Tonight');
    await page.locator('.scene-button').click();
    await expect(page.locator('.library .kept')).toBeInViewport();
    await button(page, 'Duplicate Tonight').dblclick();
    await expect(page.locator('.library .kept span')).toHaveText(['Tonight (copy)', 'Tonight']);
    await button(page, 'Delete Tonight').dblclick();
    await button(page, 'Delete for good').click();
    await expect(page.locator('.library .kept span')).toHaveText(['Tonight (copy)']);
    await expect(page.locator('.saved')).toBeHidden();
    await page.reload();
    await expect(field(page, 'Name')).toHaveValue(/kobold/i);
    await expect(page.getByRole('alert')).toBeHidden();
  },
);

for (const promised of [true, false]) {
  test(`a browser that ${promised ? 'promises' : 'refuses'} to keep the library`, async ({ page }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = async () => {
        document.body.dataset.asked = 'yes';
        return answer;
      };
    }, promised);
    await pasteMap(page, CORRIDOR);
    await expect(page.locator('body')).toHaveAttribute('data-asked');
    if (!promised) {
      await button(page, 'Back up').click();
      const library = JSON.parse((await downloaded(page, 'Export the whole library')).toString());
      expect(library.scenarios).toHaveLength(1);
      await button(page, 'Close').click();
      await page.reload();
      await rename(page, 'Again');
      await expect(page.locator('body')).toHaveAttribute('data-asked');
    }
    await expect(button(page, 'Back up')).toBeHidden();
  });
}

test('a restore says what was really stored, and the open Library follows it', LONG, async ({ page }) => {
  await visit(page, { mode: 'build' });
  await button(page, 'Library').click();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (entry, key) {
      if (entry.value.scenario && !document.body.dataset.room)
        throw new DOMException('', 'QuotaExceededError');
      return put.call(this, entry, key);
    };
  });
  await dropFile(page, 'library.json', sample('library-1.json'));
  await expect(page.getByRole('alert')).toContainText(/Added 0 scenarios and 1 kind.*not store 2 scenarios/);
  await expect(button(page, 'Export the whole library')).toBeVisible();
  await page.evaluate(() => Object.assign(document.body.dataset, { room: 'made' }));
  await dropFile(page, 'library.json', sample('library-1.json'));
  await expect(page.locator('.library .kept')).toHaveCount(2);
});

test('a file that is no map is refused over a dialog, and a map closes the dialog', async ({ page }) => {
  await pasteMap(page, `Mine\n${CORRIDOR}`);
  for (const opener of [button(page, 'Import'), page.locator('.scene-button')]) {
    await opener.click();
    await dropFile(page, 'notes.txt', 'Session 4\n*****\nThe well\n...\n');
    await expect(page.getByRole('alert')).toContainText(/notes\.txt could not be opened.*neither/s);
    await button(page, 'Dismiss').click();
    await expect(page).toHaveTitle(/^Mine/);
    await dropFile(page, 'Mine.txt', CORRIDOR);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});

test.describe('Share gives a file that opens on what was on screen', () => {
  /** Saves it, and drops it on the start page of another browser. */
  async function handOver(page: Page, browser: Browser, label: string) {
    await button(page, 'Share').click();
    await expect(page.getByRole('dialog')).toContainText(/Send the file/);
    const file = (await downloaded(page, label)).toString();
    const friend = await browser.newPage({ serviceWorkers: 'block', reducedMotion: 'reduce' });
    await friend.goto(new URL('./', page.url()).href);
    await expect(friend.getByRole('log')).toBeVisible();
    await dropFile(friend, 'shared', file);
    return friend;
  }

  test('an unfinished scene, with its seed', LONG, async ({ page, browser }) => {
    await visit(page, { mode: 'build' });
    await expect(button(page, 'Import')).toBeVisible();
    const unfinished = JSON.parse(sample('library-1.json')).scenarios[1];
    await dropFile(page, 'unfinished.json', JSON.stringify(unfinished));
    await expect(page).toHaveTitle(/^Unfinished/);
    await page.goto(`${page.url()}&seed=4242`);
    const friend = await handOver(page, browser, 'Save the scenario');
    await expect(page.getByRole('dialog')).toContainText('served from this computer');
    await expect(friend).toHaveURL(/seed=4242/);
    await button(friend, 'Fix it in Build').click();
    expect(await exported(friend)).toEqual(unfinished);
    await friend.close();
  });

  test('a game', LONG, async ({ page, browser }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, { mode: 'play' });
    await page.getByRole('button', { name: 'Play level 1' }).click();
    await expect(page.locator('.chances')).toBeAttached();
    await page.keyboard.press('e');
    await expect(
      page.getByRole('region', { name: 'The ending' }).or(page.getByText('Round 2').first()).first(),
    ).toBeVisible();
    const log = await page.getByRole('log').innerText();
    const friend = await handOver(page, browser, 'Save the game');
    await expect(friend).toHaveURL(/game=/);
    await expect(friend.getByRole('log')).toHaveText(log, { useInnerText: true });
    await friend.close();
  });

  test('a chase by the table', LONG, async ({ page, browser }) => {
    await visit(page, { mode: 'abstract' });
    await page.getByRole('button', { name: /^Start/ }).click();
    await page.getByRole('button', { name: /^Roll/ }).first().click();
    const result = await page.getByRole('region', { name: 'Result' }).innerText();
    const friend = await handOver(page, browser, 'Save the chase');
    await expect(friend.getByRole('region', { name: 'Result' })).toHaveText(result, { useInnerText: true });
    await friend.close();
  });
});

test(
  'what is typed in a dialog outlasts a reload, and goes when the dialog is closed',
  LONG,
  async ({ page }) => {
    await visit(page, { mode: 'abstract' });
    await button(page, 'Start the chase').click();
    await page.getByText('Make a ruling').click();
    await button(page, 'A speed changes…').click();
    const [speed, slowed] = [
      page.getByLabel('New rate'),
      page.getByRole('textbox', { name: /^Of the pursuers/ }),
    ];
    await slowed.fill('2');
    await speed.fill('4');
    await page.reload();
    await expect(speed).toHaveValue('4');
    await expect(slowed).toHaveValue('2');
    await page.keyboard.press('Escape');
    await page.getByText('Make a ruling').click();
    await button(page, 'A speed changes…').click();
    await expect(speed).toHaveValue('');

    await visit(page, { mode: 'build' });
    await button(page, 'Import').click();
    const pasted = page.getByLabel('Or paste a text map');
    await pasted.fill('#..>');
    await page.reload();
    await expect(pasted).toHaveValue('#..>');

    // Text that there is no room for has the browser ask first.
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await pasted.press('#');
    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe('beforeunload');
  },
);
