import type { PictureSpec } from '../../scenario/schema.ts';

/** The picture of a scene, which is a file of its own. */
export interface WantedPicture {
  /** Its name, if the scene gives one. */
  readonly file: string | null;
  readonly box: Omit<PictureSpec, 'src'>;
}

/** Only the last part of a path is kept, so a scene cannot point at a file in another folder. */
export function fileNameOf(path?: string | null): string | null {
  let plain = (path ?? '').replace(/\?.*/s, '');
  try {
    plain = decodeURIComponent(plain);
  } catch {
    // A bare "%" is part of the name.
  }
  return plain.split(/[/\\]/).at(-1)?.slice(0, 255) || null;
}

function bareName(file: string): string {
  return file.replace(/\.[^.]*$/, '').toLowerCase();
}

/** Among some files, the picture that a scene names, or else one named like the scene's own file. */
export function pictureAmong(
  files: readonly string[],
  { file }: WantedPicture,
  sceneFile: string,
): string | undefined {
  const pictures = files.filter((name) => /\.(png|jpe?g|webp)$/i.test(name));
  const namedLike = (other: string | null): string | undefined =>
    pictures.find((name) => other !== null && bareName(name) === bareName(other));
  return pictures.find((name) => name === file) ?? namedLike(file) ?? namedLike(sceneFile);
}

/** Whether a picture of so many pixels has the scene's shape. */
export function hasShapeOf(
  { box }: WantedPicture,
  { width, height }: { width: number; height: number },
): boolean {
  return Math.abs((width * box.height) / (height * box.width) - 1) < 0.02;
}

export const STRETCHED =
  'The picture has another shape than the scene, and was stretched to fit. Check that it is the right one.';

export function missingPicture({ file }: WantedPicture): string {
  return `The scene’s picture is a separate file${file ? `, ${JSON.stringify(file)}` : ''}. Without it, the map is drawn in ink.`;
}
