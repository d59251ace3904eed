import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import './workspace.css';

export interface Panel {
  readonly title: string;
  readonly content: ComponentChildren;
}

type Edge = 'left' | 'right';

interface WorkspaceProps {
  readonly left?: Panel;
  readonly right?: Panel;
  readonly below?: ComponentChildren;
  /** It lies over the board. On a phone it takes the place of the sheets, until one is asked for. */
  readonly card?: { readonly content: ComponentChildren; readonly dismiss: () => void };
  /** The sheet that starts open on a phone. */
  readonly sheet?: Edge;
  /** A mode's own class, which may set `--left-width` and `--right-width`. */
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** The board, with a panel to each side and a bar below. On a phone the panels are sheets. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const { card } = props;
  const [chosen, setChosen] = useState(props.sheet);
  const open = card ? undefined : chosen;
  const edges = (['left', 'right'] as const).filter((edge) => props[edge]);
  return (
    <div class={`workspace ${props.class ?? ''}`}>
      <div class="stage">{props.children}</div>
      {card && <div class="stage-card">{card.content}</div>}
      {props.below && <div class="below">{props.below}</div>}
      <div class="sheet-tabs">
        {edges.map((edge) => (
          <button
            key={edge}
            type="button"
            class="quiet"
            aria-expanded={open === edge}
            data-once
            onClick={() => {
              card?.dismiss();
              setChosen(open === edge ? undefined : edge);
            }}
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
