import {
  hasSignSince,
  poseOf,
  pursuersOf,
  type Scenery,
  sceneryOf,
  signsOf,
  surveyOf,
  wearsBadges,
} from '../encounter/account/framing.ts';
import type { Encounter } from '../encounter/encounter.ts';
import type { Figure } from '../encounter/figure.ts';
import type { Command } from '../knowledge/commands.ts';
import type { GameEvent } from '../knowledge/events.ts';
import type { Frame, Hunch, Pose, SideFrame } from '../knowledge/frame.ts';
import { hunchesOf, type Musing, musingOf } from '../knowledge/hunches.ts';
import { isSame } from '../knowledge/sameness.ts';
import { otherSide, type Side } from '../rules/terms.ts';
import { differences, type Fields, isEmpty, poseDifferences } from './differences.ts';
import { Touched } from './touched.ts';

/** Follows a run's frame from moment to moment, and looks again only at what the commands between have touched. */
export class Framer {
  private touched = new Touched(true);
  /** Of the last frame. */
  private tick = -1;
  private scenery: Scenery | undefined;
  private readonly poses: Pose[] = [];
  private hunches: Hunch[] | undefined;
  private pursuers: Figure[] = [];
  /** By the figure's number. */
  private readonly musings: Musing[] = [];
  /** Someone was off guard, and on noticing a mover would take a look at all its allies. */
  private anyUnwary = false;

  /** With no frame before, the first changes are a whole one. */
  constructor(
    private readonly encounter: Encounter,
    before: Frame | null,
  ) {
    if (!before) return;
    const { figures, hunches, ...scenery } = before;
    this.scenery = scenery;
    this.poses = Object.values(figures);
    this.hunches = hunches;
  }

  noteAnything(): void {
    this.touched.anything = true;
  }

  noteCommand(figure: Figure, command: Command, events: readonly GameEvent[]): void {
    if (this.anyUnwary && command.type !== 'gait') this.noteAnything();
    else this.touched.note(this.encounter.world, figure, command, events);
  }

  /** What differs from the frame as it last gave it. */
  changes(): Fields {
    const { world } = this.encounter;
    const changes: Fields = {};
    const { quarry } = this.redraw(changes);
    if (this.touched.anything) this.anyUnwary = world.anyone(({ unwary }) => unwary);
    this.repose(quarry, changes);
    this.rethink(quarry, changes);
    this.touched = new Touched(false);
    this.tick = world.state.tick;
    return changes;
  }

  private redraw(changes: Fields): Scenery {
    const { scenery, touched } = this;
    const { world } = this.encounter;
    if (!scenery || touched.anything || touched.scenery) {
      this.scenery = sceneryOf(world, scenery);
      Object.assign(changes, differences(scenery ?? {}, this.scenery));
      return this.scenery;
    }
    for (const { side, walking, sensing } of [touched.party, touched.foes]) {
      const hears = touched.noise && sensing && hasSignSince(world, side, this.tick);
      if (!hears && !walking) continue;
      const known: Partial<SideFrame> = walking ? surveyOf(world, side, scenery[side]) : {};
      if (hears) known.signs = signsOf(world, side);
      const learnt = differences(scenery[side], known);
      if (isEmpty(learnt)) continue;
      changes[side] = learnt;
      scenery[side] = { ...scenery[side], ...known };
    }
    return scenery;
  }

  private toRepose(): readonly Figure[] {
    const { anything, movers, party, foes } = this.touched;
    const { world } = this.encounter;
    const { figures, inPlay } = world;
    if (anything) return figures;
    const some = movers.slice();
    for (const { side, walking, sensing, sighting } of [party, foes]) {
      // Short of sight, news of the enemy shows only in a badge.
      if (sensing || sighting)
        for (const figure of inPlay[side])
          if (sighting || !wearsBadges(world, figure, this.poses[figure.id])) some.push(figure);
      if (walking) for (const bystander of inPlay.neutral) some.push(bystander);
    }
    return some;
  }

  private repose(quarry: Side, changes: Fields): void {
    let figures: Record<number, Partial<Pose>> | undefined;
    for (const figure of this.toRepose()) {
      const old = this.poses[figure.id];
      const pose = poseOf(this.encounter.world, figure, quarry);
      const changed = old ? poseDifferences(old, pose) : pose;
      if (isEmpty(changed)) continue;
      this.poses[figure.id] = pose;
      figures ??= {};
      figures[figure.id] = changed;
    }
    if (figures) changes.figures = figures;
  }

  /** Those of the pursuers who may have had a new thought. */
  private toRethink(side: Side): readonly Figure[] {
    const { anything, movers } = this.touched;
    const { walking, sensing } = this.touched.of(side);
    if (anything || sensing) return this.pursuers;
    // What one adds to its group's chart opens other ways to them all, and one who sees a breach tells them with no event.
    const shared =
      walking &&
      (this.encounter.world.state.breached.length > 0 || movers.some(({ group }) => group.chart !== null));
    return shared ? this.pursuers : movers.filter((mover) => this.pursuers.includes(mover));
  }

  private rethink(quarry: Side, changes: Fields): void {
    const { encounter, musings } = this;
    const { anything, scenery } = this.touched;
    const pursuers = anything || scenery ? pursuersOf(encounter.world, quarry) : this.pursuers;
    let anyNew = anything || pursuers.length !== this.pursuers.length;
    this.pursuers = pursuers;
    for (const figure of this.toRethink(otherSide(quarry))) {
      const { id } = figure;
      const musing = musingOf(encounter.knowledgeOf(figure), figure.group.chart ? undefined : musings[id]);
      anyNew ||= musing !== musings[id];
      musings[id] = musing;
    }
    if (!anyNew) return;
    const hunches = hunchesOf(pursuers.map(({ id }) => musings[id]));
    if (!isSame(this.hunches, hunches)) changes.hunches = hunches;
    this.hunches = hunches;
  }
}
