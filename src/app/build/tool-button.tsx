import type { ComponentChildren, JSX } from 'preact';
import { take, tool } from './hand.ts';
import { ToolGlyph } from './tool-glyph.tsx';
import type { Tool } from './tools/tool.ts';

export function ToolButton({ of, children }: { of: Tool; children?: ComponentChildren }): JSX.Element {
  const held = tool.value === of;
  return (
    <button
      type="button"
      class="tool"
      aria-pressed={held}
      aria-keyshortcuts={of.key}
      title={of.key && `${of.name} (${of.key.toUpperCase()})`}
      onClick={() => take(of)}
    >
      {children ?? <ToolGlyph name={of.name} />}
      <span>{of.name}</span>
    </button>
  );
}
