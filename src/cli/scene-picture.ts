import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { missingPicture, pictureAmong } from '../maps/foundry/picture.ts';
import { withPictureBytes } from '../maps/foundry/with-picture.ts';
import type { OpenedMap } from '../maps/open.ts';
import { PICTURE_BYTES } from '../scenario/limits.ts';
import { BadInput, blaming, systemReason } from './failure.ts';

function readBytes(file: string): Uint8Array {
  try {
    if (statSync(file).size <= PICTURE_BYTES) return readFileSync(file);
  } catch (thrown) {
    throw new BadInput(`${file}: Cannot read it (${systemReason(thrown)}). Check the path.`);
  }
  throw new BadInput(
    `${file}: The picture is over the limit of ${PICTURE_BYTES / 1e6} MB. Use a smaller one.`,
  );
}

function filesBeside(file: string): string[] {
  try {
    return readdirSync(dirname(file));
  } catch {
    return [];
  }
}

/** Gives a Foundry scene the picture that `picture` names, or with `true`, the one that lies beside its file. */
export function withScenePicture(opened: OpenedMap, file: string, picture: string | boolean): OpenedMap {
  const laid = (path: string): OpenedMap => blaming(path, () => withPictureBytes(opened, readBytes(path)));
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
