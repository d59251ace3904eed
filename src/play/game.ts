import { copyState, type Encounter, Refused, type State } from '../encounter/encounter.ts';
import { type Outcome, wasRemoved } from '../encounter/outcome.ts';
import { Match } from '../record/match.ts';
import { withAnswer } from '../record/real-dice.ts';
import { recall } from '../record/recall.ts';
import { type Resumption, SAVE_FORMAT, type Save, standingOf } from '../record/save.ts';
import { snapshotOf } from '../record/snapshot.ts';
import type { Act, Step, Stroke, Throw, Typed } from '../record/steps.ts';
import { type Terms, termsOf } from '../record/terms.ts';
import { RULES_EDITION } from '../rules/edition.ts';
import { type Setup, setUp } from '../scenario/setup.ts';

/** What a person does at one stroke. */
export type Play = (match: Match) => void;

/** Gives acts again after something before them has changed. Minds think again, and what is now illegal is dropped. */
function improvise(match: Match, acts: readonly Act[], half = match.half): void {
  for (const act of acts) {
    if (match.half !== half) return;
    try {
      if ('order' in act && act.byMind) match.leaveToMind(act.figure);
      else match.repeat(act);
    } catch (cause) {
      if (!(cause instanceof Refused)) throw cause;
    }
  }
}

/** A game is its terms and its steps. It keeps the state after each, so going back plays nothing again. */
export class Game {
  /** What each undo took back, the latest last. */
  private undone: (readonly Step[])[] = [];
  private earlier: (readonly Step[])[] = [];

  static begin(terms: Terms, setup: Setup = setUp(terms.scenario)): Game {
    const match = Match.start(terms, setup, []);
    const game = new Game(terms, setup, match, [], new Map(), null, RULES_EDITION);
    game.finishStep();
    return game;
  }

  /** A save stands where it was left, whatever the rules are now. It throws an `InputError` if it is damaged. */
  static open(save: Save): Game {
    const { steps, snapshot, edition } = save;
    const { setup, state } = standingOf(save);
    const terms = termsOf(save);
    const recalled = recall(save, setup);
    const last = steps[steps.length - 1];
    const states = recalled ?? new Map([[last, state]]);
    const match = Match.resume(terms, setup, states.get(last) ?? state, steps);
    const resumed = recalled ? save.resumed : { steps: steps.length, snapshot };
    return new Game(terms, setup, match, steps, states, resumed, edition);
  }

  private constructor(
    readonly terms: Terms,
    readonly setup: Setup,
    public match: Match,
    public steps: readonly Step[],
    private readonly states: Map<Step, State>,
    private readonly resumed: Resumption | null,
    private edition: number,
  ) {}

  get encounter(): Encounter {
    return this.match.encounter;
  }

  /** It was last played under other rules, and goes on under today's. */
  get rulesHaveChanged(): boolean {
    return this.edition !== RULES_EDITION && !this.encounter.over;
  }

  /** A solo player lives with her dice and her fog. */
  get canUndo(): boolean {
    return (
      this.terms.seat === 'table' && (this.canRewindTo(this.steps.length - 1) || this.earlier.length > 0)
    );
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** What redo would do again, as far as it only adds to the game as it stands. */
  get ahead(): Stroke[] {
    const strokes: Stroke[] = [];
    let before = this.steps;
    for (const steps of this.undone.toReversed()) {
      if (steps.at(-2) !== before.at(-1)) break;
      const { acts, typed } = steps[steps.length - 1];
      strokes.push({ acts, typed });
      before = steps;
    }
    return strokes;
  }

  /** What the latest step rolled. */
  get throws(): readonly Throw[] {
    return this.steps[this.steps.length - 1].throws;
  }

  /** A game of its own, as this one stood after so many steps. */
  copy(steps = this.steps.length): Game {
    const { terms, setup, match, resumed, edition } = this;
    const game = new Game(terms, setup, match, this.steps, new Map(this.states), resumed, edition);
    game.rewindTo(steps);
    return game;
  }

  save(): Save {
    const { edition, terms, steps, resumed } = this;
    const { over, round, state } = this.encounter;
    const snapshot = snapshotOf(state);
    return { hotfootGame: SAVE_FORMAT, edition, over, round, ...termsOf(terms), steps, snapshot, resumed };
  }

  /** A game of its own, as this one stood before a step. Null if that was played under earlier rules. */
  before(step: number): Game | null {
    return this.canRewindTo(step) ? this.copy(step) : null;
  }

  /** Makes one step of a play, and of the other side's answer in a solo game. If it throws, nothing has changed. */
  play(play: Play, typed: readonly Typed[] = []): void {
    this.revise(() => this.extend(play, typed));
  }

  /** What a play would roll. The game is left as it was. */
  rehearse(play: Play, typed: readonly Typed[]): readonly Throw[] {
    const match = this.match.fork();
    match.beginStep(typed);
    play(match);
    match.answer();
    return match.endStep().throws;
  }

  undo(): void {
    if (!this.canUndo) return;
    this.undone.push(this.steps);
    this.restore(this.earlier.pop() ?? this.steps.slice(0, -1));
  }

  redo(): void {
    const steps = this.undone.pop();
    if (!steps) return;
    this.earlier.push(this.steps);
    this.restore(steps);
  }

  /** Gives a game that has just been opened what lay `ahead` of it, as far as the rules still allow. */
  foresee(strokes: readonly Stroke[]): void {
    const { length } = this.steps;
    try {
      for (const { acts, typed } of strokes) {
        this.play((match) => {
          for (const act of acts) match.repeat(act);
        }, typed);
      }
    } catch (cause) {
      if (!(cause instanceof Refused)) throw cause;
    }
    for (let step = this.steps.length; step > length; step--) this.undo();
  }

  /** Plays the latest step again with real dice in place of one of its throws. */
  retype(thrown: Throw, faces: readonly number[]): void {
    const { steps } = this;
    const last = steps[steps.length - 1];
    const typed = withAnswer(last.typed, thrown, faces);
    this.revise(() => {
      if (steps.length > 1 || this.resumed) {
        this.rewindTo(steps.length - 1);
        this.extend((match) => improvise(match, last.acts), typed);
      } else {
        this.match = Match.start(this.terms, this.setup, typed);
        this.steps = [];
        this.finishStep();
      }
    });
  }

  /** Whether a figure's last move was its mind's. */
  canOverrule(id: number): boolean {
    const step = this.lastStepOf(id);
    return (
      this.terms.seat === 'table' &&
      this.canRewindTo(step) &&
      this.steps[step].acts.some((act) => 'order' in act && act.byMind && act.figure === id)
    );
  }

  /**
   * Takes back a figure's last move, so that it is still to make it. The rest of that half is played
   * again. Any later steps rested on it and are taken back too; it gives their number.
   */
  overrule(id: number): number {
    if (!this.canOverrule(id)) throw new Refused('Only a move that the AI has made can be overruled.');
    const { steps } = this;
    const halfBefore = (step: number): string => {
      const { round, turn } = (this.states.get(steps[step - 1]) as State).world;
      return `${round} ${turn.side}`;
    };
    const half = halfBefore(this.lastStepOf(id));
    const first = steps.findIndex((_, step) => this.canRewindTo(step) && halfBefore(step) === half);
    const ofHalf = steps.slice(first).filter((_, i) => halfBefore(first + i) === half);
    this.revise(() => {
      this.rewindTo(first);
      for (const { acts, typed } of ofHalf) {
        const others = acts.filter((act) => !('order' in act && act.figure === id));
        this.extend((match) => improvise(match, others, half), typed);
      }
    });
    return steps.length - first - ofHalf.length;
  }

  /** The outcome and the cast, with the figures that the GM added and without those that she removed. */
  aftermath(): { setup: Setup; outcome: Outcome } {
    const { world } = this.encounter;
    const outcome = this.encounter.outcome();
    const groups = world.groups.map(({ orders, members }) => ({
      ...orders,
      members: members.filter((member) => !wasRemoved(member)).map((member) => member.profile),
    }));
    const figures = outcome.figures.filter((_, id) => !wasRemoved(world.figures[id]));
    return { setup: { ...this.setup, groups }, outcome: { ...outcome, figures } };
  }

  private lastStepOf(id: number): number {
    return this.steps.findLastIndex(({ acts }) => acts.some((act) => 'order' in act && act.figure === id));
  }

  /** Whether it has the state from before a step. */
  private canRewindTo(step: number): boolean {
    return this.states.has(this.steps[step - 1]);
  }

  private rewindTo(step: number): void {
    if (!this.canRewindTo(step))
      throw new Refused('That was played under earlier rules, and cannot be taken back.');
    this.restore(this.steps.slice(0, step));
  }

  private restore(steps: readonly Step[]): void {
    this.match = Match.resume(
      this.terms,
      this.setup,
      this.states.get(steps[steps.length - 1]) as State,
      steps,
    );
    this.steps = steps;
  }

  private revise(change: () => void): void {
    const { steps } = this;
    try {
      change();
    } catch (cause) {
      this.restore(steps);
      throw cause;
    }
    if (this.steps === steps) return;
    this.edition = RULES_EDITION;
    if (this.terms.seat !== 'table') return;
    this.earlier.push(steps);
    this.undone = [];
  }

  private extend(play: Play, typed: readonly Typed[]): void {
    this.match.beginStep(typed);
    play(this.match);
    if (this.match.acts.length > 0) this.finishStep();
  }

  private finishStep(): void {
    this.match.answer();
    const step = this.match.endStep();
    this.states.set(step, copyState(this.encounter.state));
    this.steps = [...this.steps, step];
  }
}
