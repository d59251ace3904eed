import { swings } from '../board/barriers.ts';
import { coverAgainst } from '../board/cover.ts';
import { type Cell, type DoorFrame, type DoorState, NOWHERE } from '../board/layout.ts';
import { TOLL } from '../board/tolls.ts';
import { seesCell } from '../knowledge/eyesight.ts';
import type { Intent } from '../knowledge/intent.ts';
import type { Bidding, Findings, KnownLair } from '../knowledge/lair.ts';
import type { Fellow, Self } from '../knowledge/self.ts';
import type { Streetwise } from '../knowledge/streets.ts';
import type { Load, Orders, Profile } from '../rules/cast.ts';
import { liftsTogether } from '../rules/group-checks.ts';
import { doesHarm, type Errand } from '../rules/lair.ts';
import { halvesIn } from '../rules/movement.ts';
import type { Alertness, Disposition, Gait, LightState, Stance } from '../rules/terms.ts';
import { canSpareSearcher } from './actions/duty.ts';
import { usesLeft } from './actions/lair.ts';
import type { Figure } from './figure.ts';
import { lairKnownTo } from './lair/findings.ts';
import { errandOf } from './lair/orders.ts';
import { knowsOf } from './senses/finding-doors.ts';
import { sensesAllyAt } from './senses/telling.ts';
import { type Draws, Streams } from './state/draws.ts';
import type { FigureState } from './state/figure-state.ts';
import { streetsKnownTo } from './streets/streets.ts';
import type { World } from './world.ts';

// The wall round the minds. They are handed these, from which no figure and no world can be reached.

const NOBODY: readonly Fellow[] = [];

/** What a figure tells the allies who can hear it. */
export class Ally implements Fellow {
  readonly id: number;
  readonly profile: Profile;
  readonly orders: Orders;
  readonly #figure: Figure;
  readonly #state: FigureState;

  constructor(
    figure: Figure,
    readonly intent: Intent,
  ) {
    this.#figure = figure;
    this.#state = figure.state;
    this.id = figure.id;
    this.profile = figure.profile;
    this.orders = figure.orders;
  }

  get at(): Cell {
    return this.#state.at;
  }

  get stance(): Stance {
    return this.#state.stance;
  }

  get rate(): number {
    return this.#figure.rate;
  }

  get alertness(): Alertness {
    return this.#state.alertness;
  }

  get alarmed(): boolean {
    return this.#figure.alarmed;
  }

  get ambushing(): boolean {
    return this.#state.concealment.ambushing;
  }

  get hidden(): boolean {
    return this.#figure.feelsHidden;
  }

  get searcher(): boolean {
    return this.#state.duty.searcher;
  }

  get gaveUp(): boolean {
    return this.#state.duty.gaveUp;
  }

  get mayMove(): boolean {
    return this.#state.move.open;
  }

  get light(): LightState {
    return this.#state.kit.light;
  }

  get hp(): number {
    return this.#state.hp;
  }

  get fullHp(): number {
    return this.#state.fullHp;
  }

  get held(): boolean {
    return this.#state.conditions.held > 0;
  }

  get bidding(): Bidding {
    return this.#state.bidding;
  }
}

/** What a figure can tell of its own body, and of what is at hand. */
export class OwnSelf implements Self {
  readonly id: number;
  readonly profile: Profile;
  readonly orders: Orders;
  // What a mind asks most is written down before each decision, by `takeStock`.
  at: Cell = NOWHERE;
  stance: Stance = 'guard';
  round = 0;
  gait: Gait | null = null;
  rate = 0;
  halvesLeft = 0;
  searcher = false;
  gaveUp = false;
  readonly #figure: Figure;
  readonly #world: World;
  readonly #occupants: Uint16Array;
  readonly #whims: Streams;
  readonly #allyOf: (figure: Figure) => Ally;
  #fellows: readonly Fellow[] = NOBODY;
  #fellowFigures: readonly Figure[] | null = null;
  #lair: { findings: Findings; revision: number; known: KnownLair } | null = null;

  constructor(
    world: World,
    figure: Figure,
    readonly intent: Intent,
    whims: Draws,
    allyOf: (figure: Figure) => Ally,
  ) {
    this.id = figure.id;
    this.profile = figure.profile;
    this.orders = figure.orders;
    this.#figure = figure;
    this.#world = world;
    this.#occupants = world.occupants;
    this.#whims = new Streams(world.dice, figure.name, whims);
    this.#allyOf = allyOf;
  }

  takeStock(): void {
    const figure = this.#figure;
    const { move, duty, rate } = figure;
    this.at = figure.at;
    this.stance = figure.stance;
    this.round = this.#world.state.round;
    this.gait = move.gait;
    this.rate = rate;
    this.halvesLeft = halvesIn(move.gait === null ? rate : move.points) - move.spent;
    this.searcher = duty.searcher;
    this.gaveUp = duty.gaveUp;
  }

  get alertness(): Alertness {
    return this.#figure.alertness;
  }

  get alarmed(): boolean {
    return this.#figure.alarmed;
  }

  get ambushing(): boolean {
    return this.#figure.concealment.ambushing;
  }

  get hidden(): boolean {
    return this.#figure.feelsHidden;
  }

  get mayMove(): boolean {
    return this.#figure.mayMove;
  }

  get light(): LightState {
    return this.#figure.light;
  }

  get hp(): number {
    return this.#figure.state.hp;
  }

  get fullHp(): number {
    return this.#figure.state.fullHp;
  }

  get held(): boolean {
    return this.#figure.conditions.held > 0;
  }

  get bidding(): Bidding {
    return this.#figure.state.bidding;
  }

  get errand(): Errand | null {
    return errandOf(this.#figure);
  }

  get blows(): number {
    return this.#figure.move.blows;
  }

  get spent(): number {
    return this.#figure.move.spent;
  }

  usesLeft(power: number): number {
    return usesLeft(this.#figure, power);
  }

  get prepared(): boolean {
    return this.#world.prepared;
  }

  lair(): KnownLair {
    const { news, group } = this.#figure;
    const revision = group.chart?.revision ?? 0;
    if (this.#lair?.findings !== news.findings || this.#lair.revision !== revision)
      this.#lair = { findings: news.findings, revision, known: lairKnownTo(this.#world, this.#figure) };
    return this.#lair.known;
  }

  streets(): Streetwise | null {
    return this.#world.streetwise ? streetsKnownTo(this.#world, this.#figure) : null;
  }

  get knowsOfHarm(): boolean {
    return this.#figure.news.findings.traps.some((id) => doesHarm(this.#world.lair.traps[id].effects));
  }

  defences(hands?: readonly number[]): readonly number[] {
    const { traps, levers } = this.#world.lair;
    const leaves: number[] = [];
    for (const { owner, effects } of [...traps, ...levers])
      if (owner === this.orders.side && effects.door && effects.door.state !== 'open')
        leaves.push(...effects.door.leaves);
    const { doors } = this.#world.board;
    return hands
      ? leaves.filter((id) => doors[id].kind === 'portcullis' && !liftsTogether(hands, doors[id].weight))
      : leaves;
  }

  looksOf(enemy: number): { held: boolean; lit: boolean } | null {
    const other = this.#world.figures[enemy];
    return this.#figure.sees(other) ? { held: other.conditions.held > 0, lit: other.light === 'lit' } : null;
  }

  coverAgainst(from: Cell, target: Cell): number {
    const { routes } = this.#figure;
    const { board, lair, rules } = this.#world;
    if (!rules.cover || !routes.knows(target) || !routes.doorsBetween(from, target)) return 0;
    const isDown = (door: DoorFrame): boolean => routes.tollOf(door) >= TOLL.HARD;
    return coverAgainst(board, lair.loopholes, isDown, from, target);
  }

  get disposition(): Disposition {
    return this.#figure.state.disposition;
  }

  get afterContact(): Stance {
    return this.#figure.afterContact;
  }

  get engaged(): boolean {
    return this.#figure.engaged;
  }

  get gainedSurprise(): boolean {
    return this.#figure.group.state.standing === 'surprising';
  }

  get broken(): boolean {
    return this.#figure.group.state.broken;
  }

  get watched(): boolean {
    return this.#figure.watcher !== undefined;
  }

  get startled(): boolean {
    return this.#figure.move.startled;
  }

  get groping(): boolean {
    return this.#figure.groping;
  }

  get rolledInARow(): number {
    return this.#figure.conditions.rolledInARow;
  }

  get load(): Load | null {
    return this.#figure.kit.load;
  }

  get spikes(): number {
    return this.#figure.kit.spikes;
  }

  get obstacles(): number {
    return this.#figure.kit.obstacles;
  }

  get lures(): number {
    return this.#figure.kit.lures;
  }

  whim(choices: number): number {
    return this.#whims.for('whim').roll(choices) - 1;
  }

  fellows(): readonly Fellow[] {
    const figures = this.#world.fellowsOf(this.#figure);
    if (figures !== this.#fellowFigures) {
      this.#fellows = figures.map(this.#allyOf);
      this.#fellowFigures = figures;
    }
    return this.#fellows;
  }

  hasFellow(is: (fellow: Fellow) => boolean): boolean {
    const world = this.#world;
    const figure = this.#figure;
    if (figure.profile.deaf) return false;
    for (const ally of figure.allies)
      if (
        ally !== figure &&
        world.soundCarries(figure.at, ally.at, world.rules.earshotFeet) &&
        is(this.#allyOf(ally))
      )
        return true;
    return false;
  }

  allyAt(cell: Cell): boolean {
    return this.#occupants[cell] !== 0 && sensesAllyAt(this.#world, this.#figure, cell);
  }

  seesCell(cell: Cell): boolean {
    return seesCell(this.#world, this.#figure, cell);
  }

  doorState({ id }: DoorFrame): DoorState | null {
    const { board, doors } = this.#world;
    const door = board.doors[id];
    const atHand = board.steps.doorsBeside(this.at).includes(door);
    return atHand && swings(door) && knowsOf(this.#figure, door) ? doors[id] : null;
  }

  groupHasSearched(spot: Cell): boolean {
    return this.#figure.group.state.searched.includes(spot);
  }

  isDueToStayBehind(): boolean {
    const figure = this.#figure;
    return (
      canSpareSearcher(this.#world, figure.group) &&
      !figure.group.members.some((other) => other !== figure && other.mayMove && other.inPack)
    );
  }
}
