import * as z from 'zod';
import { InputError } from '../../scenario/problem.ts';
import { MODES, type Mode } from '../address.ts';
import { type Unsaved, unsavedSchema } from './entry.ts';
import { leaveBehind } from './rescue.ts';

const WORK_FORMAT = 1;

const fileSchema = z.object({
  hotfootWork: z.literal(WORK_FORMAT),
  mode: z.enum(MODES),
  entries: z.array(unsavedSchema.omit({ over: true })),
});

/** A mode's entries just as its store holds them, for work that has no kind of file of its own. */
export function writeWork(mode: Mode, entries: readonly Omit<Unsaved, 'over'>[]): string {
  return `${JSON.stringify({ hotfootWork: WORK_FORMAT, mode, entries })}\n`;
}

function parse(text: string): z.infer<typeof fileSchema> {
  let format = WORK_FORMAT;
  try {
    const data = JSON.parse(text.trim());
    format = data.hotfootWork;
    return fileSchema.parse(data);
  } catch {
    throw format > WORK_FORMAT
      ? new InputError('A newer version of Hotfoot saved this file.', 'Open it with that version.')
      : new InputError('The file is damaged or cut short.', 'Save it again.');
  }
}

/** Leaves the file's entries for the next page, which asks before it replaces any. It gives their mode. */
export function leaveWork(text: string): Mode {
  const { mode, entries } = parse(text);
  for (const each of entries) {
    if (leaveBehind({ ...each, over: [] })) continue;
    throw new InputError("The browser's storage is full or refused.", 'Make room, or use another browser.');
  }
  return mode;
}
