import type { ComponentChildren, JSX } from 'preact';

interface IconButtonProps {
  readonly label: string;
  /** The key that does the same, for the tooltip. */
  readonly shortcut: string;
  readonly class?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** A button that shows only a picture, and so needs a name and a tooltip. */
export function IconButton(props: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`icon ${props.class ?? ''}`}
      aria-label={props.label}
      aria-pressed={props.pressed}
      data-once={props.pressed === undefined ? undefined : true}
      title={`${props.label} (${props.shortcut})`}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      {props.children}
    </button>
  );
}
