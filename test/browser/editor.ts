import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { parse } from 'yaml';
import { expect, visit } from './journey.ts';

type Point = readonly [number, number];

export function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

export function tool(page: Page, name: string) {
  return page.getByRole('region', { name: 'Tools' }).getByRole('button', { name, exact: true });
}

export function field(page: Pick<Page, 'getByLabel'>, name: string) {
  return page.getByLabel(name, { exact: true });
}

export async function type(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).blur();
}

export async function pasteMap(page: Page, text: string) {
  await visit(page, { mode: 'build' });
  await button(page, 'Import').click();
  await page.getByLabel('Or paste a text map').fill(text);
  await button(page, 'Import the text').click();
  await expect(page).toHaveURL(/scenario=my\./);
}

export async function downloaded(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return readFileSync(await download.path());
}

/** The open scenario, as its exported file says it. */
export async function exported(page: Page) {
  await button(page, 'Share').click();
  const file = await downloaded(page, 'Save the scenario');
  await page.keyboard.press('Escape');
  return parse(file.toString());
}

/** Finds where cells are on screen from the editor's own readout, and gives a mouse that works in cells. */
export async function mouseOn(page: Page) {
  const canvas = page.locator('.board-canvas canvas');
  await expect(canvas).toBeVisible();
  const camera = await canvas.evaluate(async (board) => {
    const box = board.getBoundingClientRect();
    const cellAt = async (axis: number, pixel: number) => {
      board.dispatchEvent(new PointerEvent('pointermove', { clientX: pixel, clientY: pixel }));
      await new Promise((drawn) => setTimeout(drawn));
      return Number(document.querySelector('.place')?.textContent?.split(',')[axis]);
    };
    const edgeAfter = async (axis: number, from: number) => {
      const cell = await cellAt(axis, from);
      let [low, high] = [from, from + 128];
      while (high - low > 0.5) {
        const middle = (low + high) / 2;
        if ((await cellAt(axis, middle)) === cell) low = middle;
        else high = middle;
      }
      return { pixel: high, line: cell + 1 };
    };
    const [left, right, top] = [
      await edgeAfter(0, box.left),
      await edgeAfter(0, box.right),
      await edgeAfter(1, box.top),
    ];
    const scale = (right.pixel - left.pixel) / (right.line - left.line);
    return { scale, x: left.pixel - left.line * scale, y: top.pixel - top.line * scale };
  });
  const pixel = ([x, y]: Point) =>
    [camera.x + (x + 0.5) * camera.scale, camera.y + (y + 0.5) * camera.scale] as const;
  return {
    pixel,
    async click(...cells: Point[]) {
      for (const cell of cells) await page.mouse.click(...pixel(cell));
    },
    async drag(from: Point, ...cells: Point[]) {
      await page.mouse.move(...pixel(from));
      await page.mouse.down();
      for (const cell of cells) await page.mouse.move(...pixel(cell), { steps: 3 });
      await page.mouse.up();
    },
  };
}

export async function expectOffTheBoard(page: Page, selector: string) {
  const [thing, board] = [
    await page.locator(selector).boundingBox(),
    await page.locator('.board-pane').boundingBox(),
  ];
  if (!thing || !board) throw new Error(`${selector} or the board is not shown.`);
  const overlap = Math.min(thing.y + thing.height, board.y + board.height) - Math.max(thing.y, board.y);
  expect(overlap).toBeLessThan(1);
}
