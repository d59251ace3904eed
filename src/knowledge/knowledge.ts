import type { Grid } from '../board/grid.ts';
import type { Cell } from '../board/layout.ts';
import type { Routes } from '../board/routes.ts';
import type { Orders } from '../rules/cast.ts';
import { halvesIn } from '../rules/movement.ts';
import type { Rules } from '../rules/settings.ts';
import { isFresh, type News, type Sighting as SightingRecord, type Sign } from './news.ts';
import type { Self } from './self.ts';

export type Sighting = Readonly<SightingRecord>;

/** All that one figure knows, as its mind reads it. Nothing else joins a mind to the world. */
export class Knowledge {
  readonly grid: Grid;
  readonly sightings: readonly Sighting[];
  readonly signs: readonly Sign[];
  readonly #news: News;

  constructor(
    readonly self: Self,
    news: News,
    readonly rules: Rules,
    /** The orders of its side's groups, which say where the others keep watch. */
    readonly allies: readonly Orders[],
    /** The ground as it believes it to be. */
    readonly routes: Routes,
  ) {
    this.#news = news;
    this.grid = routes.grid;
    this.sightings = news.sightings;
    this.signs = news.signs;
  }

  get newsRound(): number {
    return this.#news.newsRound;
  }

  get toilRound(): number {
    return this.#news.toilRound;
  }

  get firstAlarm(): Cell {
    return this.#news.firstAlarm;
  }

  get rally(): Cell {
    return this.#news.rally;
  }

  /** The cells that it last saw burning. */
  get fires(): readonly Cell[] {
    return this.#news.findings.fires;
  }

  get doorsUsed(): readonly number[] {
    return this.#news.doorsUsed;
  }

  /** How far it may yet walk and still attack, in half points. Below zero, it has come too far. */
  get halvesToAttack(): number {
    const { halvesLeft, rate, spent } = this.self;
    const left = Math.max(0, halvesLeft);
    return this.rules.attackMove === 'half' ? Math.min(left, halvesIn(rate >> 1) - spent) : left;
  }

  /** The same knowledge, on other ground. */
  withRoutes(routes: Routes): Knowledge {
    return new Knowledge(this.self, this.#news, this.rules, this.allies, routes);
  }

  /** Whether the enemy is known to be in that cell now. */
  isFresh(sighting: Sighting): boolean {
    return isFresh(this.#news, sighting);
  }

  /** Whether it knows something of the enemy that its allies have not been told. */
  hasNews(): boolean {
    const { signsTold } = this.#news;
    const lately = this.self.round - 1;
    let seesAnyone = false;
    for (const sighting of this.sightings) {
      if (sighting.told !== sighting.cell && sighting.round >= lately) return true;
      seesAnyone ||= this.isFresh(sighting);
    }
    if (!seesAnyone) for (const sign of this.signs) if (sign.tick > signsTold) return true;
    return false;
  }
}
