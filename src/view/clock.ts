interface Tween {
  readonly start: number;
  readonly duration: number;
  readonly step: (share: number) => void;
}

/** Runs tweens, and asks for frames only while something changes. Times are in milliseconds. */
export class Clock {
  private tweens: Tween[] = [];
  private frame = 0;
  private stopped = false;
  private holds: { readonly at: number; readonly act: () => void }[] = [];
  private heldAt: number | null = null;
  /** How long it has been held, in all. */
  private behind = 0;

  constructor(private readonly draw: () => void) {}

  /** Calls `step` with shares from 0 to 1. The last call always has 1, even if the tween is cut short. */
  tween(delay: number, duration: number, step: (share: number) => void): void {
    this.tweens.push({ start: this.now + delay, duration, step });
    this.wake();
  }

  after(delay: number, act: () => void): void {
    this.tween(delay, 0, act);
  }

  /** Freezes every tween after a delay, until `release`. */
  holdAfter(delay: number, act: () => void): void {
    this.holds = [...this.holds, { at: this.now + delay, act }].sort((a, b) => a.at - b.at);
    this.after(delay, () => {});
  }

  release(): void {
    this.behind = performance.now() - this.now;
    this.heldAt = null;
    this.wake();
  }

  /** Goes on, and forgets the holds that were to come. */
  unhold(): void {
    this.holds = [];
    this.release();
  }

  /** Brings every tween to its end at once, and those that they start. */
  finish(): void {
    this.unhold();
    while (this.tweens.length > 0) this.advance(Infinity);
  }

  wake(): void {
    if (this.frame || this.stopped) return;
    this.frame = requestAnimationFrame(() => {
      // However late the frame, a hold freezes things as they stood at its own time.
      const hold = this.heldAt === null && this.holds[0]?.at <= this.now ? this.holds.shift() : undefined;
      if (hold) this.heldAt = hold.at;
      this.advance(this.now);
      hold?.act();
      this.frame = 0;
      this.draw();
      if (this.tweens.length > 0 && this.heldAt === null) this.wake();
    });
  }

  stop(): void {
    this.finish();
    this.stopped = true;
    cancelAnimationFrame(this.frame);
  }

  private get now(): number {
    return this.heldAt ?? performance.now() - this.behind;
  }

  private advance(now: number): void {
    // In order of their ends, so that a late frame leaves things as a punctual one would.
    const due = this.tweens
      .filter(({ start }) => start <= now)
      .sort((a, b) => a.start + a.duration - (b.start + b.duration));
    this.tweens = this.tweens.filter(({ start, duration }) => start + duration > now);
    for (const { start, duration, step } of due) step(now >= start + duration ? 1 : (now - start) / duration);
  }
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}
