import type { Atlas } from '../board/atlas.ts';
import type { Chart } from '../board/chart.ts';
import type { Cell } from '../board/layout.ts';
import type { Routes } from '../board/routes.ts';
import { type Between, BLOCKED, type Sightlines } from '../board/sightlines.ts';
import type { Dice, Stream } from '../dice/dice.ts';
import type { Bidding, Findings } from '../knowledge/lair.ts';
import type { News, Sighting } from '../knowledge/news.ts';
import type { Orders, Profile } from '../rules/cast.ts';
import { gropingRate, halvesIn } from '../rules/movement.ts';
import {
  type Alertness,
  type Allegiance,
  type Fate,
  type LightState,
  otherSide,
  type Stance,
} from '../rules/terms.ts';
import { LIMITS } from '../scenario/limits.ts';
import { type Company, kindOf, startingRoutes } from './door-tolls.ts';
import { Streams } from './state/draws.ts';
import type { FigureState } from './state/figure-state.ts';
import type { GroupState } from './state/world-state.ts';

/** Copying a blank is much quicker than filling a new array. */
const NO_SIGHTINGS: readonly (Sighting | undefined)[] = Array.from({ length: LIMITS.figures });
const NO_LINES: readonly Between[] = Array.from(NO_SIGHTINGS, () => BLOCKED);
const NOBODY: readonly Figure[] = [];

/** The rules' handle on one group: its state, its orders and its members. */
export class Group {
  readonly members: Figure[] = [];
  private readonly streams: Streams;
  private readonly routes: (Routes | null)[] = [null, null, null, null];

  constructor(
    readonly id: number,
    readonly state: GroupState,
    readonly orders: Orders,
    readonly allies: readonly Orders[],
    /** Null if it knows the map. */
    readonly chart: Chart | null,
    private readonly atlas: Atlas,
    dice: Dice,
  ) {
    this.streams = new Streams(dice, orders.name, state.draws);
  }

  /** What its members of one kind believed of the map at the start. */
  startingRoutes(company: Company): Routes {
    const kind = kindOf(company);
    this.routes[kind] ??= startingRoutes(this.atlas, company, this.chart);
    return this.routes[kind];
  }

  /** Its `then`. */
  get afterContact(): Stance {
    return this.orders.afterContact[this.state.standing];
  }

  get inPlay(): Figure[] {
    return this.members.filter((member) => member.fate === null);
  }

  dice(purpose: string): Stream {
    return this.streams.for(purpose);
  }
}

/** The rules' handle on one figure. All that changes is in `state`; the rest is fixed, or a cache that follows from it. */
export class Figure {
  readonly name: string;
  readonly side: Allegiance;
  readonly orders: Orders;
  readonly move: FigureState['move'];
  readonly concealment: FigureState['concealment'];
  readonly conditions: FigureState['conditions'];
  readonly duty: FigureState['duty'];
  readonly kit: FigureState['kit'];
  readonly news: News;
  /** Those in play on its own side, itself included, and on the other. */
  readonly allies: Figure[];
  readonly enemies: Figure[];

  /** The two parts of `state` that every step reads, kept at hand. `World.place` and `takeStance` set them. */
  at: Cell;
  stance: Stance;
  /** The map, priced by the doors as its senses have found them. */
  routes: Routes;
  /** `news.sightings` again, by the enemy's number. */
  readonly sightingOf: (Sighting | undefined)[];
  /** By the enemy's number, what lay between the two when they last looked. */
  between: Between[];
  /** The allies in earshot, as of that count of `World.shifts`. */
  inEarshot: readonly Figure[] = NOBODY;
  inEarshotAsOf = -1;
  /** How many enemies it sees, and how many see it. */
  seeing = 0;
  seenBy = 0;
  private readonly streams: Streams;

  constructor(
    readonly id: number,
    readonly state: FigureState,
    readonly profile: Profile,
    readonly group: Group,
    inPlay: Record<Allegiance, Figure[]>,
    /** The lines from the cell where it last came to rest. */
    public sightlines: Sightlines,
    dice: Dice,
    figures: number,
  ) {
    this.name = profile.name;
    this.orders = group.orders;
    this.side = group.orders.side;
    this.at = state.at;
    this.stance = state.stance;
    this.move = state.move;
    this.concealment = state.concealment;
    this.conditions = state.conditions;
    this.duty = state.duty;
    this.kit = state.kit;
    this.news = state.news;
    this.allies = inPlay[this.side];
    this.enemies = this.side === 'neutral' ? [] : inPlay[otherSide(this.side)];
    this.routes = group.startingRoutes(this.company);
    this.sightingOf = NO_SIGHTINGS.slice(0, figures);
    this.between = NO_LINES.slice(0, figures);
    this.streams = new Streams(dice, profile.name, state.draws);
    for (const sighting of state.news.sightings) this.sightingOf[sighting.enemy] = sighting;
  }

  get company(): Company {
    return {
      orders: this.orders,
      allies: this.group.allies,
      beast: this.profile.beast,
      small: this.profile.small,
    };
  }

  get fate(): Fate | null {
    return this.state.fate;
  }

  get alertness(): Alertness {
    return this.state.alertness;
  }

  get mayMove(): boolean {
    return this.move.open;
  }

  get light(): LightState {
    return this.kit.light;
  }

  get lightFeet(): number {
    return this.profile.light;
  }

  get darkvision(): number {
    return this.profile.darkvision;
  }

  get sightless(): boolean {
    return this.profile.blind || this.state.alertness === 'asleep';
  }

  get rate(): number {
    const rate = Math.max(0, this.seemingRate - this.conditions.fatigue);
    return this.groping ? gropingRate(rate) : rate;
  }

  /** What an enemy takes its rate to be: a load shows, and tiredness does not. */
  get seemingRate(): number {
    const { load } = this.kit;
    return load === null ? this.profile.move : this.profile.move - load.points;
  }

  get groping(): boolean {
    const { blind, blindsense, darkvision } = this.profile;
    return blindsense === 0 && (blind || (!this.state.lit && darkvision === 0));
  }

  get halvesLeft(): number {
    const { move } = this;
    return halvesIn(move.gait === null ? this.rate : move.points) - move.spent;
  }

  get alarmed(): boolean {
    return this.news.newsRound >= 0;
  }

  /** It misses what the vigilant would not. */
  get unwary(): boolean {
    const { alertness } = this.state;
    return alertness === 'asleep' || (alertness === 'distracted' && !this.alarmed);
  }

  /** It knows that its group has met the enemy, and so follows the group's `then`. */
  get engaged(): boolean {
    return this.group.state.engaged && !this.duty.outOfTouch;
  }

  /** What it does once it has met the enemy: its group's `then`, unless it has been given another plan for that. */
  get afterContact(): Stance {
    const { plan } = this.state.bidding;
    return plan === 'flee' || plan === 'pursue' || plan === 'fight' ? plan : this.group.afterContact;
  }

  get chasing(): boolean {
    return this.stance === 'pursue' && !this.duty.gaveUp;
  }

  get inPack(): boolean {
    return this.state.fate === null && this.chasing && !this.duty.searcher;
  }

  /** An enemy that it sees looking at it. */
  get watcher(): Figure | undefined {
    return this.seenBy === 0 ? undefined : this.enemies.find((enemy) => this.sees(enemy) && enemy.sees(this));
  }

  /** What it and its side take its concealment to be, which cannot tell of a watcher that it has not sensed. */
  get feelsHidden(): boolean {
    return this.concealment.hiding && this.watcher === undefined;
  }

  takeStance(stance: Stance): void {
    this.state.stance = stance;
    this.stance = stance;
  }

  bid(changes: Partial<Bidding>): void {
    this.state.bidding = { ...this.state.bidding, ...changes };
  }

  find(changes: Partial<Findings>): void {
    this.news.findings = { ...this.news.findings, ...changes };
  }

  dice(purpose: string): Stream {
    return this.streams.for(purpose);
  }

  opposes({ allies }: Figure): boolean {
    return allies === this.enemies;
  }

  sees(enemy: Figure): boolean {
    return this.sightingOf[enemy.id]?.inSight === true;
  }
}
