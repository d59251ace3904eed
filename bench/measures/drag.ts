import { chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { launchOptions } from '../../tools/chromium.js';
import { median, type Reading } from '../measure.ts';

const APP = { logLevel: 'silent', build: { outDir: '.cache/bench-app' } } as const;
/** A little over a cell, so that every drag makes a set-up that has no odds yet. */
const DRAG_PIXELS = 42;
const DRAGS = 7;

/** The topmost figure is the sentry. The board says where a figure can be picked up by its cursor. */
function findSentry(page: Page): Promise<[number, number]> {
  return page.locator('.board-canvas canvas').evaluate(async (canvas): Promise<[number, number]> => {
    const { left, right, top, bottom } = canvas.getBoundingClientRect();
    for (let clientY = top; clientY < bottom; clientY += 20) {
      for (let clientX = left; clientX < right; clientX += 20) {
        canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
        await new Promise((drawn) => setTimeout(drawn));
        if (canvas.closest('[data-cursor=grab]')) return [clientX, clientY];
      }
    }
    throw new Error('No figure was found on the board.');
  });
}

/** From the next move of the pointer until the faded odds have given way to new ones, and been painted. */
function timeNextOdds(): { milliseconds: Promise<number> } {
  const milliseconds = new Promise<number>((resolve) => {
    const watch = ({ timeStamp }: Event): void => {
      const observer = new MutationObserver(() => {
        if (document.querySelector('.findings[inert]')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(document.body, { subtree: true, attributeFilter: ['inert'] });
    };
    addEventListener('pointermove', watch, { once: true, capture: true });
  });
  return { milliseconds };
}

export default async function drag(): Promise<Reading[]> {
  await build(APP);
  const server = await preview({ ...APP, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    const settled = (): Promise<void> => page.locator('[data-state=done]').waitFor();
    await page.goto(`${server.resolvedUrls?.local[0]}#mode=odds&scenario=kobold-guardroom`);
    await settled();
    const [x, y] = await findSentry(page);
    await page.mouse.move(x, y);
    await page.mouse.down();
    const times: number[] = [];
    for (let step = 1; step <= DRAGS; step++) {
      const timer = await page.evaluateHandle(timeNextOdds);
      await page.mouse.move(x - step * DRAG_PIXELS, y);
      times.push(await timer.evaluate(({ milliseconds }) => milliseconds));
      await settled();
    }
    return [
      { what: 'From a drag to the first odds in Chromium', value: median(times), unit: 'ms', atMost: 500 },
      { what: `The slowest of ${DRAGS} drags`, value: Math.max(...times), unit: 'ms' },
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}
