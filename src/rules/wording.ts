/** "1 round", "2,000 runs". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** "Kobold 3" is a Kobold. */
export function stemOf(name: string): string {
  return name.replace(/ \d+$/, '');
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "a, b and c". */
export function listed(items: readonly unknown[], word = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;
}

/** "a, b or c". */
export function either(items: readonly unknown[]): string {
  return listed(items, 'or');
}

/** Users' text without the characters that would command a terminal or reorder a line. Tabs and line ends stay. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** Users' text inside a message: quoted, on one line, and short. */
export function quoted(text: string): string {
  return harmless(JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text));
}
