import type { Board } from '../board/board.ts';
import { type Cell, NOWHERE } from '../board/layout.ts';
import type { Routes } from '../board/routes.ts';
import type { Orders } from '../rules/cast.ts';
import type { Noise } from '../rules/noise.ts';
import type { Rules } from '../rules/settings.ts';
import type { Self } from './self.ts';

/** What shows of an enemy's purpose. */
export type Posture = 'fleeing' | 'threatening' | 'idle' | 'unready';

/** What one figure knows of one enemy that it has seen or been told of. */
export class Sighting {
  cell: Cell = NOWHERE;
  /** When it was there, on a clock that ticks with every step. */
  tick = -1;
  round = 0;
  inSight = false;
  /** Seen to leave play. */
  gone = false;
  /** The cell that allies nearby last heard about. */
  told: Cell = NOWHERE;
  /** A figure shows its kind, and so its rate and whether it shoots. */
  rate = 0;
  shoots = false;
  posture: Posture = 'idle';
  wounded = false;
  /** Armour shows, and so does the way that a figure faces. */
  armourClass = 0;
  facing = -1;

  constructor(readonly enemy: number) {}
}

/** A noise or a glow. It gives a rough place, and not who made it. */
export interface Sign {
  readonly kind: Noise | 'glow';
  readonly place: Cell;
  readonly tick: number;
  readonly round: number;
}

const MOST_SIGNS = 4;

/** All that one figure knows. The senses write it and its mind reads it; nothing else joins the two. */
export class Knowledge {
  /** Only the enemies that it has seen or been told of, in the order that it learnt of them. */
  readonly sightings: Sighting[] = [];
  readonly signs: Sign[] = [];
  /** The last round in which it saw, heard or was told anything of an enemy; -1 if never. */
  newsRound = -1;
  /** The last round in which its pack worked at a door that the quarry was seen to use. */
  toilRound = -1;
  /** The tick at which the enemy last stopped moving: what was true since then still is. */
  stillSince = 0;
  /** The tick of the newest sign that allies nearby have heard about. */
  signsTold = -1;
  /** The first sign or sighting that it had. */
  firstAlarm: Cell = NOWHERE;
  /** Secret doors that it knows, and doors that it saw an enemy use. */
  secrets: readonly number[] = [];
  doorsUsed: readonly number[] = [];

  constructor(
    readonly self: Self,
    readonly board: Board,
    readonly rules: Rules,
    /** The orders of its side's groups, which say where the others keep watch. */
    readonly allies: readonly Orders[],
    public routes: Routes,
  ) {}

  /** Whether the enemy is known to be in that cell now. */
  isFresh(sighting: Sighting): boolean {
    return !sighting.gone && (sighting.inSight || sighting.tick >= this.stillSince);
  }

  /** Whether it knows something of the enemy that its allies have not been told. */
  hasNews(): boolean {
    let seesAnyone = false;
    for (const sighting of this.sightings) {
      if (sighting.told !== sighting.cell && sighting.round >= this.self.round - 1) return true;
      seesAnyone ||= this.isFresh(sighting);
    }
    return !seesAnyone && this.signs.some((sign) => sign.tick > this.signsTold);
  }

  /** Keeps the few signs that matter most: the newest, and of those the nearest. */
  noteSign(sign: Sign): void {
    const { signs, board, self } = this;
    this.noteNews(sign.round, sign.place);
    let least = 0;
    for (let i = 0; i < signs.length; i++) {
      const held = signs[i];
      if (held.place === sign.place) {
        if (sign.tick > held.tick) signs[i] = sign;
        return;
      }
      const age = signs[least].round - held.round;
      if (age > 0 || (age === 0 && board.span(self.at, held.place) > board.span(self.at, signs[least].place)))
        least = i;
    }
    if (signs.length < MOST_SIGNS) signs.push(sign);
    else if (sign.round > signs[least].round) signs[least] = sign;
    else if (
      sign.round === signs[least].round &&
      board.span(self.at, sign.place) < board.span(self.at, signs[least].place)
    ) {
      signs[least] = sign;
    }
  }

  noteNews(round: number, place: Cell): void {
    if (this.firstAlarm === NOWHERE) this.firstAlarm = place;
    if (round > this.newsRound) this.newsRound = round;
  }
}
