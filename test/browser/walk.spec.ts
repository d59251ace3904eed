import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import seedrandom from 'seedrandom';
import { parse } from 'yaml';
import { button, downloaded, field } from './editor.ts';
import { expect, test, visit } from './journey.ts';
import { type Scene, type Shelved, Tab } from './walk-model.ts';

const WALKS = Number(process.env.HOTFOOT_WALKS ?? 1);
const STEPS = WALKS > 1 ? 45 : 20;
const MODES = ['watch', 'play', 'build', 'odds', 'abstract'];

const sceneOf = ({ name, notes = '', map }): Scene => ({ name, notes, light: map.light ?? 'lit' });
const sorted = (scenes: Scene[]) => scenes.map((scene) => JSON.stringify(scene)).sort();
const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

function bundled(key: string): Shelved {
  const scene = sceneOf(parse(readFileSync(`maps/${key}.yaml`, 'utf8')));
  return { key, own: false, work: { scene, past: [], future: [] } };
}

function storedScenarios(page: Page) {
  return page.evaluate(
    () =>
      new Promise<Parameters<typeof sceneOf>[0][]>((resolve) => {
        const request = indexedDB.open('hotfoot-scenarios');
        request.onupgradeneeded = () => request.result.createObjectStore('entries');
        request.onsuccess = () => {
          const all = request.result.transaction('entries').objectStore('entries').getAll();
          all.onsuccess = () => resolve(all.result.map(({ value }) => value.scenario));
        };
      }),
  );
}

async function expectAsModelled(page: Page, tab: Tab, library: Shelved[]) {
  const { scene, past, future } = tab.work;
  await expect(page).toHaveTitle(`${scene.name} · ${capitalised(tab.mode)} · Hotfoot`);
  await expect
    .poll(async () => sorted((await storedScenarios(page)).map(sceneOf)))
    .toEqual(sorted(library.map(({ work }) => work.scene)));
  await expect(page.getByText('Lighting the torches')).toBeHidden();
  await expect(page.getByRole('alert').filter({ hasText: /\S/ })).toBeHidden();
  if (tab.mode !== 'build') return;
  await expect(field(page, 'Name')).toHaveValue(scene.name);
  await expect(button(page, 'Undo')).toBeEnabled({ enabled: past.length > 0 });
  await expect(button(page, 'Redo')).toBeEnabled({ enabled: future.length > 0 });
  const standing = tab.outdated ? 'Changed in another tab' : 'Saved';
  await expect(page.locator('.saved')).toHaveText(tab.shelved.own ? [standing] : []);
  tab.shelved.key ??= new URLSearchParams(new URL(page.url()).hash.slice(1)).get('scenario') ?? undefined;
}

type Step = [name: string, weight: number, act: () => Promise<unknown>];

/** What she can do next, each done to the model and to the page. */
function stepsFrom(page: Page, tab: Tab, known: Shelved[], word: string, pick: <T>(from: T[]) => T): Step[] {
  const building = tab.mode === 'build';
  const mode = building ? pick(MODES.filter((each) => each !== 'build')) : 'build';
  const other = pick(known.filter((each) => each.key && each !== tab.shelved));
  const light = tab.work.scene.light === 'dark' ? 'lit' : 'dark';
  const step = (name: string, weight: number, model: () => void, act: () => Promise<unknown>): Step => [
    name,
    weight,
    () => {
      model();
      return act();
    },
  ];
  const link = page.getByRole('link', { name: capitalised(mode) });
  const leavings = [
    step(
      `go to ${mode}`,
      building ? 1 : 8,
      () => tab.go(mode),
      () => link.click(),
    ),
    step(
      'reload',
      2,
      () => tab.reload(),
      () => page.reload(),
    ),
    step(
      'Back',
      tab.at > 0 ? 2 : 0,
      () => tab.travel(-1),
      () => page.goBack(),
    ),
    step(
      'Forward',
      tab.at < tab.places.length - 1 ? 2 : 0,
      () => tab.travel(1),
      () => page.goForward(),
    ),
  ];
  const open = step(
    `open ${other.work.scene.name}`,
    2,
    () => tab.go('build', other),
    () => visit(page, { mode: 'build', scenario: other.key ?? '' }),
  );
  if (!building) return [...leavings, open];
  const typeIn = async (key: 'name' | 'notes') => {
    const box = page.getByRole('textbox', { name: capitalised(key), exact: true });
    if (key === 'notes' && !(await box.isVisible()))
      await page.locator('summary', { hasText: 'Notes' }).click();
    await box.fill(word);
    tab.edit({ [key]: word });
    return box;
  };
  const key = pick(['name', 'notes'] as const);
  // A clash is found a moment after the edit, and which entry of the history gets the copy is then a toss-up.
  const possible = leavings.filter(([name, weight]) => weight > 0 && (!tab.outdated || name === 'reload'));
  const [leaving, , leave] = pick(possible);
  return [
    ...leavings,
    open,
    [`type ${key}`, 3, async () => (await typeIn(key)).blur()],
    [`type ${key}, and from the field ${leaving}`, 4, () => typeIn(key).then(leave)],
    step(
      `make it ${light}`,
      2,
      () => tab.edit({ light }),
      () => field(page, 'Light').and(page.locator('select')).selectOption(light),
    ),
    step(
      'undo',
      tab.work.past.length > 0 ? 4 : 0,
      () => tab.undo(),
      () => button(page, 'Undo').click(),
    ),
    step(
      'redo',
      tab.work.future.length > 0 ? 3 : 0,
      () => tab.redo(),
      () => button(page, 'Redo').click(),
    ),
  ];
}

test.use({ reducedMotion: 'reduce' });

for (let seed = 1; seed <= WALKS; seed++) {
  test(`random walk ${seed} in two tabs ends with the work that a plain model has`, async ({
    page,
    context,
  }) => {
    test.slow();
    const random = seedrandom(String(seed));
    const pick = <T>(from: T[]) => from[Math.floor(random() * from.length)];
    const shipped = ['kobold-horde', 'kobold-guardroom'].map(bundled);
    const library: Shelved[] = [];
    const faults: string[] = [];
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(String(error.error())));
    const pages = [page, await context.newPage()];
    const tabs = pages.map(() => new Tab(library, shipped[0]));
    for (const each of pages) await visit(each, { mode: 'build', scenario: 'kobold-horde' });
    let front = 0;
    for (let count = 1; count <= STEPS; count++) {
      if (random() < 0.25) front = 1 - front;
      const steps = stepsFrom(
        pages[front],
        tabs[front],
        [...shipped, ...library, ...library],
        `Word ${count}`,
        pick,
      );
      const [name, , act] = pick(steps.flatMap((step) => Array<Step>(step[1]).fill(step)));
      await test.step(`${count}. Tab ${front + 1}: ${name}`, async () => {
        await expectAsModelled(pages[front], tabs[front], library);
        await act();
        await expectAsModelled(pages[front], tabs[front], library);
      });
    }
    await visit(page, { mode: 'build' });
    await button(page, 'Library').click();
    const { scenarios } = JSON.parse((await downloaded(page, 'Export the whole library')).toString());
    expect(sorted(scenarios.map(sceneOf))).toEqual(sorted(library.map(({ work }) => work.scene)));
    expect(faults).toEqual([]);
  });
}
