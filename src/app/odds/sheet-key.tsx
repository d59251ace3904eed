import type { JSX } from 'preact';
import type { Cell } from '../../board/layout.ts';

/** One line of the key. `mark` is also drawn on the map, at each of `cells`. */
export interface Entry {
  readonly mark?: string;
  readonly cells?: readonly Cell[];
  readonly name: string;
  readonly words: string;
}

export interface Section {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** The rule that she needs to run them. */
  readonly rule?: string;
}

export function SheetKey({ sections }: { sections: readonly Section[] }): JSX.Element | null {
  if (sections.length === 0) return null;
  return (
    <div class="paper-columns paper-key">
      {sections.map(({ title, entries, rule }) => (
        <section key={title} aria-label={title}>
          <h3>{title}</h3>
          {entries.map(({ mark, name, words }, i) => (
            <p key={i}>
              {mark && <b class="paper-mark">{mark}</b>}{' '}
              {name !== entries[i - 1]?.name || mark ? <b>{name}</b> : null} {words}
            </p>
          ))}
          {rule && <p class="small">{rule}</p>}
        </section>
      ))}
    </div>
  );
}
