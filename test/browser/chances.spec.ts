import { expect, expectAccessible, test, visit } from './journey.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the curve waits for a side, explains the ending, and branches without touching the run', async ({
  page,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const ending = page.getByRole('region', { name: 'The ending' });
  await visit(page, { scenario: 'the-fork', seed: '2', view: 'party' });
  await expect(page.getByText('The chances are shown once the run is over.')).toBeVisible();
  await expect(page.locator('.curve-plot, .stakes-now')).toHaveCount(0);
  await page.keyboard.press('End');
  await expect(page.locator('[data-curve=done]')).toBeVisible({ timeout: 60_000 });
  await page.keyboard.press('1');
  await expect(ending).toContainText(/\d+ feet/);
  await expect(ending).toContainText(/A (die|choice) turned it in round \d+\. .+% to .+%\./);
  const first = await ending.getByRole('heading').textContent();

  await page.keyboard.press('t');
  await expect(page.getByRole('row', { name: /^The start \d+% \d+% to \d+%$/ })).toBeVisible();
  await expect(page.getByRole('row').last()).toContainText('settled');
  await page.keyboard.press('Escape');

  await page.keyboard.press('Home');
  await button('What if?').click();
  await page.getByLabel('Column').fill('0');
  await button('Move it').click();
  await expect(page.getByText('Nobody can stand there.')).toBeVisible();
  // Among the ogres, in the room where they start.
  await page.getByLabel('Column').fill('4');
  await page.getByLabel('Row', { exact: true }).fill('8');
  await button('Move it').click();
  await expect(page.locator('.chance-figure').last()).toContainText(/^Now <?[\d.]+%/);
  await expectAccessible(page);
  await button('Watch this branch').click();
  await expect(button('Change it')).toBeVisible();
  await page.keyboard.press('End');
  await expect(ending).toBeVisible();
  await button('Back to the run').click();
  await expect(button('What if?')).toBeVisible();
  await page.keyboard.press('End');
  await expect(ending.getByRole('heading')).toHaveText(first);

  await button('Show me a close one').click();
  await expect(page).toHaveURL(/seed=\d+(%2F|\/)\d+/);
  await expect(ending).toBeHidden();
  await button('What if?').click();
  await button('Play the foes').click();
  await expect(page).toHaveURL(/mode=play.*game=/);
});
