import type { JSX } from 'preact';
import type { Section } from './lair-key.ts';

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
