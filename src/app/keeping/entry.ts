import * as z from 'zod';

const entrySchema = z.object({
  version: z.number(),
  /** New with every save, so that a tab can tell that another has written since it last looked. */
  revision: z.string(),
  savedAt: z.number(),
  value: z.unknown(),
});

/** What lies in the browser under each id. */
export type Entry = Readonly<z.infer<typeof entrySchema>>;

export const unsavedSchema = z.object({
  store: z.string(),
  id: z.string(),
  entry: entrySchema,
  /** The revisions that its tab had seen, and which it may therefore replace. */
  over: z.array(z.string()),
});

/** An entry that has not reached its store, with all that another page needs to put it there. */
export type Unsaved = Readonly<z.infer<typeof unsavedSchema>>;

export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}
