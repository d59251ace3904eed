import type { Dice, Stream } from '../dice/dice.ts';

/** The dice streams of one figure, group or side, each started when it is first needed. */
export class Streams {
  private readonly purposes: string[] = [];
  private readonly streams: Stream[] = [];

  of(dice: Dice, owner: string, purpose: string): Stream {
    for (let i = 0; i < this.purposes.length; i++) if (this.purposes[i] === purpose) return this.streams[i];
    const stream = dice.stream(owner, purpose);
    this.purposes.push(purpose);
    this.streams.push(stream);
    return stream;
  }
}
