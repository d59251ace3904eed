import { UNSEEN } from '../knowledge/view.ts';
import { capitalised } from '../rules/wording.ts';

/** What kind of line it is, for its colour. `secret` is a roll that only the referee sees. */
export type Tone = 'move' | 'sense' | 'deed' | 'roll' | 'secret' | 'danger' | 'ending';

export interface Line {
  readonly round: number;
  /** The index of the first event that it tells of. */
  readonly event: number;
  readonly tone: Tone;
  readonly text: string;
}

/** A line that later events of the same turn may still join. It is worded only at the end. */
interface Draft<Part> {
  readonly parts: Part[];
  readonly position: number;
}

const STALE_ROUNDS = 3;

/** A figure's own name is left as it was typed. */
function opened(text: string): string {
  return text.startsWith(UNSEEN) ? capitalised(text) : text;
}

/** The lines so far. Like deeds within one turn share a line, so that a mob takes one and not twelve. */
export class Log {
  round = 0;
  event = 0;
  private readonly entries: (Omit<Line, 'text'> & { word(): string })[] = [];
  private readonly open = new Map<string, Draft<unknown>>();
  private readonly mentions = new Map<string, number>();
  private readonly latest = new Map<string, number>();

  /** Nothing after this joins a line from before it, or the one line with this key. */
  close(key?: string): void {
    if (key === undefined) this.open.clear();
    else this.open.delete(key);
  }

  say(tone: Tone, text: string, figure: string | null = null): void {
    if (figure !== null) this.latest.set(figure, this.entries.length);
    this.entries.push({ round: this.round, event: this.event, tone, word: () => text });
  }

  /**
   * Adds a part to the open line with this key, or starts one. A figure's own deeds stay in order: it
   * never joins a line above its last. A line worded as '' is left out.
   */
  join<Part>(
    key: string,
    tone: Tone,
    figure: string | null,
    part: Part,
    word: (parts: Part[]) => string,
  ): void {
    let draft = this.open.get(key) as Draft<Part> | undefined;
    if (!draft || (figure !== null && draft.position < (this.latest.get(figure) ?? 0))) {
      const parts: Part[] = [];
      draft = { parts, position: this.entries.length };
      this.open.set(key, draft);
      this.entries.push({ round: this.round, event: this.event, tone, word: () => word(parts) });
    }
    draft.parts.push(part);
    if (figure !== null) this.latest.set(figure, draft.position);
  }

  /** Whether a thing has gone unmentioned for a while. Asking counts as a mention, so it is told once while it lasts. */
  isNews(topic: string): boolean {
    const last = this.mentions.get(topic) ?? -Infinity;
    this.mentions.set(topic, this.round);
    return this.round - last >= STALE_ROUNDS;
  }

  isOpen(key: string): boolean {
    return this.open.has(key);
  }

  lines(): Line[] {
    return this.entries
      .map(({ word, ...line }) => ({ ...line, text: opened(word()) }))
      .filter(({ text }) => text !== '');
  }
}
