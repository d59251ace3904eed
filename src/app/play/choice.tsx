import type { JSX } from 'preact';

interface ChoiceProps {
  readonly label: string;
  readonly terms?: string;
  readonly hotkey?: string;
  readonly class?: string;
  readonly pressed?: boolean;
  readonly run: () => void;
}

/** A mouse press leaves the focus on the board, so that Enter and Space keep their meaning. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function Choice({ label, terms, hotkey, class: look = '', pressed, run }: ChoiceProps): JSX.Element {
  return (
    <button
      type="button"
      class={`choice ${look}`}
      aria-pressed={pressed}
      aria-keyshortcuts={hotkey}
      onMouseDown={keepFocus}
      onClick={run}
    >
      <span>
        {label}
        {terms && <small> {terms}</small>}
      </span>
      {hotkey && (
        <span class="hotkey" aria-hidden="true">
          {hotkey}
        </span>
      )}
    </button>
  );
}
