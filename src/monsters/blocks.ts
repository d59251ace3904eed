import { capitalised } from '../rules/wording.ts';
import { type Entry, entriesIn, type Label } from './labels.ts';

/** One monster's part of a page. */
export interface Block {
  readonly name: string | undefined;
  /** What stands between its name and its first entry, on one line. */
  readonly lead: string;
  /** All from its name to the next monster's, on one line. */
  readonly text: string;
  readonly entries: Partial<Record<Label, string>>;
}

/** In characters: how far an entry may stand from the armour class of its block. */
const REACH = { before: 220, after: 700 };
const CORE_REACH = 330;
const TWIN_REACH = 40;
const HITS: readonly Label[] = ['hitPoints', 'hitDice'];
const CORE: readonly Label[] = ['armour', ...HITS, 'speed'];
const NUMBERED = /^(?:[-+[]? ?d?\d|none|close|near|double|triple|far)/i;

export const SIZE_LINE =
  /\b(tiny|small|medium|large|huge|gargantuan)(?: or \w+)? (?:swarm of \w+ )?(aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosit|ooze|plant|undead)/i;

interface Cluster {
  readonly entries: Entry[];
  /** Where its core entries lie. */
  readonly from: number;
  readonly to: number;
}

/** Of each label, the entry nearest to the anchor that no earlier block has taken. */
function gather(all: readonly Entry[], index: number, taken: Set<Entry>): Entry[] {
  const anchor = all[index];
  const near: Entry[] = [];
  for (let i = index + 1; all[i]?.at < anchor.at + REACH.after; i++) {
    if (all[i].label === anchor.label && all[i].at > anchor.at + 30) break;
    near.push(all[i]);
  }
  for (let i = index - 1; all[i]?.at > anchor.at - REACH.before; i--) {
    if (taken.has(all[i]) && CORE.includes(all[i].label)) break;
    if (all[i].apart) near.push(all[i]);
  }
  const cost = ({ at, label, value }: Entry): number =>
    (at > anchor.at ? at - anchor.at : 2 * (anchor.at - at)) +
    (value === '' || (CORE.includes(label) && !NUMBERED.test(value)) ? REACH.after : 0);
  const chosen = new Map<Label, Entry>([[anchor.label, anchor]]);
  for (const entry of near.sort((a, b) => cost(a) - cost(b))) {
    // A block that gives both hit dice and hit points gives them together.
    const twin = HITS.includes(entry.label) ? (chosen.get('hitDice') ?? chosen.get('hitPoints')) : undefined;
    const far =
      (CORE.includes(entry.label) && entry.at > anchor.at + CORE_REACH) ||
      (twin && Math.abs(twin.at - entry.at) > TWIN_REACH);
    if (!far && !taken.has(entry) && !chosen.has(entry.label)) chosen.set(entry.label, entry);
  }
  return [...chosen.values()];
}

/** Prose gives a web or a door its armour and hit points too, but no speed or attacks. */
function isBlock(entries: readonly Entry[]): boolean {
  const numbered = (...labels: Label[]): boolean =>
    entries.some(({ label, value }) => labels.includes(label) && NUMBERED.test(value));
  const core = [numbered('armour'), numbered(...HITS), numbered('speed')].filter(Boolean);
  // "Weapon Attack: +4" may follow such prose, and is no entry.
  const armed = entries.some(
    ({ label, written, value }) => /^str$/i.test(written) || (label === 'attacks' && /^\[?\d/.test(value)),
  );
  return core.length === 3 || (core.length === 2 && (armed || numbered('thac0', 'morale')));
}

function clustersIn(all: readonly Entry[]): Cluster[] {
  const taken = new Set<Entry>();
  const clusters: Cluster[] = [];
  // The later anchors find a block that has lost its armour class.
  for (const anchor of ['armour', 'hitDice', 'hitPoints']) {
    for (const [index, entry] of all.entries()) {
      if (entry.label !== anchor || taken.has(entry) || !(entry.apart || NUMBERED.test(entry.value)))
        continue;
      if (anchor !== 'armour' && !entry.apart) continue;
      const entries = gather(all, index, taken);
      const places = entries.filter(({ label }) => CORE.includes(label)).map(({ at }) => at);
      const found = isBlock(entries);
      if (found) clusters.push({ entries, from: Math.min(...places), to: Math.max(...places) });
      for (const each of found ? entries : entries.filter(({ at }) => at >= entry.at && at < entry.at + 30))
        taken.add(each);
    }
  }
  return clusters.sort((a, b) => a.from - b.from);
}

function tidyName(line: string): string {
  const name = line
    .replace(/^#+ ?| ?\(\d[^()]*\)|^\d+ (?=\p{L})/gu, '')
    .replace(/^["\s]+|[\s:;,.(#"-]+$/g, '')
    .slice(0, 80);
  return name === name.toUpperCase() ? name.toLowerCase().replace(/\p{L}[\p{L}']*/gu, capitalised) : name;
}

function isTitle(line: string): boolean {
  return (
    /^\p{Lu}[^:;]*:?$/u.test(line) &&
    !/[.,!?]$/.test(line) &&
    line.split(' ').length <= (/ \p{Ll}+$/u.test(line) ? 3 : 6)
  );
}

/** The name is the last title before the entries. `gap` is the text since the block before. */
function titleIn(gap: string, starts: ReadonlySet<number>, offset: number): { name?: string; at: number } {
  let at = offset;
  const lines = gap.split('\n').map((text) => {
    at += text.length + 1;
    return { text, at: at - text.length - 1 };
  });
  const free = lines.filter((line) => /\p{L}/u.test(line.text) && !starts.has(line.at)).slice(-14);
  const sized = free.slice(-3).findLast(({ text }) => SIZE_LINE.test(text));
  const own = free.at(-1) === lines.at(-1) ? free.at(-1) : undefined;
  const inLine = sized ?? own;
  if (inLine) {
    const lead = inLine.text.slice(0, sized && inLine.text.search(SIZE_LINE)).replace(/[\s:.(]+$/, '');
    const last = lead.split(/[.!?] /).at(-1) ?? '';
    if (/\p{L}/u.test(last)) return { name: tidyName(last), at: inLine.at + lead.length - last.length };
  }
  const title =
    (sized && free[free.indexOf(sized) - 1]) ||
    free.findLast(({ text }) => text.startsWith('#') || isTitle(text)) ||
    (offset === 0 ? free[0] : undefined);
  const fits = title && title.text.length < 80 && title !== sized;
  return fits ? { name: tidyName(title.text), at: title.at } : { at: sized?.at ?? offset + gap.length };
}

/** A page may sum up, in lines with no speed, the grades that a whole block gives as `2 [17] / 0 [19]`. */
function withoutSummaries(blocks: Block[]): Block[] {
  const gradesOf = ({ entries: { armour = '', hitDice = '' } }: Block): string[] => {
    const dice = hitDice.split('/').map((each) => Number.parseInt(each, 10));
    return armour.split('/').map((each, i) => `${each.trim()} ${dice[i]}`);
  };
  const graded = blocks.filter(({ entries }) => entries.speed && entries.armour?.includes('/'));
  const grades = new Set(graded.flatMap(gradesOf));
  return blocks.filter((block) => block.entries.speed || !grades.has(gradesOf(block)[0]));
}

/** The stat blocks in a text that `plainText` has cleaned. */
export function blocksIn(text: string): Block[] {
  const all = entriesIn(text);
  const starts = new Set(all.map(({ at }) => at));
  const clusters = clustersIn(all);
  const titles = clusters.map(({ from }, i) => {
    const since = Math.max(clusters[i - 1]?.to ?? 0, from - 4000);
    return titleIn(text.slice(since, from), starts, since);
  });
  const blocks = clusters.map(({ entries, from }, i) => {
    const [start, end] = [titles[i].at, titles[i + 1]?.at ?? text.length];
    // The block before may have claimed a lesser entry that stands under this one's title.
    const claimed = clusters[i - 1]?.entries.filter(({ label }) => !CORE.includes(label)) ?? [];
    const own = [...entries, ...claimed].filter(({ at }) => at >= start && at < end);
    return {
      name: titles[i].name || undefined,
      lead: text.slice(start, from).replaceAll('\n', ' '),
      text: text.slice(start, Math.min(end, start + 20_000)).replaceAll('\n', ' '),
      entries: Object.fromEntries(own.map(({ label, value }) => [label, value])),
    };
  });
  return withoutSummaries(blocks);
}
