import { type Field, NO_WAY } from '../../../src/board/field.ts';
import { STRAIGHT } from '../../../src/board/steps.ts';
import type { Encounter } from '../../../src/encounter/encounter.ts';
import { Thinking } from '../../../src/encounter/thinking.ts';
import type { Aim, Command } from '../../../src/knowledge/commands.ts';
import type { Knowledge } from '../../../src/knowledge/knowledge.ts';
import { DONE, walkAlong } from '../../../src/minds/mind.ts';
import { pathAlong } from '../../../src/minds/pathing.ts';
import type { Gait, Stance } from '../../../src/rules/terms.ts';

/** Something for a figure to do in place of what its mind would. Whatever it leaves unsaid, the mind decides. */
export interface Ploy {
  readonly name: string;
  /** It lapses after this round, or when the figure's stance changes. */
  readonly until: number;
  readonly stance: Stance;
  readonly gait?: Gait;
  /** Where to go. With null, its mind decides this move. */
  readonly way?: (known: Knowledge) => Field | null;
  /** The enemy that it goes for. */
  readonly target?: number;
  readonly aim?: Aim;
  /** What to do there: the first of these that the rules allow. */
  readonly deeds?: (known: Knowledge) => readonly (Command | null)[];
}

/** By the figure's number. */
export type Ploys = readonly (Ploy | undefined)[];

/** Gives the opponent's next command, or its whole move. */
export type Rival = (encounter: Encounter) => void;

export const BY_ITS_MINDS: Rival = (encounter) => void encounter.step();

/** A move of more commands than this is getting nowhere. */
const MOST_COMMANDS = 10;

function hasSureCatch(known: Knowledge): boolean {
  const { self, routes } = known;
  return known.sightings.some(
    (seen) => known.isFresh(seen) && routes.beside(seen.cell).upTo(self.at, 99) <= self.halvesLeft,
  );
}

/** Plays one side of a run by its ploys, and by its minds where it has none. */
export class Hand {
  private readonly thinking: Thinking;
  private move = '';
  private commands = 0;

  constructor(
    readonly encounter: Encounter,
    public ploys: Ploys,
  ) {
    this.thinking = new Thinking(encounter.world, encounter.state.notes);
  }

  knowledgeOf(id: number): Knowledge {
    return this.thinking.knowledgeOf(this.encounter.world.figures[id]);
  }

  ployOf(id: number): Ploy | undefined {
    const ploy = this.ploys[id];
    const { round, world } = this.encounter;
    return ploy && round <= ploy.until && ploy.stance === world.figures[id].stance ? ploy : undefined;
  }

  /** Gives one command for the figure that is due. */
  step(): Command {
    const { encounter } = this;
    const id = encounter.next();
    const ploy = this.ployOf(id);
    const wanted = ploy ? this.commandFor(id, ploy) : null;
    if (!wanted) return encounter.step();
    const move = `${encounter.round} ${id}`;
    this.commands = move === this.move ? this.commands + 1 : 0;
    this.move = move;
    const command =
      this.commands < MOST_COMMANDS && encounter.refusal(id, wanted, true) === null ? wanted : DONE;
    // The mind must not go on with a walk that it chose before it was overruled.
    const { memory } = encounter.state.notes[id];
    if (memory) memory.footwork.heading = null;
    encounter.perform(id, command, true);
    return command;
  }

  private commandFor(id: number, ploy: Ploy): Command | null {
    const known = this.knowledgeOf(id);
    const { self, routes } = known;
    const { gait, deeds, target, aim = 'post' } = ploy;
    if (self.hidden && self.stance === 'flee' && aim === 'hide') return null;
    if (self.stance === 'pursue') {
      if (self.gaveUp || (target === undefined && hasSureCatch(known))) return null;
      if (known.hasNews() && self.orders.wits !== 'dim' && self.fellows().length > 0)
        return { type: 'shout' };
    }
    const field = ploy.way?.(known);
    if (field === null) return null;
    const away = field?.at(self.at) ?? 0;
    const setsOut: Command | null =
      gait && self.gait === null ? { type: 'gait', gait: self.groping ? 'steady' : gait } : null;
    if (away === NO_WAY || (!field && !deeds)) return setsOut;
    const deed = (): Command | null | undefined =>
      deeds?.(known).find((each) => each && this.encounter.refusal(id, each) === null);
    if (!field || away === 0) return deeds ? (deed() ?? DONE) : null;
    Object.assign(self.intent, { aim, goal: field.goals[0], target: target ?? -1 });
    const door = routes.hardDoorOn(self.at, field.direction(self.at));
    if (door) return { type: door.kind === 'portcullis' ? 'lift' : 'force', door: door.id };
    if (setsOut) return setsOut;
    const path = self.halvesLeft < STRAIGHT ? [] : pathAlong(known, field, self.halvesLeft);
    if (path.length > 0) return walkAlong(path, aim, ploy.name, target);
    return (self.stance === 'fight' && deed()) || DONE;
  }
}
