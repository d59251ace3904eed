import { type Kind, kindSchema } from '../../keeping/kind.ts';
import { stampOf } from '../tools/stamps.ts';
import type { Tool } from '../tools/tool.ts';

const stamps = new Map<string, Tool>();

/** Equal kinds have one stamp, so a kind's button shows it in hand however it was taken up. */
export function stampFor(kind: Kind): Tool {
  const key = JSON.stringify(kindSchema.parse(kind));
  const stamp = stamps.get(key) ?? stampOf(kind);
  stamps.set(key, stamp);
  return stamp;
}
