import { requireFileSize } from '../scenario/limits.ts';
import type { Scenario } from '../scenario/schema.ts';
import { iconProblems } from './icon-problems.ts';
import { titleFrom } from './keeping/drafts.ts';
import { complain, type NoticeAction, notify } from './notices.tsx';
import { mode, openScenario } from './scene.ts';

/** Opens a map, and puts a chase on it if it has no figures. `news` is told along with what was staged. */
export async function openStaged(
  map: Scenario,
  news: readonly string[] = [],
  seed?: string,
  offer?: NoticeAction,
): Promise<void> {
  const { stageChase } = await import('../maps/stage.ts');
  const { scenario, notes } = map.groups?.length ? { scenario: map, notes: [] } : stageChase(map, seed);
  await openScenario(scenario, mode.peek() === 'abstract' ? 'watch' : mode.peek());
  const told = [...notes, ...news].join(' ');
  if (told) notify(told, offer);
}

/** Opens a dropped or picked file at once. Whatever is not one scenario or map goes to Build's importer. */
export async function openFiles(files: File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  const toBuild = async (): Promise<void> => (await import('./build/importing.ts')).bringIn(files);
  try {
    const needsBuild = mode.peek() === 'build' || files.length > 1 || file.type.startsWith('image/');
    if (needsBuild) return await toBuild();
    requireFileSize(file.size);
    const text = await file.text();
    const { appFileIn, openMapFile } = await import('../maps/open.ts');
    if (appFileIn(text)) return await toBuild();
    const opened = openMapFile(text);
    const scenario = { ...opened.scenario, name: opened.scenario.name ?? titleFrom(file.name) };
    const warnings = [...opened.warnings, ...iconProblems(scenario).map(({ message }) => message)];
    const run = async (): Promise<void> =>
      (await import('./build/importing.ts')).startOver({ ...opened, scenario });
    const offer = scenario.groups?.length ? undefined : { label: 'Place my own', run, passing: true };
    await openStaged(scenario, warnings, undefined, offer);
  } catch (cause) {
    complain(`${file.name} could not be opened.`, cause);
  }
}

/** Lets a file be dropped anywhere on the page. */
export function acceptDrops(): void {
  const light = (on: boolean): boolean => document.body.classList.toggle('dropping', on);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    light(true);
  });
  addEventListener('dragleave', (event) => event.relatedTarget === null && light(false));
  addEventListener('drop', (event) => {
    light(false);
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles([...event.dataTransfer.files]);
  });
}
