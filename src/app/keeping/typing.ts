import { computed, signal } from '@preact/signals';

const held = signal<ReadonlySet<() => void>>(new Set());

/** Whether some field holds text that its mode has not taken yet. */
export const typing = computed(() => held.value.size > 0);

/** Has `commit` called if the user leaves while a field holds text. It gives the way to call that off. */
export function holdTyping(commit: () => void): () => void {
  held.value = new Set([...held.peek(), commit]);
  return () => {
    held.value = new Set([...held.peek()].filter((other) => other !== commit));
  };
}

export function commitTyping(): void {
  for (const commit of held.peek()) commit();
}
