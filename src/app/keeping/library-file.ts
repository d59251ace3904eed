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
  hotfootLibrary: z.number(),
  scenarios: z.array(z.unknown()).default([]),
  kinds: z.array(z.unknown()).default([]),
});

export function writeLibrary({ scenarios, kinds }: Holdings): string {
  return `${JSON.stringify({ hotfootLibrary: LIBRARY_FORMAT, kinds, scenarios }, null, 1)}\n`;
}

export function isLibrary(text: string): boolean {
  return /^\s*\{\s*"hotfootLibrary"/.test(text);
}

function parse(text: string): z.infer<typeof fileSchema> {
  try {
    return fileSchema.parse(JSON.parse(text.trim()));
  } catch {
    throw new InputError('The library file is damaged or cut short.', 'Export the library again.');
  }
}

/** One damaged entry does not cost the others: it is named in `skipped`. */
export function readLibrary(text: string): Holdings & { skipped: string[] } {
  const file = parse(text);
  if (file.hotfootLibrary > LIBRARY_FORMAT) {
    throw new InputError('A newer version of Hotfoot exported this library.', 'Open it with that version.');
  }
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
    skipped,
  };
}
