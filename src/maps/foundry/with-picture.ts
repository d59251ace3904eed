import { PICTURE_BYTES, requireFileSize } from '../../scenario/limits.ts';
import { isWholePicture } from '../../scenario/picture.ts';
import { InputError } from '../../scenario/problem.ts';
import type { OpenedMap } from '../open.ts';
import { dataUrlOf, pictureFileOf } from '../picture-file.ts';
import { hasShapeOf, missingPicture, STRETCHED } from './picture.ts';

/** Lays a Foundry scene's picture under it. The picture's size is in pixels. */
export function withPicture(
  opened: OpenedMap,
  picture: { src: string; width: number; height: number },
): OpenedMap {
  const { wanted, scenario, report, warnings, ...rest } = opened;
  if (!wanted)
    throw new InputError('Only a Foundry scene takes a separate picture.', 'Import it without one.');
  const stretched = hasShapeOf(wanted, picture) ? [] : [STRETCHED];
  return {
    ...rest,
    scenario: { ...scenario, map: { ...scenario.map, picture: { src: picture.src, ...wanted.box } } },
    report: { ...report, picture: true, warnings: [...report.warnings, ...stretched] },
    warnings: [...warnings.filter((warning) => warning !== missingPicture(wanted)), ...stretched],
  };
}

export function withPictureBytes(opened: OpenedMap, bytes: Uint8Array): OpenedMap {
  requireFileSize(bytes.length, PICTURE_BYTES);
  const file = pictureFileOf(new Uint8Array(bytes));
  const src = file && dataUrlOf(file);
  if (!src || !isWholePicture(src))
    throw new InputError('The picture is damaged, or of an unknown kind.', 'Save it as PNG, JPEG or WebP.');
  return withPicture(opened, { ...file, src });
}
