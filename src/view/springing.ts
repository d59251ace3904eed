import { type Point, samePoint } from '../board/layout.ts';
import type { EventOf, GameEvent } from '../knowledge/events.ts';
import type { LairView, View } from '../knowledge/view.ts';
import type { TrapSymbol } from '../rules/lair.ts';
import { capitalised } from '../rules/wording.ts';
import type { Token } from './cast.ts';
import type { Devices } from './devices.ts';
import { type Flourishes, tagMs } from './flourishes.ts';
import { fireArt, sprungArt } from './ink/lair.ts';
import { diceArt, labelArt } from './ink/pieces.ts';
import { BAD, BLOOD, FLAME, GOOD, IVORY, VAPOUR } from './palette.ts';

export interface Scene {
  readonly devices: Devices;
  readonly flourishes: Flourishes;
  readonly cellFeet: number;
}

const MOMENT_MS = 900;

/** The sizes that each trap's picture goes between as it springs, and its ring. A net drops from above, and a pit yawns. */
const SPRINGS: Record<TrapSymbol, readonly [from: number, to: number, ring: string]> = {
  pit: [0.1, 1.5, BLOOD],
  net: [3.5, 1.5, IVORY],
  alarm: [0.8, 2.2, FLAME],
  oil: [0.5, 2.2, FLAME],
  portcullis: [2.5, 1, IVORY],
  gas: [0.5, 2.6, VAPOUR],
  blade: [2.8, 1.3, BLOOD],
};

/** Acts out what a lair does, on the way to a view. */
export class Springing {
  private readonly ms: number;
  private readonly tagMs: number;

  constructor(
    private readonly scene: Scene,
    private readonly after: View,
    speed: number,
  ) {
    this.ms = MOMENT_MS / Math.sqrt(speed);
    this.tagMs = tagMs(speed);
  }

  /** `token` is that of the figure whom the event is about. Other events pass unmarked. */
  mark(event: GameEvent, token: Token | undefined): void {
    const { flourishes, devices, cellFeet } = this.scene;
    switch (event.type) {
      case 'trap':
        this.trap(event, token);
        break;
      case 'pulled': {
        const thrown = (lever: LairView['levers'][number]): boolean => samePoint(lever.at, event.at);
        const levers = devices.lair.levers.map((each) =>
          thrown(each) ? { ...each, pulled: !event.back } : each,
        );
        this.change({ levers });
        flourishes.ring(event.at, 0.8, FLAME, this.ms);
        this.say(token, 'Clunk!', FLAME);
        break;
      }
      case 'power':
        this.say(token, capitalised(event.name), FLAME);
        if (token) flourishes.missile(token.at, event.at, this.ms / 3);
        flourishes.burst(event.at, event.radius / cellFeet + 0.5, this.ms / 3, this.ms);
        break;
      case 'affected':
        if (token) this.affect(event, token);
        break;
      case 'fire': {
        const others = devices.lair.fires.filter((at) => !event.cells.some((cell) => samePoint(cell, at)));
        this.change({ fires: event.burning ? [...others, ...event.cells] : others });
        for (const at of event.cells)
          flourishes.swell(fireArt(at), at, 1, event.burning ? 2.2 : 0.2, this.ms);
        break;
      }
      case 'doused': {
        const isNew = (at: Point): boolean => event.cells.some((cell) => samePoint(cell, at));
        this.change({ doused: [...devices.lair.doused, ...this.after.lair.doused.filter(isNew)] });
        for (const at of event.cells) flourishes.ring(at, 1, '#9c937f', this.ms);
        break;
      }
      case 'held':
        this.say(token, 'Held fast', BAD);
        break;
      case 'freed':
        this.say(token, `Frees ${event.target}`, GOOD);
        break;
      case 'order':
        // What every figure was told before the start is no event on the board.
        if (event.round <= 1 && event.words.startsWith('From the start')) break;
        this.say(token, 'To your orders!', IVORY);
        if (token) flourishes.ring(token.at, 1, IVORY, this.ms);
        break;
      case 'arrived':
        this.say(token, 'Arrives', FLAME);
        flourishes.ring(event.at, 1.5, FLAME, this.ms);
        break;
    }
  }

  private say(token: Token | undefined, text: string, colour: string): void {
    if (token) this.scene.flourishes.tag(token, labelArt(text, colour), this.tagMs);
  }

  private change(part: Partial<LairView>): void {
    const { devices } = this.scene;
    devices.show({ ...devices.lair, ...part });
  }

  private trap({ name, at, symbol, sprung }: EventOf<'trap'>, token: Token | undefined): void {
    const { flourishes, devices } = this.scene;
    const [from, to, colour] = SPRINGS[symbol];
    const found = this.after.lair.traps
      .filter((trap) => trap.name === name)
      .map((trap) => (sprung ? trap : { ...trap, spent: false }));
    this.change({ traps: [...devices.lair.traps.filter((trap) => trap.name !== name), ...found] });
    this.say(token, sprung ? `${name}!` : `Spotted: ${name}`, sprung ? BAD : GOOD);
    flourishes.ring(at, sprung ? 1.6 : 0.6, sprung ? colour : GOOD, this.ms);
    if (sprung) flourishes.swell(sprungArt(symbol), at, from, to, this.ms);
  }

  private affect({ save, damage, healed, holds, sleeps }: EventOf<'affected'>, token: Token): void {
    const { flourishes } = this.scene;
    const fates = [damage && `−${damage} hp`, healed && `+${healed} hp`, holds && 'held', sleeps && 'asleep'];
    const colour = damage || holds || sleeps ? BAD : GOOD;
    const text = fates.filter(Boolean).join(', ') || 'saves';
    flourishes.tag(token, diceArt(save ? [save.die] : [], text, colour), this.tagMs);
    if (damage || healed) token.hurt((damage ?? 0) - (healed ?? 0));
    if (holds || sleeps) token.wear({ badge: holds ? 'held' : 'asleep' });
  }
}
