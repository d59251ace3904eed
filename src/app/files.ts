import type { MapKind } from '../maps/generate.ts';
import type { OpenedMap } from '../maps/open.ts';
import { plural } from '../rules/wording.ts';
import { LIMITS, requireFileSize } from '../scenario/limits.ts';
import { InputError } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Drop } from './build/import/scene-picture.tsx';
import { closeDialogs } from './dialog.tsx';
import { iconProblems } from './icon-problems.ts';
import { titleFrom } from './keeping/drafts.ts';
import { keep } from './keeping/library.ts';
import { restoreLibrary } from './keeping/restoring.ts';
import { complain, type NoticeAction, notify, retract } from './notices.tsx';
import { freshSeed, goTo, mode, openScenario } from './scene.ts';

/** A library holds many pictures. This is about the longest text that a browser can hold. */
const LIBRARY_BYTES = 500_000_000;

function openInSight(scenario: Scenario, seed?: string): Promise<void> {
  return openScenario(scenario, mode.peek() === 'abstract' ? 'watch' : mode.peek(), seed);
}

export const STAGE_INSTEAD = 'Stage a chase in their place';

/** Opens a map, and puts a chase on it if it has no figures. `news` is told along with what was staged. */
export async function openStaged(
  map: Scenario,
  news: readonly string[] = [],
  seed?: string,
  offer?: NoticeAction,
): Promise<void> {
  const { stageChase } = await import('../maps/stage.ts');
  const { scenario, notes } = map.groups?.length ? { scenario: map, notes: [] } : stageChase(map, seed);
  await openInSight(scenario);
  const told = [...notes, ...news].join(' ');
  if (told) notify(told, offer);
}

export async function openNewDungeon(kind: MapKind): Promise<void> {
  try {
    const seed = freshSeed();
    const { generateMap } = await import('../maps/generate.ts');
    await openStaged(generateMap({ kind, seed }), [], seed);
  } catch (cause) {
    complain('A new map could not be made. Try again.', cause);
  }
}

/**
 * Outside Build a bare map gets a chase, unless it was shared as it is or has no room for one. A Foundry scene
 * opens in Build, whose report asks for its picture.
 */
async function showMap(opened: OpenedMap): Promise<void> {
  const { scenario, seed } = opened;
  if (mode.peek() === 'build' || opened.format === 'foundry')
    return (await import('./build/importing.ts')).openInBuild(opened);
  const news = [...opened.warnings, ...iconProblems(scenario).map(({ message }) => message)];
  if (!scenario.groups?.length && seed === undefined) {
    const run = async (): Promise<void> => (await import('./build/importing.ts')).startOver(opened);
    try {
      return await openStaged(scenario, news, undefined, { label: 'Place my own', run, passing: true });
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      news.push(cause.message);
    }
  }
  await openInSight(scenario, seed);
  if (news.length > 0) notify(news.join(' '));
}

/** Her own set-up and chase are set aside, where she can have them again. */
async function openChase(text: string): Promise<void> {
  const [{ readChase }, { withOtherTabs }, { change, restore, sitting }] = await Promise.all([
    import('./keeping/chase-file.ts'),
    import('./abstract/setting-aside.ts'),
    import('./abstract/sitting.ts'),
  ]);
  const opened = readChase(text);
  await restore();
  change(withOtherTabs(opened, sitting.peek()));
  goTo('abstract');
}

/** It says whether the text was a map or a scenario. It throws if it is nothing known, and then changes nothing. */
async function takeText(
  text: string,
  title: string,
  shown: boolean,
  pictured?: (scene: OpenedMap) => Promise<OpenedMap>,
): Promise<boolean> {
  const { appFileIn, openMapFile } = await import('../maps/open.ts');
  const appFile = appFileIn(text);
  if (appFile === 'library') {
    await restoreLibrary(text);
  } else if (appFile) {
    if (!shown) throw new InputError(`It is a ${appFile}.`, 'Bring it in by itself.');
    if (appFile === 'saved game') (await import('./play/saves.ts')).openGameFile(text);
    else await openChase(text);
    closeDialogs();
  } else if ((await import('./build/monsters/offer.ts')).takeMonsters(text)) {
    return false;
  } else {
    const read = openMapFile(text, { draft: true });
    const opened = read.wanted && pictured ? await pictured(read) : read;
    const scenario = { ...opened.scenario, name: opened.scenario.name ?? title };
    if (!shown) keep(scenario);
    else await showMap({ ...opened, scenario }).then(closeDialogs);
  }
  return appFile === null;
}

function isPicture({ type }: File): boolean {
  return type.startsWith('image/');
}

async function takeFile(file: File, shown: boolean, drop: Drop): Promise<boolean> {
  const scenes = (): Promise<typeof import('./build/import/scene-picture.tsx')> =>
    import('./build/import/scene-picture.tsx');
  if (isPicture(file)) {
    if (!drop.pictures.has(file) || (await (await scenes()).offerToScene(file))) return false;
    if (!shown) throw new InputError('A picture needs its grid marked.', 'Bring it in by itself.');
    await (await import('./build/importing.ts')).openPicture(file);
    return true;
  }
  const { appFileIn } = await import('../maps/open.ts');
  const isLibrary = appFileIn(await file.slice(0, 100).text()) === 'library';
  requireFileSize(file.size, isLibrary ? LIBRARY_BYTES : LIMITS.fileBytes);
  return takeText(await file.text(), titleFrom(file.name), shown, async (scene) =>
    (await scenes()).withDroppedPicture(scene, file.name, drop),
  );
}

const FAILED = 'could not be opened.';

/** Every dropped, picked or pasted file comes here. The first map opens, and the others go to the library. */
export async function openFiles(files: readonly File[]): Promise<void> {
  retract(FAILED);
  let maps = 0;
  const drop = { pictures: new Set(files.filter(isPicture)), count: files.length };
  for (const file of [...files.filter((each) => !isPicture(each)), ...drop.pictures]) {
    try {
      if (await takeFile(file, maps === 0, drop)) maps++;
    } catch (cause) {
      complain(`${file.name} ${FAILED}`, cause);
    }
  }
  if (maps > 1) notify(`${plural(maps - 1, 'more file')} went to your library.`);
}

export async function openText(text: string): Promise<void> {
  retract(FAILED);
  await takeText(text, 'Pasted map', true).catch((cause) => complain(`The pasted text ${FAILED}`, cause));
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
