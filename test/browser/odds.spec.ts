import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { playStretch } from '../../src/lab/batch.ts';
import { oddsOf } from '../../src/lab/odds.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { pitfall } from '../lab/alcove.ts';
import { button, downloaded, expectOffTheBoard, field, mouseOn, pasteMap, tool } from './editor.ts';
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

const GUARDROOM = { mode: 'odds', scenario: 'kobold-guardroom' };

const chart = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const settled = (page: Page) => expect(page.getByText('Done: 2,000 runs.')).toBeAttached();

async function countsIn(page: Page, name: string) {
  await settled(page);
  return chart(page, name)
    .locator('[data-count]')
    .evaluateAll((all) => all.map((each) => Number(each.getAttribute('data-count'))));
}

async function endingOfTheRun(page: Page) {
  await expect(page).toHaveURL(/mode=watch/);
  await expect(page.locator('.board-canvas canvas')).toBeVisible();
  await page.keyboard.press('End');
  return chart(page, 'The ending').getAttribute('data-result');
}

for (const cores of [1, 5]) {
  test(
    `the counts on ${cores} cores are those of Node, and a bar leads to such a run`,
    LONG,
    async ({ page }) => {
      const { scenario } = readScenario(readFileSync('maps/kobold-horde.yaml', 'utf8'));
      const { results } = oddsOf(
        playStretch(setUp(scenario), { seed: 'S', from: 0, to: 2000 }),
        scenario,
        'S',
      );
      await page.addInitScript(
        (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
        cores,
      );
      await visit(page, { mode: 'odds', scenario: 'kobold-horde', seed: 'S' });
      const counts = ['escaped', 'some-caught', 'all-caught', 'unfinished'].map(
        (result) => results[result].count,
      );
      expect(await countsIn(page, 'How it ends')).toEqual(counts);
      expect(page.workers()).toHaveLength(Math.max(1, cores - 1));
      await expect(page.locator('[data-key="unfinished"]')).toContainText('0 · up to 0.19%');
      const result = cores === 1 ? 'escaped' : 'some-caught';
      await chart(page, 'How it ends').locator(`[data-key="${result}"]`).click();
      expect(await endingOfTheRun(page)).toBe(result);
      await page.goBack();
      expect(await countsIn(page, 'How it ends')).toEqual(counts);
    },
  );
}

test(
  'a stop, a cancelled search and a failed worker are each told, and lose nothing',
  LONG,
  async ({ page }) => {
    await visit(page, GUARDROOM);
    const counts = await countsIn(page, 'How it opens');
    await field(page, 'Runs in a batch').selectOption('1000000');
    await button(page, 'Stop').click();
    await expect(page.getByText(/Stopped after [\d,]+ runs/)).toBeVisible();
    await button(page, 'Go on').click();
    // It dies in the middle of its next errand, and never answers.
    await page.workers()[0].evaluate(() => {
      self.postMessage = () => void setTimeout(() => reportError(new Error('out of dice')));
    });
    await expect(page.getByText(/A worker failed: .*out of dice/)).toBeVisible();
    await button(page, 'Try again').click();
    await button(page, 'Tune').click();
    await button(page, 'Search').click();
    await chart(page, 'Odds').getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByText('Cancelled. Nothing was changed.')).toBeVisible();
    await button(page, 'Chances').click();
    await field(page, 'Runs in a batch').selectOption('2000');
    expect(await countsIn(page, 'How it opens')).toEqual(counts);
  },
);

test('a GM goes from her own map to the printed page', LONG, async ({ page }) => {
  await pasteMap(
    page,
    `##################
###########......#
###########......#
###..............#
###.#######......#
###.#######......#
###.##############
###.##############
###.##############
>...##############
##################`,
  );
  const mouse = await mouseOn(page);
  await tool(page, 'Kobold').click();
  await mouse.click([13, 3], [14, 1], [15, 1], [16, 1], [14, 5], [15, 5], [16, 5], [16, 3]);
  await tool(page, 'Party').click();
  await mouse.click([3, 8]);
  await tool(page, 'Route').click();
  await mouse.click([3, 3], [15, 3]);
  await tool(page, 'Post').click();
  await mouse.drag([13, 3], [11, 2]);
  await mouse.drag([14, 5], [11, 4]);

  await page.getByRole('link', { name: 'Odds' }).click();
  const byPace = [];
  for (const pace of ['creep', 'rush', 'walk']) {
    await field(page, 'Party: pace').selectOption(pace);
    byPace.push(await countsIn(page, 'How it opens'));
  }
  expect(byPace[0]).not.toEqual(byPace[1]);
  await expectAccessible(page);
  await button(page, 'Compare').click();
  await expect(chart(page, 'The comparison')).toContainText('2,000 runs of each');
  expect(await countsIn(page, 'The comparison')).toEqual([byPace[2][0], byPace[0][0], byPace[1][0]]);
  await chart(page, 'The comparison')
    .getByRole('button', { name: /Pace creep/ })
    .click();
  await button(page, 'Back to the odds').click();
  await button(page, 'Chances').click();
  await chart(page, 'How it ends').locator('[data-key="some-caught"]').click();
  expect(await endingOfTheRun(page)).toBe('some-caught');
  await page.goBack();

  await field(page, 'Figure to move').selectOption('Kobold 1 [13, 3]');
  await button(page, 'Move west').click();
  await settled(page);
  await expect(chart(page, 'Since your last change')).toContainText(/same 2,000 runs.*points \(/);
  await button(page, 'Why').click();
  await expect(page.getByText(/The party was noticed in [\d.]+% of runs: .+ \(\d+%\)/)).toBeVisible();
  const csv = csvParse((await downloaded(page, 'CSV')).toString());
  expect(csv).toHaveLength(2000);

  await button(page, 'Print sheet').click();
  const sheet = page.getByRole('article', { name: 'The sheet' });
  await expect(sheet.getByRole('row', { name: /Kobold 1/ })).toContainText('[12, 3][11, 2]');
  await expect(sheet.getByRole('row', { name: /The foes gain surprise/ })).toContainText(
    csv.filter(({ opening }) => opening === 'foes-surprise').length.toLocaleString('en'),
  );
  await expect(sheet).toContainText('The party was noticed');
  // Deep rock is left as bare paper, and the room is painted.
  const inkAt = (x: number, y: number) =>
    sheet
      .locator('canvas')
      .evaluate(
        (map: HTMLCanvasElement, [x, y]) =>
          map.getContext('2d')?.getImageData(x * map.width, y * map.height, 1, 1).data[3],
        [x, y],
      );
  await expect.poll(() => inkAt(0.8, 0.3)).toBe(255);
  expect(await inkAt(0.7, 0.9)).toBeLessThan(128);
  await expectAccessible(page);
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test(
  'the seed is typed, and the last change is weighed on the whole batch whatever came between',
  LONG,
  async ({ page }) => {
    await visit(page, GUARDROOM);
    await field(page, 'Runs in a batch').selectOption('1000');
    await field(page, 'Figure to move').selectOption({ index: 1 });
    await button(page, 'Move north').dblclick();
    const change = chart(page, 'Since your last change');
    await expect(change).toContainText('same 1,000 runs');
    const onFirstSeed = await change.innerText();
    await field(page, 'Seed').fill('torch');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/seed=torch/);
    await expect(change).not.toHaveText(onFirstSeed, { useInnerText: true });
    await expect(change).toContainText('same 1,000 runs');

    const everyone = await field(page, 'Figure to move').innerText();
    await field(page, 'Party: number').selectOption('3');
    await field(page, 'Party: number').selectOption('4');
    await expect(field(page, 'Figure to move')).toHaveText(everyone, { useInnerText: true });
  },
);

test(
  'a run from Compare or Tune leads back to the same odds, and the pin outlasts a reload',
  LONG,
  async ({ page }) => {
    await visit(page, GUARDROOM);
    await button(page, 'Compare').click();
    await button(page, 'Pin this set-up').click();
    await field(page, 'Party: pace').selectOption('rush');
    await page.reload();
    await button(page, 'Compare').click();
    await chart(page, 'The comparison')
      .getByRole('button', { name: /^Pinned/ })
      .click();
    await expect(button(page, 'Back to the odds')).toBeVisible();
    await expect(page.locator('.caption')).toBeVisible();
    await page.goBack();
    await expect(field(page, 'Party: pace')).toHaveValue('rush');

    await button(page, 'Tune').click();
    await field(page, 'Kobolds: posts').uncheck();
    await expect(button(page, 'Search')).toBeDisabled();
    await field(page, 'Kobolds: wits').and(page.getByRole('checkbox')).check();
    await button(page, 'Search').click();
    await page.getByRole('button', { name: /^As it stands/ }).click();
    await expect(page.getByText(/As it stands, seed 1-fresh\/\d+/)).toBeVisible();
    await page.getByRole('link', { name: 'Odds' }).click();
    await expect(field(page, 'Seed')).toHaveValue('1');
  },
);

test("the browser's own Print gives the sheet, with every group and whole names", LONG, async ({ page }) => {
  const names = ['first', 'second', 'third', 'fourth', 'fifth'].map(
    (nth) => `Hobgoblin warrior of the ${nth} watch`,
  );
  const groups = [
    { name: 'Party', side: 'party', figures: [{ name: 'Thief', at: [18, 0] }] },
    ...names.map((name, y) => ({
      name: `${name} and company`,
      side: 'foes',
      figures: [{ name, count: 4, at: [0, y] }],
    })),
  ];
  await visit(page, { mode: 'odds' });
  await field(page, 'Runs in a batch').selectOption('1000');
  const map = { rows: `${'.'.repeat(20)}>\n`.repeat(5) };
  await dropFile(page, 'six.json', JSON.stringify({ hotfoot: 1, name: 'Six groups', map, groups }));
  await expect(page.locator('.scene-name')).toHaveText('Six groups');
  await page.getByRole('link', { name: 'Odds' }).click();
  await expect(page.getByText('Done: 1,000 runs.')).toBeAttached();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.workspace')).toBeHidden();
  const sheet = page.getByRole('article', { name: 'The sheet' });
  for (const name of names) {
    await expect(sheet.getByRole('cell', { name: `${name} 4` })).toBeVisible();
    await expect(sheet.getByText(`${name} and company`)).toBeVisible();
  }
  const cutShort = await sheet
    .locator('td, b, h2')
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length);
  expect(cutShort).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(sheet).toBeHidden();
});

test('a lair is weighed, tuned for a band and printed with its key', async ({ page }) => {
  await visit(page, { mode: 'odds' });
  await field(page, 'Runs in a batch').selectOption('1000');
  await dropFile(page, 'pit.json', JSON.stringify({ ...pitfall(), name: 'Pitfall' }));
  await expect(page.locator('.scene-name')).toHaveText('Pitfall');
  await page.getByRole('link', { name: 'Odds' }).click();
  await button(page, 'Matters').click();
  await expect(chart(page, 'What matters')).toContainText(/Pit\+6\d points/);
  await expect(chart(page, 'Nothing that we can measure')).toContainText('Idle');
  await expectAccessible(page);
  await button(page, 'Watch: Without Pit').click();
  await expect(page.getByText(/Without Pit, seed 1\/\d+/)).toBeVisible();
  await button(page, 'Back to the odds').click();

  await button(page, 'Tune').click();
  await field(page, 'How often').selectOption('band');
  await field(page, 'At least, in % of runs').fill('60');
  await field(page, 'At most, in % of runs').fill('75');
  await button(page, 'Search').click();
  await expect(page.getByText(/set-ups were tried/)).toBeVisible();
  await expect(chart(page, 'Answer 1')).toContainText(
    /in the band.*Idle now lies at.*best answer is to creep/,
  );
  await chart(page, 'Answer 1').getByRole('button', { name: 'Accept' }).click();
  const [notice, panel] = await Promise.all(
    ['.notice', '.panel.right'].map((box) => page.locator(box).last().boundingBox()),
  );
  expect(notice.x + notice.width).toBeLessThan(panel.x);

  await button(page, 'Print sheet').click();
  await expect(chart(page, 'Traps')).toContainText(/T1 Pit \[4,\s1\]: 100 damage.*T2 Idle \[\d,\s1\]/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an answer of the tuner is shown, accepted and undone', LONG, async ({ page }) => {
    await visit(page, GUARDROOM);
    await settled(page);
    await expectNoSidewaysScroll(page);
    await expectOffTheBoard(page, '.heat-legend');
    await button(page, 'Tune').click();
    await field(page, 'How often').selectOption('0');
    await button(page, 'Search').click();
    await expect(chart(page, 'Answer 1')).toContainText('the gain holds');
    await expect(page.getByText('A proposal.')).toBeVisible();
    await expectAccessible(page);
    await chart(page, 'Answer 1').getByRole('button', { name: 'Accept' }).click();
    await expect(chart(page, 'Since your last change')).toContainText(/−.*a real difference/);
    await expectOffTheBoard(page, '.notice');
    await page.keyboard.press('Control+z');
    await expect(chart(page, 'Since your last change')).toBeHidden();
  });
});
