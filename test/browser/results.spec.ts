import { exported, field } from './editor.ts';
import { expect, LONG, test, visit } from './journey.ts';

test("a side's log has none of the GM's notes, and its ending only what it knew", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, { mode: 'watch', scenario: 'the-night-patrol', seed: '1' });
  await expect(page.locator('.log-preface')).toContainText('burglars');
  await page.keyboard.press('3');
  await expect(page.locator('.log-preface')).toHaveCount(0);
  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: 'The ending' })).toContainText('The foes meet nobody');
  await expect(page.locator('main')).not.toContainText('Thief');
});

test('Build shows one plan after contact, or one for each opening', LONG, async ({ page }) => {
  await visit(page, { mode: 'build', scenario: 'the-night-patrol' });
  await page
    .getByRole('button', { name: /^Burglars/ })
    .first()
    .click();
  await page.locator('summary', { hasText: 'After contact' }).click();
  await field(page, 'After contact').selectOption('flee');
  await expect(field(page, 'After contact')).toHaveValue('flee');
  await field(page, 'After contact').selectOption('by the opening');
  await field(page, 'If it gains surprise').selectOption('pursue');
  const { then } = (await exported(page)).groups[0];
  expect(then).toEqual({ surprising: 'pursue', surprised: 'flee', even: 'flee' });
});
