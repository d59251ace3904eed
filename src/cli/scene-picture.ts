import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { missingPicture, pictureAmong } from '../maps/foundry/picture.ts';
import { withPictureBytes } from '../maps/foundry/with-picture.ts';
import type { OpenedMap } from '../maps/open.ts';
import { PICTURE_BYTES } from '../scenario/limits.ts';
import { blaming } from './failure.ts';
import { readBytes } from './files.ts';

function filesBeside(file: string): string[] {
  try {
    return readdirSync(dirname(file));
  } catch {
    return [];
  }
}

/** Gives a Foundry scene the picture that `picture` names, or with `true`, the one that lies beside its file. */
export function withScenePicture(opened: OpenedMap, file: string, picture: string | boolean): OpenedMap {
  const laid = (path: string): OpenedMap =>
    blaming(path, () => withPictureBytes(opened, readBytes(path, PICTURE_BYTES)));
  if (typeof picture === 'string') return laid(picture);
  const { wanted, warnings } = opened;
  if (!wanted) return opened;
  const beside = picture && pictureAmong(filesBeside(file), wanted, basename(file));
  if (beside) return laid(join(dirname(file), beside));
  const others = warnings.filter((warning) => warning !== missingPicture(wanted));
  return {
    ...opened,
    warnings: picture ? [...others, `${missingPicture(wanted)} Name it with --picture.`] : others,
  };
}
