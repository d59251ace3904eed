import * as z from 'zod';
import { InputError } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { acceptDraft } from './drafts.ts';
import { type Kind, kindSchema } from './kind.ts';

const LIBRARY_FORMAT = 1;

export interface Holdings {
  readonly scenarios: readonly Scenario[];
  readonly kinds: readonly Kind[];
}

const fileSchema = z.object({
  hotfootLibrary: z.literal(LIBRARY_FORMAT),
  scenarios: z.array(z.unknown()).default([]),
  kinds: z.array(z.unknown()).default([]),
  lairs: z.array(z.unknown()).default([]),
});

/** `lairs` are those of Play the kobolds, which checks them itself. */
export function writeLibrary({
  scenarios,
  kinds,
  lairs = [],
}: Holdings & { lairs?: readonly unknown[] }): string {
  return `${JSON.stringify({ hotfootLibrary: LIBRARY_FORMAT, kinds, scenarios, ...(lairs.length > 0 && { lairs }) }, null, 1)}\n`;
}

function parse(text: string): z.infer<typeof fileSchema> {
  let format = LIBRARY_FORMAT;
  try {
    const data = JSON.parse(text.trim());
    format = data.hotfootLibrary;
    return fileSchema.parse(data);
  } catch {
    throw format > LIBRARY_FORMAT
      ? new InputError('A newer version of Hotfoot exported this library.', 'Open it with that version.')
      : new InputError('The library file is damaged or cut short.', 'Export the library again.');
  }
}

/** One damaged entry does not cost the others: it is named in `skipped`. */
export function readLibrary(text: string): Holdings & { lairs: unknown[]; skipped: string[] } {
  const file = parse(text);
  const skipped: string[] = [];
  const sound = <Entry>(entries: unknown[], what: string, accept: (data: unknown) => Entry): Entry[] =>
    entries.flatMap((data, i) => {
      try {
        return [accept(data)];
      } catch (cause) {
        skipped.push(
          `${what} ${i + 1} was left out. ${cause instanceof InputError ? cause.message : 'It is damaged.'}`,
        );
        return [];
      }
    });
  return {
    scenarios: sound(file.scenarios, 'Scenario', acceptDraft),
    kinds: sound(file.kinds, 'Kind', (data) => kindSchema.parse(data)),
    lairs: file.lairs,
    skipped,
  };
}
