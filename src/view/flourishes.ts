import { Container } from 'pixi.js';
import type { Point } from '../board/layout.ts';
import type { Token } from './cast.ts';
import { type Clock, prefersStillness } from './clock.ts';
import { between, Lines } from './lines.ts';
import { FLAME, INK, IVORY } from './palette.ts';
import { type Art, type Press, Stamp } from './stamp.ts';

/** Printed large, so that it is sharp at its largest. */
function enlarged({ key, width, height, draw }: Art, times: number): Art {
  return {
    key: `${key} × ${times}`,
    width: width * times,
    height: height * times,
    draw: (pen) => {
      pen.scale(times, times);
      draw(pen);
    },
  };
}

/** How long dice or words stay over a token. */
export function tagMs(speed: number): number {
  return 1300 / Math.sqrt(speed);
}

/** Things that show for a moment: dice, words, rings and missiles. */
export class Flourishes extends Container {
  private readonly tags = new Set<Stamp>();
  private readonly rings = new Set<{ at: Point; radius: number; colour: string }>();

  constructor(
    private readonly press: Press,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** Hangs dice or words over a token. In a crowd, a later tag takes the place of those that it would cover. */
  tag(token: Token, art: Art, duration: number): void {
    const stamp = this.addChild(new Stamp(this.press, art, 'lettering'));
    const hang = (): void => {
      if (!token.destroyed)
        stamp.position.set(token.x, token.y - 0.55 * this.press.tokenScale - stamp.height / 2);
      for (const earlier of this.tags) {
        if (earlier === stamp) break;
        const across = Math.abs(earlier.x - stamp.x) < 0.45 * (earlier.width + stamp.width);
        if (across && Math.abs(earlier.y - stamp.y) < 1.2 * stamp.height) earlier.visible = false;
      }
    };
    this.tags.add(stamp);
    hang();
    this.clock.tween(0, duration, (share) => {
      if (stamp.visible) hang();
      stamp.alpha = Math.min(1, 0.4 + 12 * share, 5 * (1 - share));
      if (share < 1) return;
      this.tags.delete(stamp);
      stamp.destroy();
    });
  }

  /** Hides the dice and words for a while, so that something else can be read. */
  hush(hushed: boolean): void {
    for (const stamp of this.tags) stamp.renderable = !hushed;
  }

  /** Takes down the dice and words over a token, which has something else to show there. */
  giveWay(token: Token): void {
    for (const stamp of this.tags)
      if (Math.abs(stamp.x - token.x) < stamp.width && Math.abs(stamp.y - token.y) < 3 * stamp.height)
        stamp.visible = false;
  }

  /** A mob that runs together makes one ring, not a tangle of them. */
  ring(at: Point, radius: number, colour: string, duration: number): void {
    const ring = { at, radius, colour };
    for (const other of this.rings) {
      const apart = Math.hypot(other.at[0] - at[0], other.at[1] - at[1]);
      if (other.colour === colour && other.radius >= radius && apart < other.radius) return;
    }
    this.rings.add(ring);
    this.clock.after(duration / 2, () => this.rings.delete(ring));
    this.sketch(duration, (lines, share) => {
      const spread = prefersStillness() ? 0.6 : 1 - (1 - share) ** 2;
      for (const size of [1, 0.7]) {
        const reach = 0.5 + radius * spread * size;
        lines.around(at, reach).ink({ colour: INK, width: 0.17, alpha: 0.5 * (1 - share) });
        lines.around(at, reach).ink({ colour, width: 0.07, alpha: 1 - share });
      }
    });
  }

  /** A picture that grows or shrinks over a cell, and fades. With reduced motion it only fades. */
  swell(art: Art, at: Point, from: number, to: number, duration: number, angle = 0): void {
    const largest = Math.max(from, to);
    const stamp = this.addChildAt(new Stamp(this.press, enlarged(art, largest)).at(at), 0);
    stamp.rotation = angle;
    stamp.alpha = 0;
    this.clock.tween(0, duration, (share) => {
      const eased = prefersStillness() ? 1 : 1 - (1 - Math.min(1, 2 * share)) ** 3;
      const size = from + (to - from) * eased;
      stamp.setSize(art.width * size, art.height * size);
      stamp.alpha = Math.min(1, 2.5 * (1 - share));
      if (share === 1) stamp.destroy();
    });
  }

  /** A flash that fills so many cells round one. */
  burst(at: Point, radius: number, delay: number, duration: number): void {
    this.clock.after(delay, () =>
      this.sketch(duration, (lines, share) => {
        const reach = radius * (prefersStillness() ? 1 : 1 - (1 - share) ** 5);
        lines.around(at, reach).wash(FLAME, 0.6 * (1 - share));
        lines.around(at, reach).ink({ colour: IVORY, width: 0.1, alpha: 1 - share });
      }),
    );
  }

  missile(from: Point, to: Point, duration: number): void {
    this.sketch(duration, (lines, share) => {
      const shaft = prefersStillness()
        ? [from, to]
        : [between(from, to, Math.max(0, share - 0.2)), between(from, to, share)];
      lines.through(shaft).ink({ colour: INK, width: 0.16 });
      lines.through(shaft).ink({ colour: IVORY, width: 0.07 });
    });
  }

  private sketch(duration: number, draw: (lines: Lines, share: number) => void): void {
    const lines = this.addChildAt(new Lines(), 0);
    this.clock.tween(0, duration, (share) => (share < 1 ? draw(lines.clear(), share) : lines.destroy()));
  }
}
