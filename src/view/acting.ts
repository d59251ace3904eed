import type { DoorState, Point } from '../board/layout.ts';
import type { DoorChange, EventOf, GameEvent } from '../knowledge/events.ts';
import type { View } from '../knowledge/view.ts';
import { otherSide } from '../rules/terms.ts';
import type { Cast, Token } from './cast.ts';
import { type Clock, prefersStillness } from './clock.ts';
import { tagMs } from './flourishes.ts';
import type { Likeness } from './icon-names.ts';
import type { Placed } from './ink/barriers.ts';
import { diceArt, labelArt } from './ink/pieces.ts';
import { between, walked } from './lines.ts';
import { BAD, BLOOD, FLAME, GOOD, IVORY } from './palette.ts';
import { type Scene, Springing } from './springing.ts';
import { type Cue, glided } from './timing.ts';
import type { Trails } from './trails.ts';

export interface Stage extends Scene {
  readonly cast: Cast;
  readonly trails: Trails;
  readonly clock: Clock;
  /** It gives the door as it then hangs, if the board has it. */
  changeDoor(id: number, state: DoorState): Placed | undefined;
}

const RING_MS = 1000;

const DOOR_AFTER: Partial<Record<DoorChange, DoorState>> = {
  opened: 'open',
  unlocked: 'open',
  forced: 'open',
  picked: 'open',
  lifted: 'open',
  shut: 'shut',
  spiked: 'spiked',
};

const DOOR_WORDS: Partial<Record<DoorChange, string>> = {
  shut: 'Slam!',
  spiked: 'Spiked',
  forced: 'Forced!',
  cracked: 'It cracks',
  picked: 'Picked',
  lifted: 'Lifted',
  held: 'It holds',
  found: 'A secret door!',
};

const WORDS: Partial<Record<GameEvent['type'], readonly [text: string, colour: string]>> = {
  caught: ['Caught!', BAD],
  wriggled: ['Wriggles free!', FLAME],
  escaped: ['Escaped!', GOOD],
  down: ['Down!', BAD],
  found: ['Found you!', FLAME],
  hid: ['Hides', GOOD],
  searched: ['Searches', IVORY],
  stumbled: ['Stumbles', BAD],
  dropped: ['Drops it', IVORY],
  tempted: ['Tempted', FLAME],
  tired: ['Tiring', BAD],
  woke: ['Wakes', IVORY],
  'searcher-left': ['Stays to search', FLAME],
  'gave-up': ['Gives up', IVORY],
  binding: ['Binds a captive', IVORY],
  'lost-move': ['Surprised!', BAD],
};

export function likenessIn(view: View, name: string): Likeness {
  const known = [...view.figures, ...view.ghosts].find((figure) => figure.name === name);
  const side = view.pointOfView === 'referee' ? 'foes' : otherSide(view.pointOfView);
  return { name, icon: known?.icon ?? null, side: known?.side ?? side };
}

/** Acts out events on the way to a view. It knows only what the events say. */
export class Acting {
  private readonly springing: Springing;

  constructor(
    private readonly stage: Stage,
    private readonly after: View,
    private readonly speed: number,
  ) {
    this.springing = new Springing(stage, after, speed);
  }

  /** `lastSeen` says that the figure does nothing more in this run of events. */
  schedule({ event, actor, start, duration }: Cue, lastSeen: boolean): void {
    const [delay, length] = [start / this.speed, duration / this.speed];
    if (event.type === 'move') this.glide(event, delay, length, lastSeen);
    // A blow takes half of its time, and leaves the rest for reading the die.
    else if (event.type === 'attack') this.strike(event, delay, length / 2);
    else if (event.type === 'arrived') this.arrive(event, delay, length);
    else
      this.stage.clock.after(delay, () =>
        this.mark(event, this.stage.cast.find(actor ?? this.leaderOf(event))),
      );
  }

  private leaderOf(event: GameEvent): string | null {
    const group = 'group' in event ? event.group : null;
    return (
      this.after.figures.find((figure) => figure.group === group && figure.fate !== 'down')?.name ?? null
    );
  }

  private tokenOf(name: string, at: Point): Token {
    return this.stage.cast.find(name) ?? this.stage.cast.enter(likenessIn(this.after, name), at);
  }

  private glide(
    { figure, path, round }: EventOf<'move'>,
    delay: number,
    length: number,
    lastSeen: boolean,
  ): void {
    const trail = this.stage.trails.add({ side: likenessIn(this.after, figure).side, round, points: [] });
    const vanishes = lastSeen && !this.after.figures.some(({ name }) => name === figure);
    this.stage.clock.tween(delay, length, (share) => {
      const token = this.tokenOf(figure, path[0]);
      trail.points = walked(path, prefersStillness() ? 1 : glided(share));
      token.at = trail.points[trail.points.length - 1];
      if (vanishes) token.alpha = Math.min(1, 5 * (1 - share));
    });
  }

  private arrive(event: EventOf<'arrived'>, delay: number, length: number): void {
    const { clock } = this.stage;
    clock.after(delay, () => this.springing.mark(event, this.tokenOf(event.figure, event.at)));
    clock.tween(delay, length, (share) => {
      this.tokenOf(event.figure, event.at).alpha = share;
    });
  }

  /** A portcullis falls from above the board. */
  private drop({ art, x, y, angle }: Placed): void {
    const { flourishes } = this.stage;
    const [at, ms]: [Point, number] = [[x - 0.5, y - 0.5], RING_MS / Math.sqrt(this.speed)];
    flourishes.swell(art, at, 3.5, 1, ms, angle);
    flourishes.ring(at, 1.5, IVORY, ms);
  }

  private strike(event: EventOf<'attack'>, delay: number, length: number): void {
    const { cast, clock, flourishes } = this.stage;
    const pair = (): [Token?, Token?] => [cast.find(event.figure), cast.find(event.target)];
    clock.after(delay, () => {
      const [attacker, target] = pair();
      if (attacker && target && event.missile) flourishes.missile(attacker.at, target.at, length / 2);
    });
    clock.tween(delay, length, (share) => {
      const [attacker, target] = pair();
      if (!attacker || !target || event.missile || prefersStillness()) return;
      const [x, y] = between(attacker.at, target.at, 0.5 * (1 - Math.abs(2 * share - 1)) ** 2);
      attacker.face.position.set(x - attacker.at[0], y - attacker.at[1]);
    });
    clock.after(delay + length / 2, () => {
      const [, target] = pair();
      if (!target) return;
      const hit = event.damage > 0;
      const art = diceArt([event.die], hit ? `−${event.damage} hp` : 'miss', hit ? BAD : IVORY, 20);
      flourishes.tag(target, art, tagMs(this.speed));
      if (!hit) return;
      flourishes.ring(target.at, 0.6, BLOOD, length);
      target.hurt(event.damage);
    });
  }

  /** The word goes over whoever walked into it, or over the other if only that one is on the board. */
  private markContact({ figure, target, meeting, opening, surprised }: EventOf<'contact'>): void {
    const { cast, flourishes } = this.stage;
    const token = cast.find(figure) ?? cast.find(target);
    if (!token) return;
    const ambushed = surprised.some(({ why }) => why === 'ambushed');
    const plain = opening === 'initiative' ? 'Contact!' : 'Surprise!';
    const text = ambushed ? 'Ambush!' : meeting === 'seen' ? 'Seen in time!' : plain;
    flourishes.tag(token, labelArt(text, FLAME), tagMs(this.speed));
    flourishes.ring(token.at, 2, FLAME, RING_MS / Math.sqrt(this.speed));
  }

  private mark(event: GameEvent, token: Token | undefined): void {
    const { flourishes } = this.stage;
    const say = (text: string, colour: string): void =>
      token && flourishes.tag(token, labelArt(text, colour), tagMs(this.speed));
    const roll = (dice: readonly number[], text: string, colour: string): void =>
      token && flourishes.tag(token, diceArt(dice, text, colour), tagMs(this.speed));
    const ring = (at: Point, radius: number, colour: string): void =>
      flourishes.ring(at, radius, colour, RING_MS / Math.sqrt(this.speed));
    const words = WORDS[event.type];
    if (words) say(...words);
    switch (event.type) {
      case 'gait':
        if (event.dice.length > 0) roll(event.dice, String(event.points), FLAME);
        break;
      case 'check':
        // Somebody fails to hear something in every round. The log has those.
        if (event.secret && !event.success && event.skill === 'listen') break;
        roll(
          event.rolls.map(({ die }) => die),
          event.skill === 'point' && !event.success ? 'shrug' : event.skill,
          event.success ? GOOD : BAD,
        );
        break;
      case 'disposition':
        if (event.die !== null) roll([event.die], event.disposition, IVORY);
        break;
      case 'morale':
        roll(event.dice, event.holds ? 'Morale holds' : 'They break!', event.holds ? IVORY : BAD);
        break;
      case 'sighted':
        this.tokenOf(event.target, event.at);
        break;
      case 'found':
        ring(this.tokenOf(event.target, event.at).at, 1.2, FLAME);
        break;
      case 'called':
        if (event.howl && event.loud) say('Howls', FLAME);
        break;
      case 'noise':
        ring(
          event.at,
          event.loud ? 3 : 1,
          event.noise === 'howl' || event.noise === 'outcry' ? FLAME : IVORY,
        );
        break;
      case 'sensed':
        if (this.after.pointOfView !== 'referee')
          ring(event.place, 1.6, event.sign === 'glow' ? FLAME : IVORY);
        break;
      case 'door': {
        const [state, text] = [DOOR_AFTER[event.change], DOOR_WORDS[event.change]];
        const hung = state && this.stage.changeDoor(event.door, state);
        if (hung && event.portcullis && state === 'shut') this.drop(hung);
        if (text) say(text, IVORY);
        break;
      }
      case 'light':
        if (token?.look.light) token.wear({ light: { ...token.look.light, state: event.state } });
        break;
      case 'contact':
        this.markContact(event);
        break;
      case 'caught':
      case 'down':
        token?.wear({ fate: event.type });
        ring(event.at, 1.5, BLOOD);
        break;
      case 'escaped':
        token?.wear({ fate: 'exit' });
        ring(event.at, 1.5, GOOD);
        break;
      default:
        this.springing.mark(event, token);
    }
  }
}
