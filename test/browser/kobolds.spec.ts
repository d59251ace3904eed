import { button, downloaded } from './editor.ts';
import { dropFile, expect, expectAccessible, expectNoSidewaysScroll, PHONE, test, visit } from './journey.ts';

test.use(PHONE);

test('a lair is dug by touch and by keys, scored, watched, kept and backed up', async ({
  page,
  browser,
  baseURL,
}) => {
  await visit(page, { mode: 'play', scenario: 'the-fork' });
  await button(page, 'Play the kobolds').tap();
  await expect(page.getByRole('button', { name: /The narrows/ })).toBeInViewport();
  await page.getByRole('button', { name: /The narrows/ }).tap();
  // The tap is on the narrows, and the cursor starts on the last piece.
  await page.locator('.board-canvas canvas').waitFor();
  await page.getByRole('button', { name: /^Pit/ }).tap();
  await page.locator('.board-canvas canvas').tap({ position: { x: 200, y: 209 } });
  await expect(page.getByRole('button', { name: 'Pit 2 left' })).toBeVisible();
  for (const key of 'Up Up Enter 1 Left Enter Right Right Enter'.split(' '))
    await page.keyboard.press(key.replace(/Up|Left|Right/, 'Arrow$&'));
  await expect(page.getByRole('button', { name: 'Spear 0 left' })).toBeVisible();

  await button(page, 'Let them in').tap();
  await expect(page.getByText(/of 450, with a 95% interval/)).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('.score-card').getByRole('img', { name: /[123] of 3 stars/ })).toBeVisible();
  const best = await page.getByText(/Your best/).innerText();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: /Watch the worst night/ }).tap();
  await expect(page.getByText(/come\. They take the hoard/)).toBeVisible();

  await page.reload();
  await expect(page.getByRole('button', { name: 'Pit 1 left' })).toBeVisible();
  await expect(page.getByText(/Your best/)).toHaveText(best);
  await expect(page).toHaveURL(/scenario=the-fork/);

  await page.locator('.scene-button').tap();
  const backup = (await downloaded(page, 'Export the whole library')).toString();
  expect(JSON.parse(backup).scenarios).toEqual([]);
  const elsewhere = await (await browser.newContext({ baseURL })).newPage();
  await visit(elsewhere, { mode: 'play' });
  const rung = elsewhere.getByRole('button', { name: /The narrows/ });
  await rung.waitFor();
  await dropFile(elsewhere, 'library.json', backup);
  await expect(rung).toContainText(best.match(/\d+%/)?.[0] ?? 'a score');
  await elsewhere.context().close();
});
