import { button, downloaded, exported, field, mouseOn, pasteMap, tool, type } from './editor.ts';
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

const WARREN = `################
#....#####.....#
#..............#
#....#####.....#
##########.....#
############>###
`;

const corners = (...points: number[][]) => points.map(([x, y]) => ({ x, y }));
/** Two rooms with a door between them, and a sealed vault. */
const CELLAR = JSON.stringify({
  format: 0.3,
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 20, y: 12 }, pixels_per_grid: 70 },
  line_of_sight: [
    corners([8, 3], [8, 1], [1, 1], [1, 7], [8, 7], [8, 4]),
    corners([8, 1], [18, 1], [18, 7], [8, 7]),
    corners([2, 9], [5, 9], [5, 11], [2, 11], [2, 9]),
  ],
  portals: [{ bounds: corners([8, 3], [8, 4]), closed: true }],
  lights: [],
});

test('a GM imports her map, stamps an ambush, runs it, reloads, and finds everything there', async ({
  page,
}) => {
  await visit(page);
  await expect(page.getByRole('log')).toBeVisible();
  await dropFile(page, 'Old_cellar.dd2vtt', CELLAR);
  await button(page, 'Place my own').click();
  const report = page.getByRole('region', { name: 'Import report' });
  await expect(report).toContainText('20 x 12 cells of 5 feet, 108 floor cells');
  const mouse = await mouseOn(page);
  await button(page, 'Correct a region').click();
  await mouse.click([3, 9]);
  await expect(report).toContainText('102 floor cells');
  await mouse.click([3, 9]);
  await expect(report).toContainText('1 region is cut off');
  await expectAccessible(page);
  await button(page, 'Make it rock').click();
  await expect(report).toContainText('102 floor cells');

  await tool(page, 'Kobold').click();
  await mouse.drag([15, 2], [15, 5]);
  await mouse.click([16, 2], [16, 3], [16, 4], [16, 5]);
  await tool(page, 'Party').click();
  await mouse.click([2, 3]);
  await tool(page, 'Post').click();
  await mouse.click([8, 2]);
  await mouse.drag([16, 5], [8, 4]);
  await tool(page, 'Route').click();
  await mouse.click([6, 3], [14, 3]);
  await expect(page.getByRole('region', { name: 'Problems' })).toBeHidden();
  const built = await exported(page);
  const [kobolds, party] = built.groups;
  expect(built.name).toBe('Old cellar');
  expect(kobolds.plan).toBe('guard');
  expect(kobolds.figures.map(({ post }) => post)).toEqual([[8, 2], ...Array(6).fill(undefined), [8, 4]]);
  expect(party).toMatchObject({
    plan: 'advance',
    route: [
      [6, 3],
      [14, 3],
    ],
  });

  await page.keyboard.press('r');
  await expect(page).toHaveURL(/mode=watch/);
  await expect(page.getByRole('log')).toContainText(/Round 1/i);
  await expect(page.locator('.figure-list')).toContainText('Kobold 8');
  await page.keyboard.press('b');
  await expect(button(page, 'Undo')).toBeEnabled();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(button(page, 'Kobold 8')).toBeVisible();
  expect(await exported(page)).toEqual(built);
});

test('figures are dragged, edited together, and every step is undone', LONG, async ({ page }) => {
  await pasteMap(page, WARREN);
  const blank = await exported(page);
  const mouse = await mouseOn(page);
  await tool(page, 'Goblin').click();
  await mouse.click([11, 1], [12, 1], [13, 4]);
  await tool(page, 'Select many').click();
  await mouse.drag([10, 0], [14, 2]);
  await tool(page, 'Select').click();
  await mouse.drag([11, 1], [11, 3]);
  await page.getByText('Fighting', { exact: true }).click();
  await type(page, 'Hit points', 'plenty');
  await expect(page.getByRole('alert')).toContainText('"Goblin 1", "hp" cannot be "plenty"');
  await type(page, 'Hit points', '2D6 + 1');
  await type(page, 'Missile range', '60 ft');
  await expectAccessible(page);
  expect((await exported(page)).groups[0].figures.map(({ at, hp, missile }) => [at, hp, missile])).toEqual([
    [[11, 3], '2d6+1', { range: 60 }],
    [[12, 3], '2d6+1', { range: 60 }],
    [[13, 4], '1d6', undefined],
  ]);

  await page.getByText('Senses and more').click();
  await type(page, 'Icon', 'gobin');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('Did you mean "goblin"?');
  await page.keyboard.press('Control+z');

  await field(page, 'Move').fill('3');
  await field(page, 'Move').press('Enter');
  await field(page, 'Move').press('Control+z');
  await expect(field(page, 'Move')).toHaveValue('9');
  await field(page, 'Move').fill('4');
  await field(page, 'Move').press('Escape');
  await expect(field(page, 'Move')).toHaveValue('9');

  await button(page, 'Its orders').click();
  await expect(field(page, 'Nature')).toBeVisible();
  await field(page, 'Plan').selectOption('pursue');
  await expect(field(page, 'At fork')).toBeVisible();
  await expect(field(page, 'Nature')).toBeHidden();

  await tool(page, 'Rock').click();
  await mouse.click([13, 4]);
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText(
    '"Goblin 3" stands at [13, 4], which is in rock',
  );
  await page.keyboard.press('r');
  await expect(page.getByRole('alert')).toContainText('The scene cannot run yet');

  const last = await exported(page);
  for (let step = 0; step < 8; step++) await page.keyboard.press('Control+z');
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await exported(page)).toEqual(blank);
  for (let step = 0; step < 8; step++) await page.keyboard.press('Control+Shift+z');
  expect(await exported(page)).toEqual(last);
});

test('the keyboard alone digs, walls, stamps and measures', LONG, async ({ page }) => {
  await pasteMap(page, '#######\n#######\n###.###\n#######\n#######\n');
  const keys = async (sequence: string) => {
    for (const key of sequence.split(' '))
      await page.keyboard.press(/^(Left|Right|Up|Down)$/.test(key) ? `Arrow${key}` : key);
  };
  await expect(page.locator('.board-canvas canvas')).toBeVisible();
  await keys('m Left Left Left Up Enter Right Right Right Right Down Down Enter');
  await keys('x Right Enter');
  await keys('w Left Left Down Enter Up Up Up Enter Enter');
  await keys('i Left Left Enter Right Right Right Enter');
  await expect(page.locator('.hint')).toContainText('15 ft, no line, no way');
  await tool(page, 'Wolf').press('Enter');
  await keys('Down Enter v Space Up Space');
  expect(await exported(page)).toMatchObject({
    map: { rows: '#######\n#.....#\n#.....#\n#.....>\n#######\n', walls: [[4, 4, 4, 1]] },
    groups: [{ figures: [{ name: 'Wolf 1', at: [5, 1] }] }],
  });
});

test('the grid that is drawn on a picture needs only confirming', LONG, async ({ page }) => {
  await visit(page, { mode: 'build' });
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 400 });
    const pen = canvas.getContext('2d');
    for (let at = 10; at < 600; at += 40) pen.strokeRect(at, -9, 0, 999);
    for (let at = 10; at < 400; at += 40) pen.strokeRect(-9, at, 999, 0);
    return canvas.toDataURL();
  });
  await button(page, 'Import').click();
  await page.locator('dialog input[type=file]').setInputFiles({
    name: 'Crypt.png',
    mimeType: 'image/png',
    buffer: Buffer.from(png.split(',')[1], 'base64'),
  });
  await expect(page.getByText('Found the grid from the picture’s lines')).toBeVisible();
  await button(page, 'Use this grid (15 × 10)').click();
  const { x, y } = (await exported(page)).map.picture;
  expect([x, y]).toEqual([expect.closeTo(-0.25, 1), expect.closeTo(-0.25, 1)]);
});

test('a plain picture is aligned, walled and exported with the scenario', LONG, async ({ page }) => {
  await visit(page, { mode: 'build' });
  const png = await page.evaluate(() =>
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }).toDataURL(),
  );
  await button(page, 'Import').click();
  await page.locator('dialog input[type=file]').setInputFiles({
    name: 'Crypt.png',
    mimeType: 'image/png',
    buffer: Buffer.from(png.split(',')[1], 'base64'),
  });
  await expect(page.getByText('No grid shows plainly')).toBeVisible();
  const box = await page.locator('.alignment image').boundingBox();
  for (const [x, y] of [
    [60, 50],
    [210, 200],
    [560, 350],
  ])
    await page.mouse.click(box.x + (x * box.width) / 600, box.y + (y * box.height) / 400);
  await expectAccessible(page);
  await button(page, 'Use this grid (12 × 8)').click();
  const mouse = await mouseOn(page);
  await mouse.click([5.6, -0.4], [5.4, 7.4], [5.4, 7.4]);
  await tool(page, 'Door').click();
  await field(page, 'Kind of door').selectOption('Locked');
  await mouse.click([5.55, 3]);
  const { map } = await exported(page);
  expect(map.walls).toEqual([
    [6, 0, 6, 3],
    [6, 4, 6, 8],
  ]);
  expect(map.doors).toEqual([{ line: [6, 3, 6, 4], state: 'locked' }]);
  expect(map.picture.src).toBe(png);
  expect(map.picture.x).toBeCloseTo(-0.2, 1);
  await button(page, 'Share').click();
  expect((await downloaded(page, 'Save the board as a PNG')).subarray(1, 4).toString()).toBe('PNG');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test(
    'the offers keep off the board, and the tap that calls them up accepts none',
    LONG,
    async ({ page }) => {
      await pasteMap(page, `${'.'.repeat(20)}\n`.repeat(20));
      const { pixel } = await mouseOn(page);
      await tool(page, 'Kobold').tap();
      await page.touchscreen.tap(...pixel([10, 10]));
      await tool(page, 'Party').tap();
      await page.touchscreen.tap(...pixel([3, 10]));
      await page.touchscreen.tap(...pixel([6, 18]));
      await page.touchscreen.tap(...pixel([10, 16]));
      await expect(page.locator('.offers button')).toHaveCount(3);
      expect((await exported(page)).groups[1].route).toHaveLength(2);
    },
  );

  test('a bad paste keeps its text, and taps stage a scene', async ({ page }) => {
    await visit(page, { mode: 'build' });
    await button(page, 'Import').tap();
    await page.getByLabel('Or paste a text map').fill('{"rects": [');
    await button(page, 'Import the text').tap();
    await expect(page.getByRole('alert')).toContainText('not valid JSON');
    await expect(page.getByLabel('Or paste a text map')).toHaveValue('{"rects": [');
    await page.getByLabel('Or paste a text map').fill(WARREN);
    await button(page, 'Import the text').tap();
    await button(page, 'Done').tap();
    const { pixel } = await mouseOn(page);
    for (const [name, cell] of [
      ['Spider', [12, 3]],
      ['Party', [2, 2]],
      ['Route', [12, 5]],
    ] as const) {
      await tool(page, name).tap();
      await page.touchscreen.tap(...pixel(cell));
    }
    await button(page, 'Details').tap();
    await expect(page.getByRole('textbox', { name: 'Route' })).toHaveValue('[12, 5]');
    await expect(button(page, 'Spider 1')).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

test(
  'double clicks do things once, a fast stamp leaves no gap, and a taken name is refused',
  LONG,
  async ({ page }) => {
    await pasteMap(page, WARREN);
    const mouse = await mouseOn(page);
    await button(page, 'Or stage a chase for me').dblclick();
    await button(page, 'Remove all figures').click();
    await tool(page, 'Kobold').click();
    await mouse.drag([6, 2], [14, 2]);
    await tool(page, 'Post').click();
    await page.mouse.dblclick(...mouse.pixel([14, 4]));
    await tool(page, 'Select').click();
    await page.mouse.dblclick(...mouse.pixel([6, 2]));
    await type(page, 'Name', 'Kobold 2');
    await expect(page.getByRole('alert')).toHaveText('Another figure is called Kobold 2 already.');
    await type(page, 'Name', 'Chief');
    await button(page, 'Save as a kind').dblclick();
    await expect(page.getByText('Chief is now among your stamps')).toBeVisible();
    const [{ figures }] = (await exported(page)).groups;
    expect(figures.map(({ at }) => at[0])).toEqual([6, 7, 8, 9, 10, 11, 12, 13, 14]);
    expect(figures.at(-1).post).toEqual([14, 4]);
    await expect(tool(page, 'Chief')).toHaveCount(1);
  },
);
