/** A shared scenario's file names its seed in a remark, as the seed is no part of the scenario. */
export function seedLine(seed: string): string {
  return `# Shared with seed ${JSON.stringify(seed)}\n`;
}

/** An editor may have put a few lines of its own above it. */
const HEAD_CHARACTERS = 5000;

export function seedIn(text: string): string | undefined {
  const quoted = /^# Shared with seed (".*")[ \t]*$/m.exec(text.slice(0, HEAD_CHARACTERS))?.[1];
  try {
    return quoted && JSON.parse(quoted);
  } catch {
    return undefined;
  }
}
