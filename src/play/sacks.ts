import type { Load } from '../rules/cast.ts';

/** How many sacks of loot a kit or a profile holds. */
export function sacksIn({ load }: { readonly load: Load | null }): number {
  return load?.kind === 'loot' ? load.points : 0;
}
