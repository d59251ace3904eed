import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Glyph } from './glyph.tsx';

export interface NoticeAction {
  readonly label: string;
  readonly run: () => void;
  /** A mere offer: it fades in time, and gives way to later news or another scenario. */
  readonly passing?: boolean;
}

interface Notice {
  readonly kind: 'news' | 'error';
  readonly text: string;
  readonly action?: NoticeAction;
}

const NEWS_MS = 5000;
const OFFER_MS = 15_000;
const LETTER_MS = 30;
const MOST_SHOWN = 3;
const notices = signal<readonly Notice[]>([]);

function post(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN);
}

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Takes away what later news, or another scenario, would leave out of date. */
export function dropNews(): void {
  notices.value = notices
    .peek()
    .filter(({ kind, action }) => kind === 'error' || (action && !action.passing));
}

/** News that fades by itself, unless it offers something that must not be missed. */
export function notify(text: string, action?: NoticeAction): void {
  const notice: Notice = { kind: 'news', text, action };
  dropNews();
  post(notice);
  const shownMs = NEWS_MS + LETTER_MS * text.length;
  if (!action || action.passing) setTimeout(() => dismiss(notice), action ? OFFER_MS + shownMs : shownMs);
}

export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

/** An error, which stays until it is dismissed. `what` is a sentence, and the cause's message follows it. */
export function complain(what: string, cause?: unknown, action?: NoticeAction): void {
  post({ kind: 'error', text: cause === undefined ? what : `${what}\n${messageOf(cause)}`, action });
}

/** Takes away the errors of an earlier try, by how their first sentence ends. */
export function retract(ending: string): void {
  notices.value = notices.peek().filter(({ text }) => !text.includes(`${ending}\n`));
}

export function Notices(): JSX.Element {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice.text}
          class={`notice ${notice.kind}`}
          role={notice.kind === 'error' ? 'alert' : undefined}
        >
          <p>{notice.text}</p>
          {notice.action && (
            <button
              type="button"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <button type="button" class="quiet icon" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <Glyph name="close" />
          </button>
        </div>
      ))}
    </section>
  );
}
