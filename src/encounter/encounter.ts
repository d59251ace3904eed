import type { Cell } from '../board/layout.ts';
import type { Dice } from '../dice/dice.ts';
import type { Command } from '../knowledge/commands.ts';
import type { GameEvent, Told } from '../knowledge/events.ts';
import type { Frame } from '../knowledge/frame.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { PointOfView, View } from '../knowledge/view.ts';
import { viewIn } from '../knowledge/viewing.ts';
import { DONE } from '../minds/mind.ts';
import type { Rules } from '../rules/settings.ts';
import type { Side } from '../rules/terms.ts';
import type { Setup } from '../scenario/setup.ts';
import { Chronicle } from './account/chronicle.ts';
import { frameOf } from './account/framing.ts';
import type { Refusal } from './actions/action.ts';
import { carryOut, optionsOf, refusalOf } from './actions/actions.ts';
import { makeRuling, type Ruling, rulingRefusal } from './actions/rulings.ts';
import { BY_THE_RULES, noteHeadway, type Timekeeper } from './ending.ts';
import type { Figure } from './figure.ts';
import { type Outcome, outcomeOf, resultNow } from './outcome.ts';
import { CATCHING } from './policies/catching.ts';
import { FIGHTING } from './policies/fighting.ts';
import { beginHalf, endHalf, isBetweenRounds } from './rounds.ts';
import { recallSight } from './senses/settle.ts';
import { startRun } from './starting.ts';
import { copyWorld, startingWorld, type WorldState } from './state/world-state.ts';
import { blankNotes, copyNotes, type Notes, Thinking } from './thinking.ts';
import { type Newcomer, type Policy, World } from './world.ts';

/** A command that the rules do not allow. Nothing has changed. */
export class Refused extends Error {}

/** All that changes in a run, as plain data: with the set-up and the seed, it is the run. */
export interface State {
  readonly world: WorldState;
  newcomers: readonly Newcomer[];
  readonly notes: Notes[];
}

export function copyState({ world, newcomers, notes }: State): State {
  return { world: copyWorld(world), newcomers, notes: notes.map(copyNotes) };
}

/** A timekeeper who may also look on between the halves, before any die of the next is rolled. */
export interface Onlooker extends Timekeeper {
  atHalfTime?(encounter: Encounter): void;
}

export interface Start {
  /** A run that is not watched keeps no events, and ends the same. */
  readonly watched?: boolean;
  /** The sides whose accounts are wanted, if not both. It then gives events, and no views. */
  readonly witnesses?: readonly Side[];
  /** Loot that lies on the map for a player to pick up. */
  readonly sacks?: readonly Cell[];
  readonly timekeeper?: Onlooker;
}

const POLICIES: Record<Rules['contact'], Policy> = { caught: CATCHING, fight: FIGHTING };

const UNTOLD: Told = { referee: [], party: [], foes: [] };

function copyTold({ referee, party, foes }: Told): Told {
  return { referee: referee.slice(), party: party.slice(), foes: foes.slice() };
}

/** One run, driven by commands. Minds and players give the same ones, and figures are named by their number in file order. */
export class Encounter {
  readonly world: World;
  private timekeeper: Onlooker = BY_THE_RULES;
  private readonly thinking: Thinking;
  private readonly chronicle: Chronicle | null;
  /** Where in this half's order to look for the figure that is due. */
  private due = 0;

  static start(
    setup: Setup,
    dice: Dice,
    { watched = false, witnesses, sacks = [], timekeeper = BY_THE_RULES }: Start = {},
  ): Encounter {
    const world = startingWorld(setup);
    const state = { world, newcomers: [], notes: world.figures.map(blankNotes) };
    const encounter = new Encounter(
      setup,
      dice,
      state,
      watched ? { referee: [], party: [], foes: [] } : null,
      witnesses,
    );
    encounter.timekeeper = timekeeper;
    startRun(encounter.world, sacks);
    encounter.nextHalf();
    encounter.chronicle?.endCommand();
    return encounter;
  }

  /** Goes on from a state, of which it takes a copy. With `told`, the events so far, it is watched. */
  static resume(
    setup: Setup,
    dice: Dice,
    state: State,
    told: Told | null,
    original: World | null = null,
  ): Encounter {
    const encounter = new Encounter(setup, dice, copyState(state), told && copyTold(told));
    recallSight(encounter.world, original);
    encounter.findDue();
    return encounter;
  }

  private constructor(
    readonly setup: Setup,
    dice: Dice,
    readonly state: State,
    told: Told | null,
    witnesses?: readonly Side[],
  ) {
    if (!told) state.world.accounts = null;
    this.world = new World(setup, POLICIES[setup.rules.contact], dice, state.world, state.newcomers);
    this.thinking = new Thinking(this.world, state.notes);
    this.chronicle = told && new Chronicle(this.world, told, witnesses);
    this.world.log = this.chronicle;
  }

  /** A run of its own that stands where this one does. With other dice, its future has other luck. */
  fork(dice: Dice = this.world.dice, watched = this.chronicle !== null): Encounter {
    const told = watched && this.chronicle ? this.chronicle.events : null;
    return Encounter.resume(this.setup, dice, this.state, told, this.world);
  }

  get over(): boolean {
    return this.state.world.result !== null;
  }

  get round(): number {
    return this.state.world.round;
  }

  get turn(): Side | null {
    return this.over ? null : this.state.world.turn.side;
  }

  /** The figure whose move is due. Any other of its side that has not moved may go instead. */
  next(): number {
    return this.state.world.turn.order[this.due];
  }

  /** What the figure's own mind would do now. Asking moves the mind's plans on, so ask only to act. */
  decide(id: number): Command {
    const figure = this.world.figures[id];
    const command = this.thinking.mindOf(figure).decide();
    // A mind acts on belief, so it may try what proves impossible: a door with someone unseen in it.
    return command === DONE ||
      isTakenOnTrust(figure, command) ||
      refusalOf(this.world, figure, command) === null
      ? command
      : DONE;
  }

  /** Every command that a figure may give now. Its walks are of one step. */
  options(id: number): Command[] {
    return this.over ? [] : optionsOf(this.world, this.world.figures[id]);
  }

  /** `byMind` takes a walk on trust, since the walk itself stops at whatever is wrong with its path. */
  refusal(id: number, command: Command, byMind = false): Refusal {
    const figure: Figure | undefined = this.world.figures[id];
    if (this.over) return 'The run is over.';
    if (!figure) return 'There is no such figure.';
    return refusalOf(this.world, figure, byMind && isTakenOnTrust(figure, command) ? DONE : command);
  }

  perform(id: number, command: Command, byMind = false): void {
    const refusal = this.refusal(id, command, byMind);
    if (refusal !== null) throw new Refused(refusal);
    this.apply(this.world.figures[id], command);
  }

  rule(ruling: Ruling): void {
    const { world, state } = this;
    const refusal = this.over ? 'The run is over.' : rulingRefusal(world, ruling);
    if (refusal !== null) throw new Refused(refusal);
    makeRuling(world, ruling);
    if (ruling.type === 'add') {
      state.newcomers = [...state.newcomers, { group: ruling.group, profile: ruling.profile }];
      this.thinking.welcome(world.figures[world.figures.length - 1]);
    }
    this.moveOn();
  }

  /** Lets the mind of the figure that is due give one command. */
  step(): Command {
    const id = this.next();
    const command = this.decide(id);
    this.apply(this.world.figures[id], command);
    return command;
  }

  /** Ends the run where it stands. */
  callOff(): void {
    if (!this.over) this.endsIf(true);
  }

  playOut(): Outcome {
    while (!this.over) this.step();
    return this.outcome();
  }

  outcome(): Outcome {
    return outcomeOf(this.world);
  }

  /** All the events so far that this point of view is allowed. */
  events(pointOfView: PointOfView): readonly GameEvent[] {
    return this.told[pointOfView];
  }

  get told(): Record<PointOfView, readonly GameEvent[]> {
    return this.chronicle?.events ?? UNTOLD;
  }

  knowledgeOf(figure: Figure): Knowledge {
    return this.thinking.knowledgeOf(figure);
  }

  frame(): Frame {
    return frameOf(this.world, (figure) => this.knowledgeOf(figure));
  }

  view(pointOfView: PointOfView): View {
    return viewIn(this.world.atlas, this.frame(), pointOfView);
  }

  private apply(figure: Figure, command: Command): void {
    carryOut(this.world, figure, command);
    if (!figure.mayMove) this.moveOn();
  }

  /** False if nobody is left to move in this half. */
  private findDue(): boolean {
    const { figures, state } = this.world;
    const { order } = state.turn;
    while (this.due < order.length && !figures[order[this.due]].mayMove) this.due++;
    return this.due < order.length;
  }

  /** Finds whose move is due, after a move has ended or the world has been changed by hand. */
  private moveOn(): void {
    const { world } = this;
    if (!this.endsIf(this.timekeeper.isDecided(world)) && (!this.findDue() || world.state.upset !== null)) {
      endHalf(world);
      this.nextHalf();
    }
    this.chronicle?.endCommand();
  }

  private endsIf(over: boolean, timeCalled = false): boolean {
    if (!over) return false;
    const result = resultNow(this.world, timeCalled);
    this.state.world.result = result;
    this.chronicle?.close(result);
    return true;
  }

  /** Only a run that was resumed from half time has to be told to. */
  nextHalf(): void {
    const { world } = this;
    while (!this.endsIf(this.timekeeper.isDecided(world))) {
      this.timekeeper.atHalfTime?.(this);
      if (isBetweenRounds(world) && world.round > 0) {
        noteHeadway(world);
        if (
          this.endsIf(this.timekeeper.isSpent(world)) ||
          this.endsIf(world.round >= world.rules.maxRounds, true)
        )
          return;
      }
      const movers = beginHalf(world);
      if (movers.length > 0) {
        world.state.turn.order = this.thinking.nearestFirst(movers);
        this.due = 0;
        return;
      }
      endHalf(world);
    }
  }
}

function isTakenOnTrust({ move }: Figure, { type }: Command): boolean {
  return move.blows === 0 && (type === 'walk' || type === 'end' || type === 'gait');
}
