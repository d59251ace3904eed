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
