import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { preview } from 'vite';
import { APP } from '../../playwright.config.ts';
import { button, field, type } from './editor.ts';
import { expect, LONG, test } from './journey.ts';

const script = (page: Page) => page.locator('script[type=module]');
const update = (page: Page) => page.getByRole('button', { name: /^Update/ });

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

function change(outDir: string, name: string, from: RegExp, to: string) {
  writeFileSync(join(outDir, name), readFileSync(join(outDir, name), 'utf8').replace(from, to));
}

function revisePage(outDir: string, mark: string) {
  change(outDir, 'sw.js', /("index\.html",\s*"?revision"?:\s*")/, `$1${mark}`);
}

async function served(outDir: string, journey: (url: string) => Promise<void>) {
  cpSync(APP, outDir, { recursive: true });
  const server = await preview({
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'warn',
  });
  try {
    await journey(`${server.resolvedUrls?.local[0]}#mode=build`);
  } finally {
    await server.close();
  }
}

test('a new build announces itself, and one press loads it with all work kept', async ({ context }, {
  outputDir: outDir,
}) => {
  await served(outDir, async (url) => {
    const [other, page] = [await context.newPage(), await context.newPage()];
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await other.goto(url);
    await type(page, 'Name', 'Before');
    await expect(button(other, 'Import')).toBeVisible();
    await expect(update(page)).toBeHidden();

    // Every script of the first build is gone from this one.
    renameSync(join(outDir, 'assets'), join(outDir, 'second'));
    for (const name of ['index.html', 'sw.js']) change(outDir, name, /assets\//g, 'second/');
    revisePage(outDir, 'second');
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await field(page, 'Name').fill('Still in the field');
    await update(page).dispatchEvent('click');
    await expect(script(page)).toHaveAttribute('src', /second/);
    await expect(field(page, 'Name')).toHaveValue('Still in the field');
    await expect(update(page)).toBeHidden();
    await button(page, 'Undo').click();
    await expect(field(page, 'Name')).toHaveValue('Before');

    // The other tab is left alone until it needs a script that is gone.
    await expect(update(other)).toBeVisible();
    await expect(script(other)).toHaveAttribute('src', /assets/);
    await other.getByRole('link', { name: 'Abstract' }).click();
    await expect(script(other)).toHaveAttribute('src', /second/);
    await expect(other).toHaveTitle(/Abstract/);
  });
});

test(
  'a reload loads a new build too, though the page asks for a file as the workers change over',
  LONG,
  async ({ context }, { outputDir }) => {
    await served(outputDir, async (url) => {
      const page = await context.newPage();
      await page.addInitScript(() => {
        const { postMessage } = ServiceWorker.prototype;
        ServiceWorker.prototype.postMessage = async function (message) {
          postMessage.call(this, message);
          for (const end = Date.now() + 400; Date.now() < end; ) {
            await fetch('index.html');
            await new Promise((done) => setTimeout(done, 15));
          }
        };
      });
      await page.goto(url);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      await type(page, 'Name', 'Before');
      for (const id of ['second', 'third', 'fourth']) {
        change(outputDir, 'index.html', /<body.*>/, `<body id="${id}">`);
        revisePage(outputDir, id);
        await page.reload();
        await expect(page.locator(`#${id}`)).toBeAttached();
        await expect(field(page, 'Name')).toHaveValue('Before');
      }
    });
  },
);
