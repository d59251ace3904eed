import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** For `test.use`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Marks a journey that `.ci/run` leaves out, to keep within its ten minutes. */
export const LONG = { tag: '@long' };

/** Every journey also fails on an uncaught error, or on a request to any other host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('request', (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith('http') && url.origin !== new URL(baseURL ?? '').origin)
        faults.push(url.href);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Opens the app at an address: `visit(page, { mode: 'odds', scenario: 'fork' })`. */
export async function visit(page: Page, address: Record<string, string> = {}) {
  await page.goto(`./#${new URLSearchParams(address)}`);
}

export async function expectAccessible(page: Page) {
  // The app has no frames, so axe needs no second page; and what passes need not be described.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' | ')}`)).toEqual(
    [],
  );
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(() =>
    [...document.querySelectorAll('html, main')].map((box) => box.scrollWidth - box.clientWidth),
  );
  expect(overflow).toEqual([0, 0]);
}

/** Drops a file on the page, as from a file manager. */
export async function dropFile(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** Writes entries, by their keys, into databases, by their names, as an earlier version would have left them. */
export async function storeInBrowser(page: Page, stored: Record<string, object>) {
  await page.evaluate(async (databases) => {
    for (const [name, entries] of Object.entries(databases)) {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore('entries');
      await new Promise((opened) => request.addEventListener('success', opened));
      const writing = request.result.transaction('entries', 'readwrite');
      for (const [key, entry] of Object.entries(entries)) writing.objectStore('entries').put(entry, key);
      await new Promise((written) => writing.addEventListener('complete', written));
    }
  }, stored);
}
