import { InputError } from '../scenario/problem.ts';

/** Engines differ in whether they say where, so a comma before a closing bracket is looked for here. */
function strayComma(text: string): number {
  let quoted = false;
  for (const { 0: mark, index } of text.matchAll(/\\.|"|,\s*[\]}]/g)) {
    if (mark === '"') quoted = !quoted;
    else if (!quoted && mark[0] === ',') return index;
  }
  return -1;
}

/** Why `JSON.parse` threw, and where. */
export function badJson(text: string, thrown: Error): InputError {
  const comma = strayComma(text);
  const at = comma >= 0 ? comma : Number(/position (\d+)/.exec(thrown.message)?.[1] ?? -1);
  const lines = text.slice(0, Math.max(0, at)).split('\n');
  const line = at < 0 ? undefined : lines.length;
  if (comma >= 0) {
    const column = lines[lines.length - 1].length + 1;
    return new InputError(
      `This is not valid JSON: the comma in column ${column} has nothing after it.`,
      'Remove that comma.',
      line,
    );
  }
  return new InputError(
    `This is not valid JSON (${thrown.message.replace(/\s+/g, ' ').slice(0, 100)}).`,
    'It may have been cut short or edited: export it again.',
    line,
  );
}
