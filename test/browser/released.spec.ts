import { readFileSync } from 'node:fs';
import { expect, test, visit } from './journey.ts';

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
