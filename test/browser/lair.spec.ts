import { button, exported, field, mouseOn, pasteMap, tool, type } from './editor.ts';
import {
  dropFile,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  LONG,
  PHONE,
  test,
  visit,
} from './journey.ts';

const corners = (...points: number[][]) => points.map(([x, y]) => ({ x, y }));
/** A hall, with a door to a gallery that runs beside it. */
const GALLERY = JSON.stringify({
  format: 0.3,
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 20, y: 10 }, pixels_per_grid: 70 },
  line_of_sight: [
    corners([1, 1], [19, 1], [19, 9], [1, 9], [1, 1]),
    corners([1, 4], [16, 4]),
    corners([17, 4], [19, 4]),
  ],
  portals: [{ bounds: corners([16, 4], [17, 4]), closed: true }],
  lights: [],
});

const WARREN = `############
#....#.....#
#....+.....#
#....#.....#
############
`;

test('a GM makes a lair with two traps, a slit and two orders by mouse, and gets its odds', async ({
  page,
}) => {
  await visit(page, { mode: 'build' });
  await expect(button(page, 'Import')).toBeVisible();
  await dropFile(page, 'Gallery.dd2vtt', GALLERY);
  await expect(page.getByRole('region', { name: 'Import report' })).toBeVisible();
  const mouse = await mouseOn(page);
  await tool(page, 'Kobold').click();
  await mouse.click([9, 4], [13, 5]);
  await tool(page, 'Goblin').click();
  await mouse.click([3, 7]);
  await tool(page, 'Party').click();
  await mouse.click([2, 2]);
  await tool(page, 'Route').click();
  await mouse.click([16, 6]);
  await tool(page, 'Pit').click();
  await mouse.drag([9, 1], [9, 3]);
  await button(page, 'Turn fights on').click();
  await tool(page, 'Portcullis').click();
  await mouse.click([12, 2]);
  await tool(page, 'Slit').click();
  await mouse.click([9, 3.5]);
  await tool(page, 'Order').click();
  await mouse.click([13, 5], [3, 7]);
  await mouse.drag([9, 4], [5, 6]);
  const second = page.getByRole('region', { name: 'Order 2' });
  await second.getByLabel('When').selectOption('an enemy enters');
  await mouse.click([2, 1]);
  await second.getByRole('button', { name: '[2, 1]' }).click();
  await mouse.click([9, 2]);
  await expect(page.getByRole('region', { name: 'Problems' })).toBeHidden();
  await expectAccessible(page);

  const { map, rules, groups } = await exported(page);
  expect(rules).toEqual({ contact: 'fight' });
  expect(map.traps).toMatchObject([
    {
      name: 'Pit',
      at: [
        [9, 1],
        [9, 2],
        [9, 3],
      ],
      damage: '1d6',
    },
    { name: 'Falling portcullis', at: [12, 2], door: { state: 'shut' } },
  ]);
  expect(map.doors.slice(1)).toEqual([
    { line: [10, 1, 10, 4], kind: 'portcullis', state: 'open' },
    { line: [9, 4, 10, 4], kind: 'slit' },
  ]);
  expect(groups[0].orders).toEqual([
    { when: 'alarm', who: 'Kobold 2', do: { fetch: 'Goblin 1' } },
    { when: { enters: [9, 2] }, who: 'Kobold 1', do: { fallBack: [5, 6] } },
  ]);
  await page.getByRole('link', { name: 'Odds' }).click();
  await expect(page.getByRole('main')).toContainText(/\d+ of [\d,]+ runs · 95% interval/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test(
    'a lever is moved, renamed and undone, and an order warns that it cannot fire',
    LONG,
    async ({ page }) => {
      await pasteMap(page, WARREN);
      await expect(page.locator('.board-canvas canvas')).toBeVisible();
      const mouse = await mouseOn(page);
      const tap = (x: number, y: number) => page.touchscreen.tap(...mouse.pixel([x, y]));
      await tool(page, 'Skeleton').click();
      await tap(9, 1);
      await tool(page, 'Crawlway').click();
      await tap(5, 1);
      await button(page, 'Make Skeletons small').click();
      await tool(page, 'Lever').click();
      await tap(7, 3);
      await tool(page, 'Order').click();
      await tap(9, 1);
      await tap(7, 3);
      await tool(page, 'Select').click();
      await mouse.drag([7, 3], [8, 3]);
      await button(page, 'Details').tap();
      await type(page, 'Name', 'Winch');
      await page.getByRole('button', { name: /^Skeletons/ }).click();
      await expect(field(page, 'Which lever')).toHaveValue('Winch');
      await expect(page.getByRole('region', { name: 'Order 1' })).toContainText(
        'It can never fire: there is no enemy.',
      );
      await expectNoSidewaysScroll(page);
      await button(page, 'Skeleton 1').click();
      await page.getByText('Powers', { exact: true }).click();
      await button(page, 'Add net').click();
      await page.getByText('What a hit also does').click();
      await field(
        page.locator('details', { has: page.locator('> summary', { hasText: 'What a hit' }) }),
        'Puts to sleep',
      ).check();
      await button(page, 'Winch').click();
      await button(page, 'Remove').click();
      await button(page, 'Undo').click();

      const { map, groups } = await exported(page);
      expect(map.rows).toContain('#....o.....#');
      expect(map.levers).toEqual([{ name: 'Winch', at: [8, 3], door: { at: [5, 2], state: 'open' } }]);
      expect(groups[0]).toMatchObject({
        orders: [{ do: { pull: 'Winch' } }],
        figures: [{ size: 'small', onHit: { sleeps: true }, powers: [{ name: 'net' }] }],
      });
    },
  );
});
