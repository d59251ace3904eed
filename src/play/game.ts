import { type Encounter, Refused } from '../encounter/encounter.ts';
import type { Outcome } from '../encounter/outcome.ts';
import { wasRemoved } from '../encounter/rulings.ts';
import { type Setup, setUp } from '../scenario/setup.ts';
import { Match, replayed } from './match.ts';
import { type Throw, withAnswer } from './real-dice.ts';
import type { Act, Step, Typed } from './record.ts';
import type { Terms } from './terms.ts';

/** What a person does at one stroke. */
export type Play = (match: Match) => void;

/** Gives acts again after something before them has changed. Minds think again, and what is now illegal is dropped. */
function improvise(match: Match, acts: readonly Act[]): void {
  const { half } = match;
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

/** A game is its terms and its steps. Going back plays it again from the start, so nothing is left over. */
export class Game {
  readonly setup: Setup;
  match: Match;
  steps: readonly Step[] = [];
  /** What each undo took back, the latest last. */
  private undone: (readonly Step[])[] = [];
  private earlier: (readonly Step[])[] = [];

  /** It throws `Refused` if the steps are not a legal game. */
  constructor(
    readonly terms: Terms,
    steps?: readonly Step[],
    setup: Setup = setUp(terms.scenario),
  ) {
    this.setup = setup;
    this.match = steps ? this.rebuild(steps) : this.start([]);
  }

  get encounter(): Encounter {
    return this.match.encounter;
  }

  /** A solo player lives with her dice and her fog. */
  get canUndo(): boolean {
    return this.terms.seat === 'table' && (this.steps.length > 1 || this.earlier.length > 0);
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** What the latest step rolled. */
  get throws(): readonly Throw[] {
    return this.match.dice.throws;
  }

  /** Makes one step of a play, and of the other side's answer in a solo game. If it throws, nothing has changed. */
  play(play: Play, typed: readonly Typed[] = []): void {
    this.revise(() => this.extend(play, typed));
  }

  /** What a play would roll. The game is left as it was. */
  rehearse(play: Play, typed: readonly Typed[]): readonly Throw[] {
    const { steps } = this;
    try {
      this.extend(play, typed);
      return this.throws;
    } finally {
      this.match = this.rebuild(steps);
    }
  }

  undo(): void {
    if (!this.canUndo) return;
    this.undone.push(this.steps);
    this.match = this.rebuild(this.earlier.pop() ?? this.steps.slice(0, -1));
  }

  redo(): void {
    const steps = this.undone.pop();
    if (!steps) return;
    this.earlier.push(this.steps);
    this.match = this.rebuild(steps);
  }

  /** Plays the latest step again with real dice in place of one of its throws. */
  retype(thrown: Throw, faces: readonly number[]): void {
    const last = this.steps[this.steps.length - 1];
    const typed = withAnswer(last.typed, thrown, faces);
    this.revise(() => {
      if (this.steps.length === 1) this.match = this.start(typed);
      else {
        this.match = this.rebuild(this.steps.slice(0, -1));
        this.extend((match) => improvise(match, last.acts), typed);
      }
    });
  }

  /** Whether a figure's mind moved it in the latest step. */
  canOverrule(id: number): boolean {
    const { acts } = this.steps[this.steps.length - 1];
    return (
      this.terms.seat === 'table' && acts.some((act) => 'order' in act && act.byMind && act.figure === id)
    );
  }

  /** Takes back one figure's part in the latest step, so that it is still to move. The rest move again. */
  overrule(id: number): void {
    if (!this.canOverrule(id)) throw new Refused('Only a move that the AI has just made can be overruled.');
    const { acts, typed } = this.steps[this.steps.length - 1];
    const others = acts.filter((act) => !('order' in act && act.figure === id));
    this.revise(() => {
      this.match = this.rebuild(this.steps.slice(0, -1));
      this.extend((match) => improvise(match, others), typed);
    });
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

  private revise(change: () => void): void {
    const { steps } = this;
    try {
      change();
    } catch (cause) {
      this.match = this.rebuild(steps);
      throw cause;
    }
    if (this.steps === steps || this.terms.seat !== 'table') return;
    this.earlier.push(steps);
    this.undone = [];
  }

  private extend(play: Play, typed: readonly Typed[]): void {
    const { match } = this;
    match.beginStep(typed);
    play(match);
    match.answer();
    if (match.acts.length > 0) this.steps = [...this.steps, { acts: match.acts, typed }];
    else this.match = this.rebuild(this.steps);
  }

  private start(typed: readonly Typed[]): Match {
    const match = new Match(this.terms, this.setup, typed);
    match.answer();
    this.steps = [{ acts: match.acts, typed }];
    return match;
  }

  private rebuild(steps: readonly Step[]): Match {
    const [match] = [...replayed(this.terms, this.setup, steps)];
    this.steps = steps;
    return match;
  }
}
