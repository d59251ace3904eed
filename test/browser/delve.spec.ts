import type { Page } from '@playwright/test';
import { floorTerms } from '../../src/play/delve/delve.ts';
import { FIRST_KIT } from '../../src/play/delve/kit.ts';
import { Game } from '../../src/play/game.ts';
import { dropFile, expect, expectAccessible, test, visit } from './journey.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

test('the pedlar waits through a reload, and only the first try at a daily dungeon counts', async ({
  page,
}) => {
  await visit(page, { mode: 'play' });
  const kit = { ...FIRST_KIT, purse: 1 };
  const challenge = { kind: 'endless', delve: 'd', depth: 2, banked: 250, kit, onStairs: true } as const;
  const stairs = Game.begin({ ...floorTerms('cellars', 'd-2', 2, kit), challenge });
  await dropFile(page, 'stairs.game.json', JSON.stringify(stairs.save()));
  await expect(page.getByText('You have 1 sack to spend')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await button(page, /1 sack$/)
    .first()
    .click();
  await expect(page.locator('.at-stake')).toContainText('0 sacks');
  await button(page, 'All games').click();
  await expect(button(page, /The delve Go on from depth 2/)).toBeVisible();

  await button(page, /The daily dungeon/).click();
  await expect(page.locator('.at-stake')).toContainText(/This try counts · Par \d+/);
  await expect(button(page, 'Start again')).toHaveCount(0);
  await page.reload();
  await expect(page.locator('.at-stake')).toContainText('This try counts');
  const ending = page.getByRole('region', { name: 'The ending' });
  await expect(async () => {
    for (let round = 0; round < 4; round++) await page.keyboard.press('e');
    await expect(ending).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [0] });
  await expect(ending).toContainText(/Hotfoot daily [\d-]+: lost in round \d+\./);
  await button(page, 'Practise it').click();
  await expect(page.locator('.at-stake')).toContainText('Practice');
});
