import { rescueUnsaved, troubles } from './store.ts';
import { commitTyping } from './typing.ts';

/** Whether the page could go now and lose nothing. It first puts by whatever it can. */
function readyToLeave(): boolean {
  commitTyping();
  return rescueUnsaved() && troubles.peek().size === 0;
}

/** Makes a reload, or the closing of the tab, wait for nothing and lose nothing, or else ask first. */
export function guardLeaving(): void {
  addEventListener('beforeunload', (event) => readyToLeave() || event.preventDefault());
  // Phones send no beforeunload, and may end a hidden page with no event at all.
  addEventListener('pagehide', readyToLeave);
  document.addEventListener('visibilitychange', () => document.hidden && commitTyping());
}
