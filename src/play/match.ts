import { carryOut } from '../encounter/deeds.ts';
import { Encounter, Refused } from '../encounter/encounter.ts';
import type { Figure } from '../encounter/figure.ts';
import { Loot } from '../encounter/loot.ts';
import { makeRuling, type Ruling, rulingRefusal } from '../encounter/rulings.ts';
import { type Setup, setUp } from '../scenario/setup.ts';
import { RealDice } from './real-dice.ts';
import type { Act, Order, Step, TableRuling, Typed } from './record.ts';
import type { Terms } from './terms.ts';

/** An encounter that takes acts, whoever they come from, and lists those of the step under way. */
export class Match {
  readonly encounter: Encounter;
  readonly dice: RealDice;
  readonly loot: Loot;
  acts: Act[] = [];

  constructor(
    readonly terms: Terms,
    readonly setup: Setup,
    typed: readonly Typed[] = [],
  ) {
    this.dice = new RealDice(terms.seed);
    this.dice.beginStep(typed);
    this.encounter = new Encounter(setup, this.dice, true);
    const { world } = this.encounter;
    this.loot = new Loot(
      world,
      terms.loot.map((at) => setup.board.cellAt(at)),
    );
    world.log?.settle();
  }

  get figures(): readonly Figure[] {
    return this.encounter.world.figures;
  }

  /** Those who have yet to finish their move in this half, the one that is due first. */
  get movers(): Figure[] {
    if (this.encounter.over) return [];
    return this.figures.filter((figure) => figure.mayMove).sort((a, b) => a.toGo - b.toGo);
  }

  /** Tells one half of a round from the next. */
  get half(): string {
    return `${this.encounter.round} ${this.encounter.turn}`;
  }

  beginStep(typed: readonly Typed[]): void {
    this.acts = [];
    this.dice.beginStep(typed);
  }

  refusal(id: number, order: Order): string | null {
    if (order.type !== 'take') return this.encounter.refusal(id, order);
    return this.encounter.refusal(id, { type: 'end' }) ?? this.loot.refusal(this.figures[id]);
  }

  /** Gives a person's order. It throws `Refused`, with nothing changed, if the rules do not allow it. */
  give(id: number, order: Order): void {
    const refusal = this.refusal(id, order);
    if (refusal !== null) throw new Refused(refusal);
    this.carry({ figure: id, order });
  }

  rule(ruling: TableRuling): void {
    const { encounter } = this;
    const compiled = this.compile(ruling);
    const refusal = encounter.over ? 'The run is over.' : rulingRefusal(encounter.world, compiled);
    if (refusal !== null) throw new Refused(refusal);
    makeRuling(encounter.world, compiled);
    encounter.moveOn();
    this.acts.push({ ruling });
  }

  /** Lets a figure's own mind finish its move. */
  leaveToMind(id: number): void {
    const { half } = this;
    while (this.half === half && this.figures[id].mayMove)
      this.carry({ figure: id, order: this.encounter.decide(id), byMind: true });
  }

  /** Lets the minds finish this half of the round. */
  leaveHalfToMinds(): void {
    const { half, encounter } = this;
    while (!encounter.over && this.half === half) this.leaveToMind(encounter.next());
  }

  /** In a solo game, plays the other side until the player has a move. */
  answer(): void {
    const { encounter, terms } = this;
    while (terms.seat !== 'table' && !encounter.over && encounter.turn !== terms.seat)
      this.leaveHalfToMinds();
  }

  /** Does again what was recorded, whatever today's minds would choose. */
  repeat(act: Act): void {
    if ('ruling' in act) this.rule(act.ruling);
    else if (!act.byMind) this.give(act.figure, act.order);
    else {
      // A mind walks on belief, and the walk itself stops at whatever is wrong with its path.
      const unchecked = act.order.type === 'walk' || act.order.type === 'gait';
      const refusal = this.refusal(act.figure, unchecked ? { type: 'end' } : act.order);
      if (refusal !== null) throw new Refused(refusal);
      // Deciding rebuilds the mind's memory, for when the game goes on.
      this.encounter.decide(act.figure);
      this.carry(act);
    }
  }

  private carry(act: Extract<Act, { order: Order }>): void {
    const { encounter, loot } = this;
    const figure = this.figures[act.figure];
    const { load } = figure;
    if (act.order.type === 'take') {
      loot.take(figure);
      encounter.world.log?.settle();
    } else carryOut(encounter.world, figure, act.order);
    loot.noteDrop(figure, load);
    if (!figure.mayMove) encounter.moveOn();
    this.acts.push(act);
  }

  private compile(ruling: TableRuling): Ruling {
    if (ruling.type !== 'add') return ruling;
    const { board } = this.setup;
    const figures = [{ ...ruling.figure, count: 1 }];
    const alone = setUp({ ...this.terms.scenario, groups: [{ name: '', side: 'foes', figures }] }, board);
    const profile = { ...alone.groups[0].members[0], start: board.cellAt(ruling.figure.at) };
    return { type: 'add', group: ruling.group, profile };
  }
}

/** Plays recorded steps again. It yields the one match, at the start and after each act. */
export function* replayed(terms: Terms, setup: Setup, steps: readonly Step[]): Generator<Match> {
  const match = new Match(terms, setup, steps[0].typed);
  yield match;
  for (const [i, { acts, typed }] of steps.entries()) {
    if (i > 0) match.beginStep(typed);
    for (const act of acts) {
      match.repeat(act);
      yield match;
    }
  }
}
