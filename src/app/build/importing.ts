import { signal } from '@preact/signals';
import type { OpenedMap } from '../../maps/open.ts';
import { PICTURE_BYTES, requireFileSize } from '../../scenario/limits.ts';
import { InputError } from '../../scenario/problem.ts';
import { closeDialogs } from '../dialog.tsx';
import { titleFrom } from '../keeping/drafts.ts';
import { goTo, openings, openScenario } from '../scene.ts';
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

export async function readPicture(file: File): Promise<PlainPicture> {
  requireFileSize(file.size, PICTURE_BYTES);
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

export async function openPicture(file: File): Promise<void> {
  const picture = await readPicture(file);
  closeDialogs();
  unaligned.value = picture;
  goTo('build');
}

export async function openInBuild(opened: OpenedMap): Promise<void> {
  await openScenario(opened.scenario, 'build', opened.seed);
  arrival.value = { ...opened, opening: openings.peek() };
}

/** Goes to Build with the open map as it came in, without the chase that was staged on it. Undo restores that. */
export function startOver(opened: OpenedMap): void {
  edit(opened.scenario, NOTHING);
  arrival.value = { ...opened, opening: openings.peek() };
  goTo('build');
}
