import { Encounter, type Onlooker, type State } from '../encounter/encounter.ts';
import type { Figure } from '../encounter/figure.ts';
import type { Newcomer } from '../encounter/world.ts';
import type { Command } from '../knowledge/commands.ts';
import type { Frame } from '../knowledge/frame.ts';
import { POINTS_OF_VIEW, type PointOfView } from '../knowledge/view.ts';
import { type Setup, setUp } from '../scenario/setup.ts';
import { isEmpty } from './differences.ts';
import { Framer } from './framer.ts';
import { framesOf, momentOf, type StoredMoment, toldThrough } from './moments.ts';
import { RealDice } from './real-dice.ts';
import type { Act, Step, TableRuling, Typed } from './steps.ts';
import type { Terms } from './terms.ts';
import { toldSince } from './told-since.ts';

/** The figure that a ruling adds, with its numbers filled in. */
export function newcomerOf(
  { scenario }: Terms,
  { board }: Setup,
  ruling: TableRuling & { type: 'add' },
): Newcomer {
  const figures = [{ ...ruling.figure, count: 1 }];
  const alone = setUp({ ...scenario, groups: [{ name: '', side: 'foes', figures }] }, board);
  return {
    group: ruling.group,
    profile: { ...alone.groups[0].members[0], start: board.cellAt(ruling.figure.at) },
  };
}

/** An encounter that takes acts, whoever they come from, and records the step under way. */
export class Match {
  acts: Act[] = [];
  private moments: StoredMoment[] = [];
  private readonly framer: Framer | null;
  private readonly counts: Record<PointOfView, number>;

  /** One that is not `shown` keeps no moments, since nobody will see them. */
  static start(
    terms: Terms,
    setup: Setup,
    typed: readonly Typed[],
    shown = true,
    timekeeper?: Onlooker,
  ): Match {
    const dice = new RealDice(terms.seed, typed);
    const sacks = terms.loot.map((at) => setup.board.cellAt(at));
    const match = new Match(
      terms,
      Encounter.start(setup, dice, { watched: true, sacks, timekeeper }),
      dice,
      null,
      shown,
    );
    for (const pointOfView of POINTS_OF_VIEW) match.counts[pointOfView] = 0;
    match.noteMoment();
    return match;
  }

  /** Goes on from the state in which some steps left a game. With no steps, it is not shown. */
  static resume(terms: Terms, setup: Setup, state: State, steps: readonly Step[]): Match {
    const dice = new RealDice(terms.seed, []);
    const moments = steps.flatMap((step) => step.moments);
    const encounter = Encounter.resume(setup, dice, state, toldThrough(moments));
    return new Match(terms, encounter, dice, framesOf(moments).at(-1) ?? null, steps.length > 0);
  }

  private constructor(
    readonly terms: Terms,
    readonly encounter: Encounter,
    private readonly dice: RealDice,
    /** The last that was recorded. */
    frame: Frame | null,
    shown: boolean,
  ) {
    this.framer = shown ? new Framer(encounter, frame) : null;
    const [referee, party, foes] = POINTS_OF_VIEW.map((pointOfView) => encounter.events(pointOfView).length);
    this.counts = { referee, party, foes };
  }

  /** A match to try things on, which nobody is shown. */
  fork(): Match {
    const dice = new RealDice(this.terms.seed, []);
    return new Match(this.terms, this.encounter.fork(dice), dice, null, false);
  }

  get setup(): Setup {
    return this.encounter.setup;
  }

  get figures(): readonly Figure[] {
    return this.encounter.world.figures;
  }

  /** Those who have yet to finish their move in this half, the one that is due first. */
  get movers(): Figure[] {
    if (this.encounter.over) return [];
    return this.encounter.state.world.turn.order
      .map((id) => this.figures[id])
      .filter(({ mayMove }) => mayMove);
  }

  /** Tells one half of a round from the next. */
  get half(): string {
    return `${this.encounter.round} ${this.encounter.turn}`;
  }

  beginStep(typed: readonly Typed[]): void {
    this.acts = [];
    this.moments = [];
    this.dice.beginStep(typed);
  }

  endStep(): Step {
    this.noteMoment();
    const { typed, throws } = this.dice;
    return { acts: this.acts, typed, throws, moments: this.moments };
  }

  refusal(id: number, order: Command): string | null {
    return this.encounter.refusal(id, order);
  }

  /** Gives a person's order. It throws `Refused`, with nothing changed, if the rules do not allow it. */
  give(id: number, order: Command): void {
    this.encounter.perform(id, order);
    this.note({ figure: id, order });
  }

  rule(ruling: TableRuling): void {
    this.encounter.rule(
      ruling.type === 'add' ? { type: 'add', ...newcomerOf(this.terms, this.setup, ruling) } : ruling,
    );
    this.note({ ruling });
  }

  /** Lets a figure's own mind finish its move. */
  leaveToMind(id: number): void {
    const { encounter } = this;
    const { round, turn } = encounter;
    while (encounter.round === round && encounter.turn === turn && this.figures[id].mayMove) {
      const order = encounter.decide(id);
      encounter.perform(id, order, true);
      this.note({ figure: id, order, byMind: true });
    }
  }

  /** Lets the minds finish this half of the round. */
  leaveHalfToMinds(): void {
    const { encounter } = this;
    const { round, turn } = encounter;
    while (!encounter.over && encounter.round === round && encounter.turn === turn)
      this.leaveToMind(encounter.next());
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
      // Deciding rebuilds the mind's memory, for when the game goes on.
      if (this.encounter.refusal(act.figure, act.order, true) === null) this.encounter.decide(act.figure);
      this.encounter.perform(act.figure, act.order, true);
      this.note(act);
    }
  }

  private note(act: Act): void {
    this.acts.push(act);
    this.noteMoment(act);
  }

  /** What an act changes with no event is left for the next moment. With no act, all is brought up to date. */
  private noteMoment(act?: Act): void {
    const { framer } = this;
    if (!framer) return;
    const told = toldSince(this.encounter, this.counts);
    if (act && 'order' in act) framer.noteCommand(this.figures[act.figure], act.order, told.referee);
    else framer.noteAnything();
    if (act && told.referee.length === 0) return;
    const changes = framer.changes();
    if (told.referee.length > 0 || !isEmpty(changes)) this.moments.push(momentOf(told, changes));
  }
}
