import { button } from './editor.ts';
import { dropFile, expect, expectNoSidewaysScroll, PHONE, test, visit } from './journey.ts';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const MARKUP = '</text><img/src=x/onerror=alert(1)>&amp;';
const unruly = (start: string) => `${start}${MARKUP}\u001b[2J\u0007\u202e${'W'.repeat(24)}`;

test('names and notes full of markup and control characters stay text, and on the screen', async ({
  page,
}) => {
  const staysText = async (where: string, start: string) => {
    await expect(page.locator(where).filter({ visible: true }).first()).toContainText(start + MARKUP);
    await expect(page.locator('img[src=x]')).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  };
  const figures = (name: string, at: number[]) => [{ name: unruly(name), at }];
  await visit(page);
  await button(page, 'Log').tap();
  await expect(page.getByRole('log')).toBeVisible();
  const scenario = {
    hotfoot: 1,
    name: unruly('Title'),
    notes: unruly('Notes'),
    map: { rows: '........>' },
    groups: [
      { name: unruly('Party'), side: 'party', figures: figures('Thief', [3, 0]) },
      { name: unruly('Foes'), side: 'foes', figures: figures('Orc', [0, 0]) },
    ],
  };
  await dropFile(page, 'unruly.json', JSON.stringify(scenario));
  await staysText('.log-preface', 'Notes');
  await page.keyboard.press('End');
  await staysText('.ending-card', 'Thief');
  await button(page, 'Figures').tap();
  await staysText('.figure-list', 'Orc');
  await page.keyboard.press('g');
  await staysText('.library', 'Title');
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Build' }).tap();
  await button(page, 'Details').tap();
  await staysText('.panel', 'Party');

  await page.getByRole('link', { name: 'Abstract' }).tap();
  await staysText('.table-screen', 'Title');
  await page.getByRole('button', { name: /^Use Title/ }).tap();
  await button(page, 'Start the chase').tap();
  await staysText('.table-result', 'Thief');
});
