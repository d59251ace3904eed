import { copyState, type Encounter, Refused, type State } from '../encounter/encounter.ts';
import { BY_THE_RULES } from '../encounter/ending.ts';
import type { Draws } from '../encounter/state/draws.ts';
import type { WorldState } from '../encounter/state/world-state.ts';
import type { Command } from '../knowledge/commands.ts';
import { Match } from '../record/match.ts';
import type { Save } from '../record/save.ts';
import { isSameWorld } from '../record/snapshot.ts';
import type { Act, Stroke } from '../record/steps.ts';
import { type Terms, termsOf } from '../record/terms.ts';
import type { Side } from '../rules/terms.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Setup } from '../scenario/setup.ts';
import { choiceWords, diceWords } from './beat-words.ts';
import { type Position, positionOf } from './position.ts';

/** All that is needed to play a run or a game again, as plain data. */
export interface Script {
  readonly terms: Terms;
  /** What was ordered and typed, and where it led. Without it, the minds play the whole run. */
  readonly played?: { readonly strokes: readonly Stroke[]; readonly world: WorldState };
}

function withoutPicture(scenario: Scenario): Scenario {
  return { ...scenario, map: { ...scenario.map, picture: undefined } };
}

export function scriptOfRun(scenario: Scenario, seed: string): Script {
  return { terms: { scenario: withoutPicture(scenario), seed, seat: 'table', loot: [], challenge: null } };
}

export function scriptOfGame(save: Save): Script {
  return {
    terms: { ...termsOf(save), scenario: withoutPicture(save.scenario) },
    played: { strokes: save.steps.map(({ acts, typed }) => ({ acts, typed })), world: save.snapshot.world },
  };
}

/** Something that can move the chance. Whatever else the minds do follows from what came before. */
export interface Beat {
  /** A mind chooses freely only where it guesses. */
  readonly by: 'die' | 'choice';
  /** "Dwarf's 4 at the door" */
  readonly words: string;
  /** Whether a player or the GM made the choice. */
  readonly byHand: boolean;
  /** How many of the referee's events had happened once it was carried out. */
  readonly told: number;
  readonly position: Position;
}

/** The end of one side's half of a round. The first is the start, before any die is rolled. */
export interface Half {
  readonly round: number;
  readonly side: Side | null;
  readonly told: number;
  readonly position: Position;
  /** Empty unless they were asked for. */
  readonly beats: readonly Beat[];
}

export interface Tracing {
  readonly script: Script;
  /** The halves whose beats are wanted, by their place in the course. */
  readonly closely?: readonly number[];
}

function drawn(owners: readonly Draws[]): number {
  let dice = 0;
  for (const draws of owners) for (const tally of draws) dice += tally.drawn;
  return dice;
}

function rolledIn({ world: { figures, groups, draws } }: State): number {
  return drawn([draws.party, draws.foes, ...[...figures, ...groups].map((owner) => owner.draws)]);
}

function toldIn(encounter: Encounter): number {
  return encounter.events('referee').length;
}

/** Follows a run as it is played, and keeps the positions. */
class Tracer {
  readonly halves: Half[];
  private beats: Beat[] = [];
  /** The dice and the events that have been accounted for. */
  private rolled = 0;
  private told = 0;

  constructor(
    sacks: readonly number[],
    private readonly closely: readonly number[],
  ) {
    this.halves = [{ round: 0, side: null, told: 0, position: { when: 'start', sacks }, beats: [] }];
  }

  private get isClose(): boolean {
    return this.closely.includes(this.halves.length);
  }

  atHalfTime(encounter: Encounter): void {
    const position: Position = { when: 'half-time', state: copyState(encounter.state) };
    this.noteDice(encounter, position);
    if (encounter.round > 0) this.endHalf(encounter, position);
  }

  endHalf(encounter: Encounter, position: Position): void {
    const { round, turn } = encounter.state.world;
    this.halves.push({ round, side: turn.side, told: toldIn(encounter), position, beats: this.beats });
    this.beats = [];
  }

  noteDice(encounter: Encounter, position?: Position): void {
    if (this.closely.length === 0) return;
    const rolled = rolledIn(encounter.state);
    if (this.isClose && rolled > this.rolled) {
      this.beats.push({
        by: 'die',
        words: diceWords(encounter.events('referee').slice(this.told)),
        byHand: false,
        told: toldIn(encounter),
        position: position ?? positionOf(encounter),
      });
    }
    this.rolled = rolled;
    this.told = toldIn(encounter);
  }

  /** With no `order`, the figure's mind gives one. */
  command(encounter: Encounter, figure: number, given?: Command, byHand = false): void {
    const { whims } = encounter.state.notes[figure];
    const guessed = drawn([whims]);
    const own = byHand ? given : encounter.decide(figure);
    const order = (given ?? own) as Command;
    if (this.isClose && (byHand || drawn([whims]) > guessed)) {
      this.beats.push({
        by: 'choice',
        words: choiceWords(encounter.world, figure, order, byHand),
        byHand,
        told: this.told + 1,
        position: { when: 'choice', state: copyState(encounter.state), figure, order },
      });
    }
    encounter.perform(figure, order, !byHand);
    this.noteDice(encounter);
  }

  repeat(match: Match, act: Act): void {
    const { encounter } = match;
    if ('order' in act) {
      const refusal = encounter.refusal(act.figure, act.order, act.byMind);
      if (refusal !== null) throw new Refused(refusal);
      this.command(encounter, act.figure, act.order, !act.byMind);
      return;
    }
    match.rule(act.ruling);
    if (this.isClose) {
      const [words, told] = ['A change by hand', toldIn(encounter)];
      this.beats.push({ by: 'choice', words, byHand: true, told, position: positionOf(encounter) });
    }
    this.noteDice(encounter);
  }
}

const OTHER_RULES = 'This game was played under other rules, so its chances cannot be worked out.';

/** Plays a script again, and gives the start and the end of each half. It throws if today's rules lead elsewhere. */
export function traceCourse(setup: Setup, { script: { terms, played }, closely = [] }: Tracing): Half[] {
  const sacks = terms.loot.map((at) => setup.board.cellAt(at));
  const tracer = new Tracer(sacks, closely);
  const onlooker = { ...BY_THE_RULES, atHalfTime: (encounter: Encounter) => tracer.atHalfTime(encounter) };
  const match = Match.start(terms, setup, played?.strokes[0].typed ?? [], false, onlooker);
  const { encounter } = match;
  tracer.noteDice(encounter);
  try {
    for (const [i, { acts, typed }] of played?.strokes.entries() ?? []) {
      if (i > 0) match.beginStep(typed);
      for (const act of acts) tracer.repeat(match, act);
    }
  } catch (cause) {
    throw cause instanceof Refused ? new Error(OTHER_RULES) : cause;
  }
  if (played && !isSameWorld(encounter.state.world, played.world)) throw new Error(OTHER_RULES);
  while (!played && !encounter.over) {
    // The dice list each roll of a step, and look back through that list.
    match.beginStep([]);
    tracer.command(encounter, encounter.next());
  }
  const { halves } = tracer;
  if (!encounter.over || encounter.round === 0) return halves;
  // A run that is called as a round ends has had its last half time already.
  const turns = encounter.events('referee').filter(({ type }) => type === 'turn').length;
  if (halves.length <= turns) tracer.endHalf(encounter, positionOf(encounter));
  else halves[turns] = { ...halves[turns], told: toldIn(encounter), position: positionOf(encounter) };
  return halves;
}
