import { signal } from '@preact/signals';
import { requireStatBlocks, statBlocksIn } from '../../../monsters/read.ts';
import type { StatBlock } from '../../../monsters/sheet.ts';
import { goTo } from '../../scene.ts';
import { dialog } from '../dialog-state.ts';

/** What waits to be kept, with her corrections. It outlives the dialog, in case that was closed by mistake. */
export const offered = signal<readonly StatBlock[]>([]);
export const shownIndex = signal(0);

/** Files that are dropped together, or on the open dialog, make one list. */
export function offer(blocks: readonly StatBlock[]): void {
  const earlier = dialog.peek() === 'monster' ? offered.peek() : [];
  offered.value = [...earlier, ...blocks];
  shownIndex.value = earlier.length;
  dialog.value = 'monster';
  goTo('build');
}

/** A scenario's notes and a text map's key may quote stat blocks. */
function isMapOrScenario(text: string): boolean {
  const rowsOfRock = text.match(/^#[^\s\p{L}]*#[ \t]*$/gmu)?.filter((row) => row.length > 3) ?? [];
  return rowsOfRock.length >= 2 || /\bhotfoot["']? ?: ?["']?\d/i.test(text);
}

/** Takes a text that is meant for a stat block, or throws why it is none. False leaves the text to the map readers. */
export function takeMonsters(text: string): boolean {
  if (/^\s*[[{]\s*["{]/.test(text)) {
    const actors = text.includes('"abilities"') ? statBlocksIn(text) : [];
    if (actors.length > 0) offer(actors);
    return actors.length > 0;
  }
  if (isMapOrScenario(text)) return false;
  if (!/\b(?:armou?r\s+class|hit\s+(?:dice|points)|(?:AC|HD|HP)[\s:*|]*-?\d)/i.test(text)) return false;
  offer(requireStatBlocks(text));
  return true;
}
