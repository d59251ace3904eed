import { readFileSync } from 'node:fs';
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

test.use(PHONE);

const tap = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' }).tap();
const field = (page, name) => page.getByLabel(name, { exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });

async function typeDice(page, dice) {
  await field(page, 'Real dice').fill(dice);
  await tap(page, 'Use these dice');
}

/** Waits until the browser holds a chase of so many steps, as it has long before a person could reload. */
async function savedSteps(page, count) {
  const read = () =>
    new Promise((resolve) => {
      const opening = indexedDB.open('hotfoot-abstract');
      opening.onsuccess = () => {
        const entry = opening.result.transaction('entries').objectStore('entries').get('sitting');
        entry.onsuccess = () => resolve(entry.result?.value.game?.chase.steps.length);
      };
    });
  await expect.poll(() => page.evaluate(read)).toBe(count);
}

test('a GM plays a chase with typed dice, a split, an undo and a reload', async ({ page }) => {
  await visit(page, { mode: 'abstract' });
  await field(page, 'Quarry 1 name').fill('Dwarf');
  await field(page, 'Quarry 1 number').fill('0');
  await expect(page.getByText('The quarry is empty')).toBeVisible();
  await tap(page, 'More: Quarry 1 number');
  await tap(page, '+ Add a fugitive');
  await field(page, 'Quarry 2 name').fill('<b>Thief');
  await tap(page, 'Quarry 2 details');
  await page.getByLabel('Slots').fill('1');
  await page.getByLabel('Inventory').fill('lantern');
  await tap(page, 'Done');
  await field(page, 'Pursuers 1 speed').fill('12');
  await field(page, 'Head start, in feet').fill('-60');
  await expect(page.getByText('The starting distance cannot be negative')).toBeVisible();
  await field(page, 'Head start, in feet').fill('0');
  await expect(region(page, 'Exact odds')).toContainText('Chance of escape 28.6%');
  await tap(page, 'More: Head start, in feet');
  await expect(region(page, 'Modifier')).toContainText('1 extra die');
  await field(page, 'Scenery file').setInputFiles({
    name: 'mine.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('scenery: 1\r\nA yard with a cart.\r\nObstacle: Tip it over.'),
  });
  await expect(region(page, 'Scenery')).toContainText('1 place');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await tap(page, 'Start the chase');

  const result = region(page, 'Result');
  await typeDice(page, '5 1 3');
  await expect(result).toContainText('5 + 3 − 1 = 7');
  await expect(result).toContainText('A yard with a cart.');
  await expect(page.getByRole('img', { name: 'The track: 5 rooms covered' })).toBeVisible();
  for (const [dice, cause] of [
    ['3 7', 'A d6 cannot show 7'],
    ['3', 'Too few dice'],
  ]) {
    await typeDice(page, dice);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(result).toContainText('5 + 3 − 1 = 7');
  }
  await expect(page.getByRole('button', { name: /Set an obstacle Tip it over. 40.5%/ })).toBeVisible();

  await tap(page, /^Split up…/);
  await expect(page.getByRole('dialog')).toContainText('Both parts escape 14.3%');
  await expectAccessible(page);
  await tap(page.getByRole('dialog'), 'Split up');
  await tap(page, 'Real die: 1');
  await tap(page, 'Real die: 3');
  await expect(result).toContainText('Caught: rear attack');
  await expect(result).toContainText('Dwarf is charged by Pursuer 1, Pursuer 3 and Pursuer 5.');
  await tap(page, 'On to the others');
  await typeDice(page, '64');
  await expect(result).toContainText('<b>Thief loses slot 1: lantern.');

  await tap(page, '1. Dwarf Caught');
  await tap(page, /^Undo from here: Round 2/);
  await savedSteps(page, 3);
  await page.reload();
  await expect(page.getByRole('button', { name: '2. <b>Thief Escaped' })).toBeVisible();
  await expect(result).toContainText('The chase goes on');
  await typeDice(page, '5,5');
  await expect(result).toContainText('Escaped: still lurking');
  await tap(page, 'Use real dice for this check…');
  await field(page, 'Encounter check (d6)').fill('7');
  await tap(page.getByRole('dialog'), 'Use these dice');
  await expect(page.getByRole('alert')).toContainText('A d6 cannot show 7');
  await field(page, 'Encounter check (d6)').fill('1');
  await tap(page.getByRole('dialog'), 'Use these dice');
  await expect(result).toContainText('Doubles! Encounter check: rolled 1, an encounter!');
  await tap(page, 'Real die: 2');
  await expect(result).toContainText('the same pursuers again');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await tap(page, 'Run from them again');
  await tap(page, 'Roll 2d6 −1');
  await expect(result).toContainText('Round 1');
  await tap(page, 'Undo');
  await expect(result).toContainText('The chase is on');
  await expect(page.getByRole('button', { name: '2. <b>Thief Escaped' })).toBeVisible();
  await expect(region(page, 'The chase so far')).toContainText('rolled 1, an encounter!');
});

test.describe('with a mouse', () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });
  const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

  test('double clicks, reloads and a second tab lose nothing', LONG, async ({ page, context }) => {
    await visit(page, { mode: 'abstract', scenario: 'the-fork' });
    await field(page, 'Quarry 1 name').fill('Ash');
    await button(page, /^Use (?!my own)/).dblclick();
    await page.reload();
    await button(page, 'Undo').click();
    await expect(field(page, 'Quarry 1 name')).toHaveValue('Ash');
    await button(page, 'Start the chase').dblclick();
    await expect(region(page, 'Result')).toContainText('The chase is on');
    await button(page, 'Real die: 3').dblclick();
    await button(page, 'Real die: 3').click();
    await button(page, 'Real die: 4').click();
    await button(page, 'Undo').click();
    await button(page, 'Real die: 2').click();
    await page.reload();
    await expect(field(page, 'Real dice')).toHaveValue('2');
    await button(page, 'Redo').click();
    await expect(region(page, 'Result')).toContainText('Round 24 + 3 = 7');

    await savedSteps(page, 2);
    const other = await context.newPage();
    await visit(other, { mode: 'abstract', scenario: 'the-fork' });
    await button(other, 'Set up another chase').click();
    await field(other, 'Quarry 1 name').fill('Bo');
    await button(other, 'Start the chase').click();
    await field(other, 'Real dice').fill('35');
    await other.keyboard.press('Enter');
    await savedSteps(other, 1);
    await other.close();

    // Space rolls, and does not press the button that was clicked last.
    await button(page, 'Undo').click();
    await page.keyboard.press('Space');
    await expect(region(page, 'Result')).toContainText('Round 2');
    await savedSteps(page, 2);
    await page.reload();
    await button(page, 'Set up another chase').click();
    await button(region(page, 'Other chases'), /^Bo ×4/).click();
    await expect(region(page, 'Result')).toContainText('5 + 3 = 8');
  });

  test('a sitting kept by version 1 opens, and one that is damaged is left alone', async ({ page }) => {
    const put = (value) =>
      page.evaluate(
        (value) =>
          new Promise((resolve) => {
            indexedDB.open('hotfoot-abstract').onsuccess = ({ target }) => {
              const work = target.result.transaction('entries', 'readwrite');
              work.objectStore('entries').put({ version: 1, revision: 'old', savedAt: 1, value }, 'sitting');
              work.oncomplete = resolve;
            };
          }),
        value,
      );
    await visit(page, { mode: 'abstract' });
    await expect(button(page, 'Start the chase')).toBeVisible();
    await put(
      JSON.parse(readFileSync(new URL('../samples/abstract-sitting-1.json', import.meta.url), 'utf8')),
    );
    await page.reload();
    await expect(region(page, 'The chase so far')).toContainText('Gear shed by Dwarf');

    await put({ game: { chase: { steps: 'torn' } } });
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('damaged');
    await field(page, 'Quarry 1 name').fill('Ash');
    await page.reload();
    await expect(field(page, 'Quarry 1 name')).toHaveValue('Ash');
    await savedSteps(page, 'torn'.length);
  });
});

test('the keyboard alone starts a chase, rolls it and undoes a round', LONG, async ({ page }) => {
  await visit(page, { mode: 'abstract' });
  await field(page, 'Quarry 1 name').press('Shift+Tab');
  const start = page.getByRole('button', { name: 'Start the chase' });
  await expect
    .poll(() => page.keyboard.press('Tab').then(() => start.evaluate((it) => it.matches(':focus'))), {
      intervals: [0],
    })
    .toBe(true);
  await page.keyboard.press('Enter');
  const result = region(page, 'Result');
  await expect(result).toContainText('The chase is on');
  await page.keyboard.type('34');
  await expect(result).toContainText('4 + 3 = 7');
  await page.keyboard.press('Space');
  await expect(result).toContainText('Round 2');
  await page.keyboard.press('Control+z');
  await expect(result).toContainText('4 + 3 = 7');
});

test('a refused save shows a warning, and the chase goes on', LONG, async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
  });
  await visit(page, { mode: 'abstract' });
  await tap(page, 'Start the chase');
  await expect(page.getByRole('alert')).toContainText(/not saved/i);
  await typeDice(page, '66');
  await expect(region(page, 'Result')).toContainText('Escaped: unscathed');
});

const CORRIDOR = JSON.stringify({
  hotfoot: 1,
  name: 'The short way out',
  map: { cellFeet: 10, rows: '............>' },
  groups: [
    { name: 'Party', side: 'party', figures: [{ name: 'Thief', at: [9, 0], move: 6, hp: 7 }] },
    { name: 'Orcs', side: 'foes', figures: [{ name: 'Orc', at: [0, 0], move: 12, hp: 5 }] },
  ],
});

test('a chase leaves the map, is caught by the table, and is fought out on a map', LONG, async ({ page }) => {
  await visit(page, { mode: 'watch' });
  await expect(page.locator('main canvas').first()).toBeVisible();
  await dropFile(page, 'short.yaml', CORRIDOR);
  await expect(page).toHaveTitle(/The short way out/);
  await tap(page, 'Carry on by the table');
  await expect(field(page, 'Quarry 1 name')).toHaveValue('Thief');
  await expect(field(page, 'Head start, in feet')).toHaveValue('120');
  await field(page, 'Quarry 1 name').fill('Ash');
  await tap(page, 'Use The short way out');
  await expect(field(page, 'Head start, in feet')).toHaveValue('90');
  await tap(page, 'Undo');
  await expect(region(page, 'Map and table')).toContainText('1000 of 1000 runs');
  await expect(region(page, 'Map and table')).toContainText('a near exit');
  await expectAccessible(page);

  await tap(page, 'Start the chase');
  await typeDice(page, '3 3 2 1');
  await expect(region(page, 'Result')).toContainText('Ash is charged by Orc.');
  await tap(page, 'Watch the fight');
  await expect(page).toHaveTitle(/Caught: rear attack · Watch/);
  await expect(page.locator('main canvas').first()).toBeVisible();
});
