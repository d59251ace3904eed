import { signal } from '@preact/signals';
import { appFileIn, type OpenedMap, openMapFile } from '../../maps/open.ts';
import { plural } from '../../rules/wording.ts';
import { LIMITS, requireFileSize } from '../../scenario/limits.ts';
import { InputError } from '../../scenario/problem.ts';
import { titleFrom } from '../keeping/drafts.ts';
import { addHoldings, keep } from '../keeping/library.ts';
import { readLibrary } from '../keeping/library-file.ts';
import { complain, notify } from '../notices.tsx';
import { goTo, openings, openScenario } from '../scene.ts';
import { closeDialog, dialog } from './dialog-state.ts';
import { edit, NOTHING } from './draft.ts';

/** The last map that came in, kept so that its report can be shown. */
export interface Arrival extends OpenedMap {
  /** The report belongs to the scenario that was opened at this count. */
  readonly opening: number;
}

export const arrival = signal<Arrival | null>(null);

export interface PlainPicture {
  readonly name: string;
  readonly src: string;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
}

/** A picture that waits for its grid. */
export const unaligned = signal<PlainPicture | null>(null);

const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];
/** Base64 adds a third, and the scenario's file must stay within the limit. */
const PICTURE_BYTES = 0.7 * LIMITS.fileBytes;

async function readPicture(file: File): Promise<PlainPicture> {
  if (!PICTURE_TYPES.includes(file.type)) {
    throw new InputError('Hotfoot cannot use this kind of picture.', 'Save it as PNG, JPEG or WebP.');
  }
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new InputError('The picture is damaged, or too large to draw.', 'Save it again, perhaps smaller.');
  });
  const { width, height } = bitmap;
  bitmap.close();
  const src = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  return { name: titleFrom(file.name), src, width, height };
}

async function takeLibrary(text: string): Promise<void> {
  const { skipped, ...incoming } = readLibrary(text);
  const { scenarios, kinds } = await addHoldings(incoming);
  const known = incoming.scenarios.length - scenarios.length;
  const already = known > 0 ? ` It already held ${plural(known, 'scenario')} of the file.` : '';
  notify(
    `Added ${plural(scenarios.length, 'scenario')} and ${plural(kinds.length, 'kind')} to your library.${already}`,
  );
  if (skipped.length > 0) complain(skipped.join('\n'));
  goTo('build');
  dialog.value = 'library';
}

/** Opens a map, a scenario, a library or a saved game. It throws if the text is none of them, and then changes nothing. */
async function takeText(text: string, title: string, shown: boolean): Promise<void> {
  const appFile = appFileIn(text);
  if (appFile === 'library') return takeLibrary(text);
  if (appFile === 'saved game') {
    (await import('../play/saves.ts')).openGameFile(text);
    return closeDialog();
  }
  const opened = openMapFile(text, { draft: true });
  const scenario = { ...opened.scenario, name: opened.scenario.name ?? title };
  if (!shown) return void keep(scenario);
  closeDialog();
  await openScenario(scenario, 'build');
  arrival.value = { ...opened, opening: openings.peek() };
}

/** Goes to Build with the open map as it came in, without the chase that was staged on it. Undo restores that. */
export function startOver(opened: OpenedMap): void {
  edit(opened.scenario, NOTHING);
  arrival.value = { ...opened, opening: openings.peek() };
  goTo('build');
}

async function takeFile(file: File, shown: boolean): Promise<void> {
  const isPicture = file.type.startsWith('image/');
  requireFileSize(file.size, isPicture ? PICTURE_BYTES : LIMITS.fileBytes);
  if (!isPicture) return takeText(await file.text(), titleFrom(file.name), shown);
  if (!shown) throw new InputError('A picture needs its grid marked.', 'Bring it in by itself.');
  unaligned.value = await readPicture(file);
  closeDialog();
  goTo('build');
}

/** Opens the first file in Build, and puts the others in the library. */
export async function bringIn(
  files: Iterable<File>,
  onFailure: (what: string, cause: unknown) => void = complain,
): Promise<void> {
  let taken = 0;
  for (const file of [...files]) {
    try {
      await takeFile(file, taken === 0);
      taken++;
    } catch (cause) {
      onFailure(`${file.name} could not be imported.`, cause);
    }
  }
  if (taken > 1) notify(`${plural(taken - 1, 'more file')} went to your library.`);
}

export function bringInText(
  text: string,
  onFailure: (what: string, cause: unknown) => void = complain,
): Promise<void> {
  return takeText(text, 'Pasted map', true).catch((cause) =>
    onFailure('The pasted text could not be imported.', cause),
  );
}
