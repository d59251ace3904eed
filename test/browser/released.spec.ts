import { readFileSync } from 'node:fs';
import { expect, storeInBrowser, test, visit } from './journey.ts';

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../samples/games-1/${name}`, import.meta.url), 'utf8'));

/** Puts entries into the store of games, and gives the version of each that it then holds. */
const storeGames = (page, games = {}) =>
  page.evaluate(
    (games) =>
      new Promise((resolve) => {
        indexedDB.open('hotfoot-games').onsuccess = ({ target }) => {
          const entries = target.result.transaction('entries', 'readwrite').objectStore('entries');
          for (const [id, value] of Object.entries(games))
            entries.put({ version: 1, revision: 'old', savedAt: 1, value }, id);
          const all = entries.getAll();
          entries.transaction.oncomplete = () => resolve(all.result.map(({ version }) => version));
        };
      }),
    games,
  );

test('games that the first release left in the browser are migrated, and a damaged one is kept as it was', async ({
  page,
}) => {
  const warren = sample('kobold-warren-party-b.game.json');
  await visit(page, { mode: 'play' });
  await expect(page.getByText('A game is saved after every move')).toBeVisible();
  await storeGames(page, { damaged: { ...warren, round: 40 }, warren });
  await page.reload();
  await expect(page.getByText('A game that cannot be read')).toBeVisible();
  await expect.poll(() => storeGames(page)).toEqual([1, 2]);
  await page.getByRole('button', { name: /as the party, round 5/ }).click();
  await expect(page.locator('.board-canvas canvas')).toBeVisible();
  await expect(page.locator('main')).toContainText('Wizard is down');
});

test('stored stars, delves, dailies, lairs, real dice and the pin still show', async ({ page }) => {
  const stored = JSON.parse(readFileSync(new URL('../samples/browser-play-1.json', import.meta.url), 'utf8'));
  const rung = (name: string) => page.getByRole('button', { name });
  await page.clock.setFixedTime(new Date(2026, 11, 2, 12));
  await visit(page, { mode: 'play' });
  await storeInBrowser(page, stored);
  await page.reload();
  await expect(rung('The delve 8 floors')).toContainText('Depth 3, score 900 · Endless: depth 5, score 1200');
  await expect(rung('The daily dungeon')).toContainText('Streak 1');
  await expect(rung('The narrows')).toContainText('58%');
  await expect(page.locator('.rung .best').first()).toContainText('290');
  await visit(page, { mode: 'play', game: 'table' });
  await expect(page.getByLabel('Real dice')).toHaveValue('players');
  await visit(page, { mode: 'odds', scenario: 'the-fork' });
  await rung('Compare').click();
  await expect(page.getByRole('region', { name: 'The comparison' })).toContainText('Pinned: The toll bridge');
  await expect(page.getByRole('alert').filter({ hasText: /\S/ })).toBeHidden();
});
