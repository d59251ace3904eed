import { basename } from 'node:path';

const files = import.meta.glob<string>('../../maps/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each scenario that ships with Hotfoot, by its name. */
export const BUNDLED: ReadonlyMap<string, string> = new Map(
  Object.entries(files).map(([path, text]) => [basename(path, '.yaml'), text]),
);
