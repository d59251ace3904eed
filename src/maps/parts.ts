/** Numbered parts of a map, and which of them have been joined. */
export class Parts {
  private readonly leaders: Int32Array;

  constructor(count: number) {
    this.leaders = Int32Array.from({ length: count }, (_, part) => part);
  }

  together(a: number, b: number): boolean {
    return this.leaderOf(a) === this.leaderOf(b);
  }

  join(a: number, b: number): void {
    this.leaders[this.leaderOf(b)] = this.leaderOf(a);
  }

  private leaderOf(part: number): number {
    const { leaders } = this;
    let leader = part;
    while (leaders[leader] !== leader) {
      leaders[leader] = leaders[leaders[leader]];
      leader = leaders[leader];
    }
    return leader;
  }
}
