import { pngOf } from '../../src/maps/export/png.ts';
import { cellar, TOKENS } from '../maps/scenes.ts';
import { button, downloaded, exported } from './editor.ts';
import { dropFile, expect, expectAccessible, test, visit } from './journey.ts';

function file(name: string, mimeType: string, content: Uint8Array) {
  return { name, mimeType, buffer: Buffer.from(content) };
}

test('a Foundry scene comes in, goes out in ink, and comes back with that picture', async ({ page }) => {
  await visit(page, { mode: 'watch' });
  await expect(page.locator('.board-canvas canvas')).toBeVisible();
  await dropFile(page, 'cellar.json', JSON.stringify(cellar({ tokens: TOKENS })));
  const report = page.getByRole('region', { name: 'Import report' });
  await expect(report).toContainText('1 friendly as the party, 2 hostile as foes');
  await expect(report).toContainText('"Old Cellar.png"');

  const own = pngOf(50, new Uint8Array(50 * 30), [0x336699]).bytes;
  await report.locator('input[type=file]').setInputFiles(file('any.png', 'image/png', own));
  await expect(report.getByRole('status')).toContainText('the picture');
  await button(page, 'Undo').click();
  await expect(button(page, 'Choose its picture')).toBeVisible();

  await button(page, 'Export').click();
  const scene = await downloaded(page, 'Save the scene');
  const inked = await downloaded(page, 'Save its picture');
  await expectAccessible(page);
  await page.getByLabel('Universal VTT map').check();
  const { resolution, image } = JSON.parse((await downloaded(page, 'Save the map')).toString());
  expect([resolution.map_size, resolution.pixels_per_grid]).toEqual([{ x: 10, y: 6 }, 100]);
  expect(image).toBe(inked.toString('base64'));
  await page.keyboard.press('Escape');

  await button(page, 'Import').click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles([file('cellar.jpg', 'image/jpeg', inked), file('back.json', 'application/json', scene)]);
  await expect(report).toContainText('Left out 2 notes');
  const { map, groups } = await exported(page);
  expect(map.picture.src).toBe(`data:image/jpeg;base64,${image}`);
  expect(groups.flatMap(({ figures }) => figures.map(({ name }) => name))).toEqual([
    'Ada',
    'Goblin 1',
    'Goblin 2',
  ]);
});
