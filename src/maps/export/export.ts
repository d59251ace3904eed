import type { Board } from '../../board/board.ts';
import { InputError } from '../../scenario/problem.ts';
import type { PictureSpec, Scenario } from '../../scenario/schema.ts';
import { setUp } from '../../scenario/setup.ts';
import { type PictureFile, pictureFileIn } from '../picture-file.ts';
import { writeFoundry } from './foundry.ts';
import { drawPlan } from './plan.ts';
import { EXPORT_FORMATS, type ExportFormat, type ExportReport } from './report.ts';
import { writeUvtt } from './uvtt.ts';

export interface Exported {
  /** The scene or map, as JSON. */
  readonly text: string;
  /** A Foundry scene's picture, under the name that the scene gives it. A Universal VTT map holds its own. */
  readonly picture: { readonly name: string; readonly bytes: Uint8Array<ArrayBuffer> } | null;
  readonly report: ExportReport;
}

export interface ExportOptions {
  /** The name of a Foundry scene's picture, less its ending. */
  readonly stem?: string;
  /** A picture of exactly the board, for when the map's own will not do. Without one, a plain plan is drawn. */
  readonly drawn?: PictureFile;
}

/** Both formats take the map's size from its picture, and only Foundry can shift one. */
export function suits(
  picture: PictureSpec,
  board: Pick<Board, 'width' | 'height'>,
  to: ExportFormat,
): boolean {
  const spans = (cells: number, side: number): boolean => [0, 1].includes(Math.ceil(cells - 0.01) - side);
  const shift = Math.max(Math.abs(picture.x), Math.abs(picture.y));
  return (
    spans(picture.width, board.width) &&
    spans(picture.height, board.height) &&
    shift < (to === 'foundry' ? 1 : 0.01)
  );
}

/** A name that any file system and web server takes as it is. */
export function stemFor(name = ''): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'scene'
  );
}

export function exportScenario(
  scenario: Scenario,
  to: ExportFormat,
  { stem, drawn }: ExportOptions = {},
): Exported {
  if (!EXPORT_FORMATS.includes(to))
    throw new InputError('Hotfoot cannot export that format.', 'Give foundry or uvtt.');
  const setup = setUp(scenario);
  const { board } = setup;
  const { width, height } = board;
  const stated = scenario.map.picture;
  const own = stated && !drawn && suits(stated, board, to) ? pictureFileIn(stated.src) : null;
  const file = own ?? drawn ?? drawPlan(board);
  const box = own && stated ? stated : { x: 0, y: 0, width, height };
  const name = `${stem ?? stemFor(scenario.name)}.${file.type === 'jpeg' ? 'jpg' : file.type}`;
  const { data, lost, ...counts } =
    to === 'foundry'
      ? writeFoundry(scenario, setup, { ...box, src: encodeURIComponent(name) })
      : writeUvtt(setup, file, box);
  const replaced = stated && !own && !drawn;
  return {
    text: `${JSON.stringify(data)}\n`,
    picture: to === 'foundry' ? { name, bytes: file.bytes } : null,
    report: {
      width,
      height,
      ...counts,
      picture: stated && !replaced ? 'own' : 'drawn',
      lost: replaced
        ? [
            ...lost,
            'The map’s picture is damaged or does not fit the board, so a plan went in its place. Build’s export cuts a picture to fit.',
          ]
        : lost,
    },
  };
}
