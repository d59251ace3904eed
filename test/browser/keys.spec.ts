import { button } from './editor.ts';
import { expect, test, visit } from './journey.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 1100, height: 640 } });

/** As a mouse does it: the list opens, and keeps the focus after it has shut. */
async function clickAndChoose(list, option: string) {
  await list.click();
  await list.press('Escape');
  await list.selectOption(option);
  await expect(list).toBeFocused();
}

test('a clicked control leaves the keys to the mode, and one that was tabbed to keeps its own', async ({
  page,
}) => {
  await visit(page, { scenario: 'kobold-horde' });
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await expect(page.locator('.board-canvas canvas')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Playing the run out' })).toBeHidden();
  await page.keyboard.press('End');
  await page.keyboard.press('e');
  for (const index of [9, 2, 3, 14]) {
    const line = page.locator('.log-line').nth(index);
    await line.click();
    await expect(line).toHaveClass(/latest/);
  }
  await page.keyboard.press('Space');
  await button(page, 'Pause').click();
  await button(page, 'Fit the map').click();
  await page.keyboard.press('Space');
  await button(page, 'Pause').click();

  const speed = page.getByLabel('Speed');
  await clickAndChoose(speed, '2');
  await page.keyboard.press('Home');
  await expect(timeline).toHaveValue('0');
  await expect(speed).toHaveValue('2');

  await timeline.focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  await expect(speed).toHaveValue('4');
  await button(page, 'Quarry').click();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Space');
  await expect(button(page, 'Referee')).toHaveAttribute('aria-pressed', 'true');
  await expect(timeline).toHaveValue('0');
});

test('Ctrl+Z undoes after a choice from a list, however the list was reached', async ({ page }) => {
  await visit(page, { mode: 'odds', scenario: 'kobold-guardroom' });
  const pace = page.getByLabel(/: pace/);
  const usual = await pace.inputValue();
  await clickAndChoose(pace, 'rush');
  await page.keyboard.press('Control+z');
  await expect(pace).toHaveValue(usual);
  await pace.focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('End');
  await expect(pace).toHaveValue('rush');
  await page.keyboard.press('Control+z');
  await expect(pace).toHaveValue(usual);
  await expect(pace).toBeFocused();
});
