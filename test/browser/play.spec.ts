import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { Game } from '../../src/play/game.ts';
import { LADDER } from '../../src/play/ladder.ts';
import { soloTerms } from '../../src/play/terms.ts';
import { readDraft } from '../../src/scenario/read.ts';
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

const bar = (page: Page) => page.getByRole('region', { name: 'The move' });
const ending = (page: Page) => page.getByRole('region', { name: 'The ending' });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const prompt = (page: Page) => page.getByRole('dialog').getByRole('textbox');
const ready = (page: Page) => expect(page.locator('.chances')).toBeAttached();

async function press(page: Page, key: string, times = 1) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

/** Runs the cursor into the top left corner, and counts from there. */
async function aimAt(page: Page, x: number, y: number) {
  await press(page, 'Shift+ArrowLeft', 5);
  await press(page, 'Shift+ArrowUp', 3);
  for (const [key, cells] of [
    ['ArrowRight', x],
    ['ArrowDown', y],
  ] as const) {
    await press(page, `Shift+${key}`, Math.floor(cells / 5));
    await press(page, key, cells % 5);
  }
}

/** The layer of chances is laid out at 40 units a cell. */
async function pixelOf(page: Page, x: number, y: number): Promise<[number, number]> {
  await ready(page);
  return page.locator('.chances g').evaluate(
    (layer: SVGGElement, [x, y]) => {
      const point = new DOMPoint(40 * x + 20, 40 * y + 20).matrixTransform(layer.getScreenCTM() ?? undefined);
      return [point.x, point.y] as [number, number];
    },
    [x, y],
  );
}

/** With reduced motion a replay starts paused. */
async function windToTheEnd(page: Page) {
  await expect(page.getByRole('heading', { name: /^Replay/ })).toBeVisible();
  await expect(page.locator('.board-canvas canvas')).toBeVisible();
  await press(page, 'End');
}

async function expectBoardUncovered(page: Page, by: string) {
  const [board, other] = await Promise.all(
    ['.board-canvas', by].map((each) => page.locator(each).boundingBox()),
  );
  expect(Math.min(board.y + board.height, other.y + other.height) - Math.max(board.y, other.y)).toBeLessThan(
    1,
  );
}

/** The games in the browser's storage, after a change to each if one is given. */
function storedGames(page: Page, steps?: string) {
  return page.evaluate(
    (steps) =>
      new Promise<{ value: { steps: unknown[] | string; over: boolean } }[]>((resolve) => {
        indexedDB.open('hotfoot-games').onsuccess = ({ target }) => {
          const work = (target as IDBOpenDBRequest).result.transaction('entries', 'readwrite');
          const found = [];
          work.objectStore('entries').openCursor().onsuccess = (event) => {
            const cursor = (event.target as IDBRequest).result;
            if (!cursor) return;
            if (steps) cursor.update({ ...cursor.value, value: { ...cursor.value.value, steps } });
            found.push(cursor.value);
            cursor.continue();
          };
          work.oncomplete = () => resolve(found);
        };
      }),
    steps,
  );
}

test('a level is won by keyboard alone, through a reload, and shared as a replay', LONG, async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    Math.random = () => 0.25;
  });
  await visit(page, { mode: 'play' });
  await button(page, 'Play level 1').focus();
  await expectAccessible(page);
  await press(page, 'Enter');
  await ready(page);
  await aimAt(page, 19, 1);
  await expect(bar(page)).toContainText('To 19, 1: 11 points; 63% by dice.');
  await expectAccessible(page);
  await aimAt(page, 18, 1);
  await press(page, 'Enter');
  await expect(bar(page)).toContainText('Round 2');

  await expect.poll(async () => (await storedGames(page))[0].value.steps.length).toBe(2);
  const log = await page.getByRole('log').innerText();
  await page.reload();
  await ready(page);
  await expect(page.getByRole('log')).toHaveText(log, { useInnerText: true });

  for (const [x, y] of [
    [20, 3],
    [20, 6],
    [4, 6],
    [4, 11],
    [17, 12],
    [23, 12],
  ]) {
    while (await bar(page).isVisible()) {
      await aimAt(page, x, y);
      if (!/point.*;/.test(await bar(page).getByRole('status').innerText())) break;
      if (await button(page, /^Walk/).isVisible()) await press(page, 'w');
      await press(page, 'Enter');
      if (await page.getByText('no way to get nearer').isVisible()) break;
      if (
        await page
          .getByText(/too far|No points/)
          .or(page.getByText(/· [01] left/))
          .first()
          .isVisible()
      )
        await press(page, 'e');
    }
  }
  await expect(ending(page)).toContainText('Clean away');
  await expect(ending(page)).toBeFocused();
  await press(page, 'Tab');
  await expect(button(page, 'Next level')).toBeFocused();
  await expectAccessible(page);

  await button(page, 'Share the replay').press('Enter');
  const link = await page.getByLabel('Share link').inputValue();
  await press(page, 'Escape');
  await button(page, 'Watch from their side').press('Enter');
  await windToTheEnd(page);
  await button(page, 'Every die').press('Enter');
  await expect(page.getByRole('log')).toContainText(/Kobold.*: /);
  await visit(page, { mode: 'play' });
  await expect(button(page, 'Play level 2')).toBeVisible();
  await page.goto(link);
  await windToTheEnd(page);
  await expect(page.getByRole('log')).toContainText('Thief reaches the exit');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a level is played by touch, from the first tap to its ending', async ({ page }) => {
    await visit(page, { mode: 'play' });
    await button(page, /Bar the door/).tap();
    await expect(page.locator('.lesson', { hasText: 'Wolves are faster' })).toBeVisible();
    await expect(page.getByText('Wolves are faster')).toHaveCount(1);
    // The whole level fits, so that none of a move is off the screen.
    await expect
      .poll(async () => (await pixelOf(page, 1, 0))[0] - (await pixelOf(page, 0, 0))[0])
      .toBeCloseTo(16, 0);
    await expectBoardUncovered(page, '.lesson');
    await page.touchscreen.tap(...(await pixelOf(page, 16, 2)));
    await expect(bar(page)).toContainText('To 16, 2: 4 points; sure.');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await page.touchscreen.tap(...(await pixelOf(page, 16, 2)));
    await button(page, /^Spike door/).tap();
    await expect(bar(page)).toContainText('Round 2');
    await button(page, 'Log').tap();
    await expect(page.getByRole('log')).toContainText('Thief spikes the door');
    await button(page, 'Log').tap();
    // She dawdles, and the wolves come round the long way.
    while (!(await ending(page).isVisible()))
      await button(page, /^(Wait|Skip)/)
        .tap({ timeout: 2000 })
        .catch(() => {});
    await expect(ending(page)).toContainText(/Wolf \d .*caught Thief/);
    await expectNoSidewaysScroll(page);
    await expectBoardUncovered(page, '.aftermath');

    await visit(page, { mode: 'play', scenario: 'kobold-guardroom' });
    await button(page, 'Run it at the table').tap();
    await ready(page);
    await expectBoardUncovered(page, '.table-tools');
    await expectNoSidewaysScroll(page);
  });
});

test(
  'a double click makes one move, and a second tab takes the game up where it stands',
  LONG,
  async ({ page, context }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, { mode: 'play', scenario: 'kobold-guardroom' });
    await page.getByLabel('Seed').first().fill('1');
    await button(page, 'Run it at the table').dblclick();
    await ready(page);
    await button(page, 'AI moves the party').dblclick();
    await expect(button(page, 'AI moves the foes')).toBeVisible();
    await button(page, 'Undo').click();
    await expect(button(page, 'Undo')).toBeDisabled();
    await page.getByLabel('Real dice').selectOption('all');
    await button(page, 'As one').click();
    await button(page, /^Roll \d/).click();
    await button(page, 'Use this roll').dblclick();
    await expect(page.getByRole('dialog')).toContainText('Thief: movement');
    await press(page, 'Escape');
    await page.getByLabel('Real dice').selectOption('none');

    await expect
      .poll(async () => (await storedGames(page)).map(({ value }) => value.steps.length))
      .toEqual([1]);
    const other = await context.newPage();
    await other.goto(page.url());
    await button(other, 'AI moves the party').click();
    await expect(async () => {
      await page.evaluate(() => dispatchEvent(new Event('focus')));
      await expect(button(page, 'AI moves the foes')).toBeVisible({ timeout: 500 });
    }).toPass();
  },
);

const CELLAR = `hotfoot: 1
name: Table test
map:
  rows: |
    #####################
    #...................>
    #S###################
    #.h.#################
    #####################
groups:
  - {name: Party, side: party, figures: [{name: Thief, at: [8, 1], move: 6}]}
  - {name: Kobolds, side: foes, figures: [{name: Kobold, at: [1, 1], move: 6, gait: steady}]}
  - {name: Lurkers, side: foes, plan: guard, figures: [{name: Lurker, at: [3, 3], disposition: asleep, deaf: true}]}
`;

test('a chase is run at the table with both windows, and carried on off the map', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, { mode: 'play' });
  await expect(button(page, 'Run it at the table')).toBeVisible();
  await dropFile(page, 'cellar.yaml', CELLAR);
  await expect(page.getByRole('region', { name: 'At the table' })).toContainText('Table test');
  await button(page, 'Run it at the table').click();
  const [tv] = await Promise.all([context.waitForEvent('page'), button(page, /players’ window/).click()]);
  await page.getByText('The odds from here').click();
  await expect(page.locator('.chance-figure')).toContainText(/From here [\d.<>]+%/);
  await expect(tv.getByRole('log')).toBeVisible();
  await expect(tv.locator('body')).not.toContainText('%');
  await page.getByText('The odds from here').click();
  await expect(tv.getByRole('log')).toContainText('Thief sees Kobold');
  await tv.evaluate(() => {
    const heard = [];
    const ear = new BroadcastChannel(`hotfoot-players-${new URLSearchParams(location.hash).get('game')}`);
    Object.assign(window, { heard, ear }).ear.onmessage = ({ data }) => heard.push(data);
  });

  await page.getByLabel('Real dice').selectOption('players');
  await page.mouse.click(...(await pixelOf(page, 17, 1)));
  await expect(prompt(page)).toBeFocused();
  await prompt(page).fill('17');
  // The prompt, and the choice of real dice, outlast a reload and a return by way of the saved games.
  await visit(page, { mode: 'play' });
  await page.reload();
  await button(page, /^Table test At the table, round 1 .*\d{4}/).click();
  await expect(page.getByRole('dialog')).toContainText('Thief: movement, 2d6');
  await expect(prompt(page)).toHaveValue('17');
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toContainText('their total from 2 to 12');
  await prompt(page).fill('45');
  await press(page, 'Enter');
  await expect(tv.getByRole('log')).toContainText(/Thief.*9/);
  await press(page, 'Space');
  await expect(bar(page)).toContainText('Round 2');
  await expect(tv.getByRole('log')).toContainText(/Kobold .*6 steps/);

  await button(page, 'Overrule').click();
  await page.mouse.click(0, 0);
  await aimAt(page, 7, 1);
  await press(page, 'Enter');
  await expect(bar(page)).toContainText('Kobold');
  await expect(tv.getByRole('log')).not.toContainText('6 steps');
  await page.mouse.click(...(await pixelOf(page, 3, 1)));
  await expect(tv.getByRole('log')).toContainText(/Kobold .*2 steps/);
  await expectAccessible(page);
  await expectAccessible(tv);
  const heard = await tv.evaluate(() => JSON.stringify(Reflect.get(window, 'heard')));
  expect(heard).toContain('Kobold');
  expect(heard).not.toMatch(/Lurker|#S#|\.h\./);

  const other = await context.newPage();
  await visit(other, { mode: 'play', scenario: 'kobold-guardroom' });
  await other.getByLabel('Seed').first().fill('4242');
  await button(other, 'Run it at the table').click();
  await ready(other);
  await expect(other.getByLabel('Seed')).toHaveValue('4242');
  await expect(tv.getByRole('log')).toContainText('2 steps');
  await other.close();

  await tv.reload();
  await expect(tv.getByRole('log')).toContainText('2 steps');
  await expect.poll(async () => JSON.stringify(await storedGames(page))).toContain('"path":[23,24]');
  await page.reload();
  await ready(page);
  await press(page, 'Control+z');
  await expect(tv.getByRole('log')).not.toContainText('2 steps');
  await press(page, 'Space');
  await page.mouse.click(...(await pixelOf(page, 20, 1)));
  await expect(tv.getByRole('log')).toContainText('Thief reaches the exit');
  await expect(tv.getByRole('figure')).toContainText(/losing nobody.*began at [<>\d]+%/, { timeout: 30_000 });
  await expectAccessible(tv);
  await press(page, 'Control+z');
  await expect(tv.getByRole('figure')).toBeHidden();
  await press(page, 'Control+y');
  await button(page, 'Carry on by the table').click();
  await expect(page.getByText('Carried on from the map')).toBeVisible();
});

const LAIR = `hotfoot: 1
name: Lair test
map:
  rows: |
    ##############
    #........=...>
    #######|######
    #######.######
    ##############
  traps:
    - {name: Pit, at: [4, 1], damage: 1d6, holds: 2, save: 1}
    - {name: Scythe, at: [11, 1], damage: 1d6}
  levers:
    - {name: Winch, at: [8, 1], door: {at: [9, 1], state: open}}
rules: {contact: fight}
groups:
  - name: Party
    side: party
    plan: advance
    figures:
      - {name: Fighter, at: [2, 1], move: 9, hp: 20, spot: 0}
      - {name: Wizard, at: [1, 1], move: 9, hp: 20, spot: 0, powers: [{name: flask of oil, range: 20, radius: 5, burns: 2}]}
  - name: Kobolds
    side: foes
    plan: guard
    orders: [{when: start, do: hold}]
    figures: [{name: Kobold, at: [7, 3], disposition: asleep, deaf: true}]
`;

test(
  'a party is led through a lair at the table, and its window learns only what it finds',
  LONG,
  async ({ page, context }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, { mode: 'play' });
    await expect(button(page, 'Run it at the table')).toBeVisible();
    await dropFile(page, 'lair.yaml', LAIR);
    await expect(page.getByRole('region', { name: 'At the table' })).toContainText('Lair test');
    await button(page, 'Run it at the table').click();
    const [tv] = await Promise.all([context.waitForEvent('page'), button(page, /players’ window/).click()]);
    await expect(tv.getByRole('log')).toBeVisible();
    await tv.evaluate(() => {
      const heard = [];
      const ear = new BroadcastChannel(`hotfoot-players-${new URLSearchParams(location.hash).get('game')}`);
      Object.assign(window, { heard, ear }).ear.onmessage = ({ data }) => heard.push(data);
    });
    await expect(page.getByText('From the start, Kobold holds fast.')).toBeVisible();
    await page.mouse.move(...(await pixelOf(page, 4, 1)));
    await expect(page.locator('.board-tip')).toHaveText('Pit: a trap, set');

    await page.getByLabel('Real dice').selectOption('players');
    await page.mouse.click(...(await pixelOf(page, 6, 1)));
    await expect(page.getByRole('dialog')).toContainText('Fighter: saving throw, 1d6');
    await prompt(page).fill('6');
    await press(page, 'Enter');
    await expect(tv.getByRole('log')).toContainText('The pit opens under Fighter!');
    await page.getByLabel('Real dice').selectOption('none');
    await page.mouse.click(...(await pixelOf(page, 3, 1)));
    await button(page, /^Free Fighter/).click();
    await expect(tv.getByRole('log')).toContainText('Wizard pulls Fighter free.');

    await page.mouse.click(...(await pixelOf(page, 7, 1)));
    await button(page, /^Pull Winch/).click();
    await expect(tv.getByRole('log')).toContainText('A portcullis grinds up.');
    await press(page, 'e');
    await button(page, /^Use flask of oil/).click();
    await aimAt(page, 6, 1);
    await expect(bar(page)).toContainText('It would catch Fighter!');
    await expectAccessible(page);
    await aimAt(page, 1, 1);
    await press(page, 'Enter');
    await expect(tv.getByRole('log')).toContainText('Flames leap up!');
    const heard = await tv.evaluate(() => JSON.stringify(Reflect.get(window, 'heard')));
    expect(heard).toContain('Winch');
    expect(heard).not.toMatch(/Scythe|holds fast/);

    await press(page, 'Control+z');
    await expect(tv.getByRole('log')).not.toContainText('Flames');
    await page.reload();
    await button(page, 'Redo').click();
    await expect(tv.getByRole('log')).toContainText('Flames leap up!');
  },
);

test(
  'a win counts though its last animation is left, and the daily dungeon resumes',
  LONG,
  async ({ page }) => {
    await visit(page, { mode: 'play' });
    await button(page, /The daily dungeon/).click();
    await ready(page);
    await press(page, 'e');
    await page.goBack();
    await button(page, /The daily dungeon Go on from round 2/).click();
    await expect(bar(page)).toContainText('Round 2');
    await page.goBack();

    const terms = soloTerms(readDraft(CELLAR.replace('[8, 1]', '[18, 1]')), '1', 'party');
    for (const [challenge, reward] of [
      [{ kind: 'level', name: LADDER[0].name }, 'Play level 2'],
      [{ kind: 'endless', delve: '1', depth: 1, banked: 0 }, /Go on from depth 2/],
    ] as const) {
      await dropFile(page, 'won.game.json', JSON.stringify(Game.begin({ ...terms, challenge }).save()));
      await ready(page);
      await aimAt(page, 20, 1);
      // With no frames the animation cannot end, however slow the machine.
      await page.evaluate(() => {
        window.requestAnimationFrame = () => 0;
      });
      await press(page, 'Enter');
      await expect(bar(page)).toHaveAttribute('data-showing', 'true');
      await page.goBack();
      await expect(button(page, reward)).toBeVisible();
      await page.reload();
      await expect(button(page, reward)).toBeVisible();
    }
  },
);

test(
  'a damaged save gets a clear error and is left alone, and an old link still opens',
  LONG,
  async ({ page }) => {
    await visit(page, { mode: 'play' });
    await button(page, 'Play level 1').click();
    await ready(page);
    await expect.poll(async () => (await storedGames(page, 'torn')).length).toBe(1);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('The saved game is damaged');
    await button(page, 'Choose another game').click();
    await button(page, 'Play level 1').click();
    await expect
      .poll(async () => (await storedGames(page)).map(({ value }) => typeof value.steps).sort())
      .toEqual(['object', 'string']);

    const replay = readFileSync(new URL('../samples/replay-link-1.txt', import.meta.url), 'utf8').trim();
    await visit(page, { mode: 'play', replay: replay.slice(0, -9) });
    await expect(page.getByRole('alert')).toContainText('The link is damaged or cut short.');
    await visit(page, { mode: 'play', replay });
    await expect(page.getByRole('log')).toContainText('Thief reaches the exit');
  },
);
