import { computed, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Glyph } from './glyph.tsx';
import { Notices } from './notices.tsx';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** How to close each open dialog, with the topmost last. */
const closers = signal<readonly { readonly current: () => void }[]>([]);

export const dialogOpen = computed(() => closers.value.length > 0);

/** For when the screen that they stand over has changed. */
export function closeDialogs(): void {
  for (const close of closers.peek()) close.current();
}

addEventListener('popstate', closeDialogs);

/** A modal dialog, open for as long as it is rendered. All else is out of reach, so it shows the notices. */
export function Dialog({ title, wide, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    ref.current?.showModal();
    closers.value = [...closers.peek(), close];
    return () => {
      closers.value = closers.peek().filter((other) => other !== close);
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
    };
  }, []);
  return (
    <dialog ref={ref} class={wide ? 'wide' : undefined} aria-labelledby={titleId} onClose={onClose}>
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="quiet icon" aria-label="Close" onClick={onClose}>
          <Glyph name="close" />
        </button>
      </div>
      {children}
      {closers.value.at(-1) === close && <Notices />}
    </dialog>
  );
}
