/** Markdown's tildes are not looked for, since a row of them is a chasm. */
const OPENING = /^[ \t]{0,3}(`{3,})[ \t]*[\w-]*[ \t]*\r?$/;

/**
 * What stands in the first Markdown fence that holds `wanted`, as a chat or a wiki gives it. Every line keeps
 * its number. Text in which `wanted` comes before any fence is left alone, since its notes may hold one.
 */
export function unfenced(text: string, wanted: RegExp): string {
  if (!text.includes('```') || /^\s*\{/.test(text)) return text;
  const lines = text.split('\n');
  for (let i = 0; i < lines.length && !wanted.test(lines[i]); i++) {
    const ticks = OPENING.exec(lines[i])?.[1];
    if (!ticks) continue;
    const start = i + 1;
    do i++;
    while (i < lines.length && !lines[i].trimStart().startsWith(ticks));
    const body = lines.slice(start, i);
    if (body.some((line) => wanted.test(line))) return `${'\n'.repeat(start)}${body.join('\n')}\n`;
  }
  return text;
}
