import type { Page } from '@playwright/test';
import { button, exported, field, mouseOn, pasteMap, tool, type } from './editor.ts';
import { dropFile, expect, expectAccessible, test } from './journey.ts';

const HALL = '##############\n#....#.......#\n#............>\n#....#.......#\n##############\n';
const SKULKER = `Drain Skulker
Small humanoid, neutral evil
Armor Class 14 (scraps)
Hit Points 9 (2d6 + 2)
Speed 25 ft.
STR DEX CON INT WIS CHA
8 (−1) 15 (+2) 12 (+1) 9 (−1) 10 (+0) 7 (−2)
Skills Stealth +6
Senses darkvision 90 ft., passive Perception 10
Actions
Hook. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage.
Sling. Ranged Weapon Attack: +4 to hit, range 30/120 ft., one target. Hit: 4 (1d4 + 2) bludgeoning damage.`;

async function paste(page: Page, text: string) {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('a pasted stat block is checked, corrected and placed beside a kind found by name', async ({ page }) => {
  await pasteMap(page, HALL);
  const mouse = await mouseOn(page);
  await paste(page, SKULKER);
  const read = page.getByRole('region', { name: 'Read from the block' });
  const guessed = page.getByRole('region', { name: 'Guessed: please check' });
  await expect(read.getByLabel('Armour class')).toHaveValue('14');
  await expect(guessed).toContainText('Stealth +6');
  await expectAccessible(page);
  await type(page, 'Morale', '20');
  await expect(guessed.getByRole('alert')).toContainText('12');
  await type(page, 'Morale', '5');
  await field(page, 'Damage').fill('1d6 − 1');
  await button(page, 'Keep and place').click();
  await expect(tool(page, 'Drain Skulker')).toHaveAttribute('aria-pressed', 'true');
  await mouse.click([8, 1]);

  await field(page, 'Find a kind').fill('ogr');
  await page.keyboard.press('Enter');
  await mouse.click([10, 3]);
  const [skulkers, ogres] = (await exported(page)).groups;
  expect(skulkers).toMatchObject({
    name: 'Drain Skulkers',
    morale: 5,
    figures: [{ move: 10, hp: 9, damage: '1d6-1', darkvision: 90, size: 'small', missile: { range: 30 } }],
  });
  expect(ogres).toMatchObject({ wits: 'dim', figures: [{ name: 'Ogre 1', size: 'large' }] });

  await tool(page, 'Party').click();
  await mouse.click([2, 2], [11, 2]);
  await button(page, 'Guards lie in wait').click();
  await button(page, 'Turn fights on').click();
  expect(await exported(page)).toMatchObject({
    rules: { contact: 'fight' },
    groups: [{ figures: [{ disposition: 'ambushing' }] }, {}, { route: [[11, 2]] }],
  });

  await dropFile(page, 'cellar.txt', "Cellar Toad: AC 7 [12], HD 2 (9hp), MV 90' (30'), ML 6");
  await expect(read.getByLabel('Move')).toHaveValue('9');
  await button(page, 'Read another').click();
  await page.getByLabel('Paste a stat block').fill('The door has AC 15 and 18 hit points.');
  await button(page, 'Read it').click();
  await expect(page.getByRole('dialog').getByRole('alert').first()).toContainText('no stat block');
});
