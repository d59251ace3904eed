import type { Dice } from '../dice/dice.ts';
import type { Command } from '../knowledge/commands.ts';
import type { GameEvent } from '../knowledge/events.ts';
import type { PointOfView, View } from '../knowledge/view.ts';
import { DONE, type Mind } from '../minds/mind.ts';
import { freshMemory, mindFor } from '../minds/minds.ts';
import type { Result, Side, Stance } from '../rules/terms.ts';
import type { Setup } from '../scenario/setup.ts';
import { Chronicle } from './chronicle.ts';
import { carryOut } from './deeds.ts';
import { outcomeOf, resultAfterMove, resultAfterRound } from './ending.ts';
import type { Figure } from './figure.ts';
import type { Outcome } from './outcome.ts';
import { refusalOf } from './refusals.ts';
import { Rounds } from './rounds.ts';
import { viewOf } from './viewing.ts';
import { World } from './world.ts';

/** A command that the rules do not allow. Nothing has changed. */
export class Refused extends Error {}

/** An insertion sort, which is stable, and much quicker than `sort` on a handful. */
function nearestFirst(figures: Figure[]): Figure[] {
  for (let i = 1; i < figures.length; i++) {
    const figure = figures[i];
    let j = i;
    for (; j > 0 && figures[j - 1].toGo > figure.toGo; j--) figures[j] = figures[j - 1];
    figures[j] = figure;
  }
  return figures;
}

/** One run, driven by commands. Minds and players give the same ones, and figures are named by their number in file order. */
export class Encounter {
  readonly world: World;
  private readonly rounds: Rounds;
  private readonly minds: ({ stance: Stance; mind: Mind } | undefined)[] = [];
  /** This half's movers, nearest their goals first. */
  private order: Figure[] = [];
  private due = 0;
  private result: Result | null = null;

  /** An encounter that is not `watched` keeps no events, and ends the same. */
  constructor(setup: Setup, dice: Dice, watched = false) {
    this.world = new World(setup, dice);
    if (watched) this.world.log = new Chronicle(this.world);
    this.rounds = new Rounds(this.world);
    this.nextHalf();
    this.world.log?.settle();
  }

  get over(): boolean {
    return this.result !== null;
  }

  get round(): number {
    return this.world.round;
  }

  get turn(): Side | null {
    return this.over ? null : this.rounds.turn;
  }

  /** The figure whose move is due. Any other of its side that has not moved may go instead. */
  next(): number {
    return this.order[this.due].id;
  }

  /** What the figure's own mind would do now. Asking moves the mind's plans on, so ask only to act. */
  decide(id: number): Command {
    const figure = this.world.figures[id];
    const command = this.mindOf(figure).decide();
    // A mind acts on belief, so it may try what proves impossible: a door with someone unseen in it.
    const { type } = command;
    const trusted = type === 'walk' || type === 'end' || type === 'gait';
    return trusted || refusalOf(this.world, figure, command) === null ? command : DONE;
  }

  refusal(id: number, command: Command): string | null {
    const figure: Figure | undefined = this.world.figures[id];
    if (this.over) return 'The run is over.';
    return figure ? refusalOf(this.world, figure, command) : 'There is no such figure.';
  }

  perform(id: number, command: Command): void {
    const refusal = this.refusal(id, command);
    if (refusal !== null) throw new Refused(refusal);
    this.apply(this.world.figures[id], command);
  }

  /** Lets the mind of the figure that is due give one command. */
  step(): Command {
    const figure = this.order[this.due];
    const command = this.decide(figure.id);
    this.apply(figure, command);
    return command;
  }

  playOut(): Outcome {
    while (this.result === null) this.step();
    return this.outcome();
  }

  /** Before the end, the result is `unfinished`. */
  outcome(): Outcome {
    return outcomeOf(this.world, this.result ?? 'unfinished');
  }

  /** All the events so far that this point of view is allowed. */
  events(pointOfView: PointOfView): readonly GameEvent[] {
    return this.world.log?.events[pointOfView] ?? [];
  }

  view(pointOfView: PointOfView): View {
    return viewOf(this.world, pointOfView, this.turn, this.result);
  }

  private mindOf(figure: Figure): Mind {
    let held = this.minds[figure.id];
    if (held?.stance !== figure.stance) {
      held = { stance: figure.stance, mind: mindFor(figure.known, freshMemory(figure.known)) };
      this.minds[figure.id] = held;
    }
    return held.mind;
  }

  private apply(figure: Figure, command: Command): void {
    carryOut(this.world, figure, command);
    if (!figure.mayMove) this.moveOn();
  }

  /** Finds whose move is due, after a move has ended or the world has been changed by hand. */
  moveOn(): void {
    const { world } = this;
    this.result = resultAfterMove(world);
    while (this.due < this.order.length && !this.order[this.due].mayMove) this.due++;
    if (this.result === null && (this.due === this.order.length || world.upset !== null)) {
      this.rounds.endHalf();
      this.nextHalf();
    } else if (this.result !== null) world.log?.close(this.result);
    world.log?.settle();
  }

  private nextHalf(): void {
    const { world, rounds } = this;
    for (;;) {
      this.result =
        resultAfterMove(world) ?? (rounds.roundIsOver && world.round > 0 ? resultAfterRound(world) : null);
      if (this.result !== null) {
        world.log?.close(this.result);
        return;
      }
      rounds.beginHalf();
      if (rounds.movers.length > 0) break;
      rounds.endHalf();
    }
    for (const figure of rounds.movers) figure.toGo = this.mindOf(figure).toGo();
    this.order = nearestFirst(rounds.movers);
    this.due = 0;
  }
}
