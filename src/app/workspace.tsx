import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface Panel {
  readonly title: string;
  readonly content: ComponentChildren;
}

type Edge = 'left' | 'right';

interface WorkspaceProps {
  readonly left?: Panel;
  readonly right?: Panel;
  readonly below?: ComponentChildren;
  /** The sheet that starts open on a phone. */
  readonly sheet?: Edge;
  /** A mode's own class, which may set `--left-width` and `--right-width`. */
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** The board, with a panel to each side and a bar below. On a phone the panels are sheets. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const [open, setOpen] = useState(props.sheet);
  const edges = (['left', 'right'] as const).filter((edge) => props[edge]);
  return (
    <div class={`workspace ${props.class ?? ''}`}>
      <div class="stage">{props.children}</div>
      {props.below && <div class="below">{props.below}</div>}
      <div class="sheet-tabs">
        {edges.map((edge) => (
          <button
            key={edge}
            type="button"
            class="quiet"
            aria-expanded={open === edge}
            onClick={() => setOpen(open === edge ? undefined : edge)}
          >
            {props[edge]?.title}
          </button>
        ))}
      </div>
      {edges.map((edge) => (
        <section
          key={edge}
          class={`panel ${edge} ${open === edge ? 'open' : ''}`}
          aria-label={props[edge]?.title}
        >
          {props[edge]?.content}
        </section>
      ))}
    </div>
  );
}
