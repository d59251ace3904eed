import { expect, expectAccessible, test, visit } from './journey.ts';

test('a lost level is reviewed, and retried from the move that cost most', async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const review = page.getByRole('region', { name: 'Review' });
  await visit(page, { mode: 'play' });
  await button('Play level 1').click();
  await expect(page.locator('.chances')).toBeAttached();
  await expect(page.locator('.chances text')).toHaveCount(0);
  for (let i = 0; i < 2; i++) await page.keyboard.press('ArrowRight');
  await expect(page.locator('.chances .peril')).toHaveText(/\d+% caught/);
  await button(/^Wait 100% caught/).click();
  await button('Review').click();
  await expect(review.getByRole('heading', { name: 'A bad move' })).toBeFocused();
  await expect(review).toContainText(/You could have gone \d+ steps east, for next to no risk/);
  await expect(review).toContainText(/From the start, Kobold \d saw Thief/);
  await button('Show its route').click();
  await expect(page.locator('.curve-plot')).toBeVisible();
  await expectAccessible(page);
  await button('Retry from round 1').click();
  await expect(page.getByRole('region', { name: 'The move' })).toContainText('Round 1');
});
