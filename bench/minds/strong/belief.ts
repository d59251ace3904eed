import { type Cell, NOWHERE } from '../../../src/board/layout.ts';
import { type Dice, seededDice } from '../../../src/dice/dice.ts';
import { Encounter } from '../../../src/encounter/encounter.ts';
import { startingFigure } from '../../../src/encounter/state/figure-state.ts';
import type { Command } from '../../../src/knowledge/commands.ts';
import type { Setup } from '../../../src/scenario/setup.ts';
import { cellsAround, drawFrom, isRoom, misfit, reconcile } from './imagining.ts';
import type { Senses } from './senses.ts';

const WORLDS = 32;
/** How many times each world plays the enemy's half, to keep the one that fits best. */
const TRIES = 3;
/** How many cells round its first clue an enemy that it has never seen may be in. */
const HAUNT = 40;

/**
 * Some worlds that agree with what one side has sensed. In each, an imagined enemy plays by its own minds and dice, and
 * is put right whenever the side learns better. It knows the enemy's numbers, talents and orders, but not where they began.
 */
export class Belief {
  private worlds: Encounter[] = [];
  private hasSeen = false;
  private throws = 0;

  constructor(
    private readonly setup: Setup,
    private readonly seed: string,
  ) {}

  /** Dice that have not been used before, and are not the run's. */
  freshDice(): Dice {
    return seededDice(`imagined ${this.seed} ${this.throws++}`);
  }

  /** Its worlds, brought up to date. Fork them to play them. */
  update(senses: Senses): readonly Encounter[] {
    const firstSight = !this.hasSeen && senses.clues.size > 0;
    this.hasSeen ||= firstSight;
    if (this.worlds.length === 0 || firstSight)
      this.worlds = Array.from({ length: WORLDS }, () => this.conjure(senses));
    this.worlds = this.worlds.map((world) => {
      const guess = this.catchUp(world, senses);
      const metInError = !senses.group.engaged && guess.state.world.groups.some(({ engaged }) => engaged);
      return reconcile(metInError ? this.conjure(senses) : guess, senses, this.freshDice());
    });
    return this.worlds;
  }

  /** Does in each world what one of its figures really did, so that the enemy there may see and hear it. */
  follow(id: number, command: Command, points: number): void {
    for (const world of this.worlds) {
      if (world.refusal(id, command) !== null) continue;
      world.perform(id, command);
      if (command.type === 'gait') world.world.figures[id].move.points = points;
    }
  }

  private catchUp(world: Encounter, senses: Senses): Encounter {
    const isBehind = ({ over, turn, round }: Encounter): boolean =>
      !over && (round < senses.common.round || (round === senses.common.round && turn !== senses.side));
    if (!isBehind(world)) return world;
    const agreed = reconcile(world, senses, this.freshDice());
    const tries = Array.from({ length: TRIES }, () => {
      const guess = world.fork(this.freshDice());
      while (isBehind(guess)) guess.step();
      return { guess, misfit: misfit(guess, agreed, senses) };
    });
    return tries.reduce((best, each) => (each.misfit < best.misfit ? each : best)).guess;
  }

  /** A world in which the enemy has just been put down about the side's best clue, or anywhere if it has none. */
  private conjure(senses: Senses): Encounter {
    const { setup } = this;
    const dice = this.freshDice();
    const luck = dice.stream('imagining', 'starts');
    const ours = setup.groups.filter(({ side }) => side === senses.side);
    const { routes } = Encounter.start({ ...setup, groups: ours }, dice).world.figures[0];
    const taken = new Set(ours.flatMap(({ members }) => members.map(({ start }) => start)));
    const isFree = (cell: Cell): boolean =>
      !taken.has(cell) && isRoom(setup, setup.board.startingDoors(), cell);
    const seen = drawFrom([...senses.clues.values()], luck)?.sighting.cell;
    const clue = seen ?? senses.signs[0]?.place ?? senses.lastSeen;
    const [home] = taken;
    const haunt = cellsAround(
      routes,
      clue === NOWHERE ? home : clue,
      clue === NOWHERE ? Infinity : HAUNT,
      isFree,
    );
    const middle = seen ?? drawFrom(haunt, luck) ?? home;
    const groups = setup.groups.map((orders) => {
      if (orders.side === senses.side) return orders;
      const members = orders.members.map((profile) => {
        const start =
          drawFrom(cellsAround(routes, middle, 2 * orders.members.length, isFree), luck) ?? middle;
        taken.add(start);
        return { ...profile, start, post: NOWHERE };
      });
      return { ...orders, members };
    });
    const guess = Encounter.start({ ...setup, groups }, dice);
    // They have not seen the side where it began, unless it is there still.
    for (const { id, state, profile, orders } of guess.world.figures)
      if (!senses.own.has(id) && senses.common.round > 1)
        state.news = startingFigure(profile, orders, state.news.secrets).news;
    return reconcile(guess, senses, dice);
  }
}
