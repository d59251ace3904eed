import { hidingPlaceOf } from '../../board/hiding-place.ts';
import { type Point, ROCK, SPOT } from '../../board/layout.ts';
import type { GameEvent } from '../../knowledge/events.ts';
import { UNSEEN } from '../../knowledge/view.ts';
import { otherSide, type Side } from '../../rules/terms.ts';
import { capitalised, listed } from '../../rules/wording.ts';
import { agreeing, collective, kindOf, named } from '../phrases.ts';
import type { Setting } from './incident.ts';

const COUNTS = ['three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Some figures in a few words. `whole` says that they are all of their side who are known. */
export function band(figures: readonly string[], side: Side | undefined, whole: boolean): string {
  const names = [...new Set(figures)];
  if (names.length < 3) return named(names);
  const kind = collective(names);
  if (!kind) return whole && side ? `the ${side}` : named(names);
  return whole ? kind : kind.replace('the', COUNTS[names.length - 3] ?? String(names.length));
}

/** A whole side by its kinds, if they are few: "Huntsman and three hounds". */
export function makeUpOf(figures: readonly string[], side: Side): string {
  const kinds = [...new Set(figures.map(kindOf))].map((kind) =>
    figures.filter((name) => kindOf(name) === kind),
  );
  if (side === 'party' || kinds.length === 1 || kinds.length > 3) return band(figures, side, true);
  return listed(kinds.map((names) => band(names, side, false)));
}

/** A sentence about a band. Users' text goes in `rest`, and a figure's own name is left as it was typed. */
export function bandSays(who: string, figures: readonly string[], predicate: string, rest = ''): string {
  const subject = who === named(figures) && !who.startsWith(UNSEEN) ? who : capitalised(who);
  return `${subject} ${agreeing(who === 'the party' ? [who] : figures, predicate)}${rest}`;
}

/** Who is where, hidden or in whose sight, so far as one account has told. */
export class Roster {
  readonly places = new Map<string, Point>();
  readonly hiding = new Map<string, Point>();
  /** Whom each figure sees. */
  readonly sight = new Map<string, Set<string>>();
  /** The side whose half it is. */
  turn: Side | null = null;
  private readonly sides = new Map<string, Side>();
  private readonly present = new Set<string>();
  private readonly gone = new Set<string>([UNSEEN]);
  /** The cells where someone has hidden or searched in a crowd. */
  private readonly crowds = new Set<string>();
  private blowRound = -Infinity;
  private round = 0;

  constructor(
    events: readonly GameEvent[],
    readonly setting: Setting,
  ) {
    const end = events.findLast((event) => event.type === 'end');
    for (const { name, side } of end?.figures ?? []) this.sides.set(name, side);
  }

  get fighting(): boolean {
    return this.round - this.blowRound <= 1;
  }

  get hasFought(): boolean {
    return this.blowRound >= 0;
  }

  note(event: GameEvent): void {
    if ((event.type === 'hid' || event.type === 'searched') && event.crowd) this.crowds.add(String(event.at));
    this.round = event.round;
    if ('figure' in event && event.figure) this.present.add(event.figure);
    switch (event.type) {
      case 'turn':
        this.turn = event.side;
        break;
      case 'move':
        this.places.set(event.figure, event.path[event.path.length - 1]);
        this.hiding.delete(event.figure);
        if (this.turn && !this.sides.has(event.figure)) this.sides.set(event.figure, this.turn);
        break;
      case 'hid':
        this.places.set(event.figure, event.at);
        this.hiding.set(event.figure, event.at);
        break;
      case 'sighted':
      case 'found': {
        const side = this.sides.get(event.figure);
        if (side) this.sides.set(event.target, otherSide(side));
        this.present.add(event.target);
        this.places.set(event.target, event.at);
        this.hiding.delete(event.target);
        this.sight.set(event.figure, (this.sight.get(event.figure) ?? new Set<string>()).add(event.target));
        break;
      }
      case 'lost-sight':
        this.sight.get(event.figure)?.delete(event.target);
        break;
      case 'searched':
        if (event.found) this.hiding.delete(event.found);
        break;
      case 'contact':
      case 'attack':
        this.hiding.delete(event.figure);
        this.hiding.delete(event.target);
        if (event.type === 'attack') this.blowRound = event.round;
        break;
      case 'caught':
        this.hiding.delete(event.figure);
        if (!event.atBay) this.gone.add(event.figure);
        break;
      case 'down':
      case 'escaped':
        this.hiding.delete(event.figure);
        this.gone.add(event.figure);
        break;
    }
  }

  sideOf(figure: string): Side | undefined {
    return this.sides.get(figure);
  }

  isSeen(figure: string): boolean {
    return [...this.sight].some(([seer, seen]) => seen.has(figure) && !this.gone.has(seer));
  }

  isGone(figure: string): boolean {
    return this.gone.has(figure);
  }

  who(figures: readonly string[]): string {
    const side = this.sides.get(figures[0]);
    const given = new Set(figures);
    const isLeftOut = (name: string): boolean =>
      this.sides.get(name) === side && !this.gone.has(name) && !given.has(name);
    const isMissing = (name: string): boolean =>
      this.sides.get(name) === side && this.gone.has(name) && !given.has(name);
    // Once some of a party are gone, the rest are not "the party".
    const short = side === 'party' && [...this.gone].some(isMissing);
    return band(figures, side, !short && ![...this.present].some(isLeftOut));
  }

  says(figures: readonly string[], predicate: string, rest = ''): string {
    return bandSays(this.who(figures), figures, predicate, rest);
  }

  /** Whether nothing at all stands between two cells. */
  isClear(a: Point, b: Point): boolean {
    const { board } = this.setting;
    return board.barriersBetween(board.cellAt(a), board.cellAt(b))?.length === 0;
  }

  /** What the hiding spot there is. A secret door counts as the wall that it seems. */
  coverAt([x, y]: Point): string {
    const { board, scenery } = this.setting;
    if (this.crowds.has(String([x, y]))) return 'crowd';
    if (board.terrain[board.cellAt([x, y])] !== SPOT) return 'shadows';
    const isRock = ([across, down]: Point): boolean => {
      if (across < 0 || down < 0 || across >= board.width || down >= board.height) return true;
      const cell = board.cellAt([across, down]);
      return (
        board.terrain[cell] === ROCK ||
        board.doors.some((door) => door.secret && !door.line && door.cell === cell)
      );
    };
    const round: Point[] = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ];
    return hidingPlaceOf(typeof scenery === 'string' ? scenery : 'dungeon', round.filter(isRock).length);
  }
}
