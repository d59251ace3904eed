import type { Cell } from '../board/layout.ts';
import type { Routes } from '../board/routes.ts';
import { blankIntent, type Intent } from '../knowledge/intent.ts';
import { Knowledge } from '../knowledge/knowledge.ts';
import type { Findings } from '../knowledge/lair.ts';
import { type DrillMemory, drillMemory } from '../minds/lair/memory.ts';
import type { Mind } from '../minds/mind.ts';
import { copyMemory, freshMemory, type Memory, mindFor } from '../minds/minds.ts';
import type { Figure } from './figure.ts';
import { hazardsFor } from './lair/findings.ts';
import { Ally, OwnSelf } from './self.ts';
import { copyDraws, type Draws } from './state/draws.ts';
import type { World } from './world.ts';

/** All that one figure's mind has thought, as plain data. The rules are never given it. */
export interface Notes {
  memory: Memory | null;
  drill: DrillMemory | null;
  readonly intent: Intent;
  readonly whims: Draws;
}

export function blankNotes(): Notes {
  return { memory: null, drill: null, intent: blankIntent(), whims: [] };
}

export function copyNotes({ memory, drill, intent, whims }: Notes): Notes {
  return {
    memory: memory && copyMemory(memory),
    drill: drill && copyMemory(drill),
    intent: { ...intent },
    whims: copyDraws(whims),
  };
}

interface Thinker {
  readonly self: OwnSelf;
  known: Knowledge;
  /** What its senses had found when `known` was made. */
  routes: Routes;
  obstacles: readonly Cell[];
  findings: Findings;
  mind: Mind | null;
}

/** The minds of one run. Each is made from its notes when it is first asked. */
export class Thinking {
  private readonly thinkers: (Thinker | undefined)[];
  private readonly allies: (Ally | undefined)[];

  constructor(
    private readonly world: World,
    private readonly notes: Notes[],
  ) {
    this.thinkers = notes.map(() => undefined);
    this.allies = notes.map(() => undefined);
  }

  knowledgeOf(figure: Figure): Knowledge {
    return this.thinkerOf(figure).known;
  }

  mindOf(figure: Figure): Mind {
    const thinker = this.thinkerOf(figure);
    const notes = this.notes[figure.id];
    if (notes.memory?.stance !== figure.stance) {
      notes.memory = freshMemory(thinker.known, notes.memory);
      thinker.mind = null;
    }
    if (notes.drill === null && (this.world.prepared || figure.profile.attacks > 1)) {
      notes.drill = drillMemory();
      thinker.mind = null;
    }
    thinker.mind ??= mindFor(thinker.known, notes.memory, notes.drill);
    return thinker.mind;
  }

  /** The movers' numbers, nearest their goals first. An insertion sort is stable, and much quicker on a handful. */
  nearestFirst(movers: readonly Figure[]): number[] {
    const order: number[] = [];
    const toGo: number[] = [];
    for (const figure of movers) {
      const away = this.mindOf(figure).toGo();
      let i = order.length;
      for (; i > 0 && toGo[i - 1] > away; i--) {
        order[i] = order[i - 1];
        toGo[i] = toGo[i - 1];
      }
      order[i] = figure.id;
      toGo[i] = away;
    }
    return order;
  }

  /** A newcomer has come as far along the route as its group has. */
  welcome({ group }: Figure): void {
    const notes = blankNotes();
    notes.intent.waypoints = this.notes[group.inPlay[0].id]?.intent.waypoints ?? 0;
    this.notes.push(notes);
  }

  private allyOf(figure: Figure): Ally {
    const ally = this.allies[figure.id] ?? new Ally(figure, this.notes[figure.id].intent);
    this.allies[figure.id] = ally;
    return ally;
  }

  private thinkerOf(figure: Figure): Thinker {
    const thinker = this.thinkers[figure.id] ?? this.waken(figure);
    const { routes, news } = figure;
    thinker.self.takeStock();
    if (
      thinker.routes !== routes ||
      thinker.obstacles !== news.obstacles ||
      thinker.findings !== news.findings
    ) {
      thinker.routes = routes;
      thinker.obstacles = news.obstacles;
      thinker.findings = news.findings;
      thinker.known = thinker.known.withRoutes(this.groundOf(figure));
      thinker.mind = null;
    }
    return thinker;
  }

  private groundOf(figure: Figure): Routes {
    return figure.routes.withObstacles(figure.news.obstacles, hazardsFor(this.world, figure));
  }

  private waken(figure: Figure): Thinker {
    const { world } = this;
    const { intent, whims } = this.notes[figure.id];
    const self = new OwnSelf(world, figure, intent, whims, (ally) => this.allyOf(ally));
    const { routes, news, group } = figure;
    const known = new Knowledge(self, news, world.rules, group.allies, this.groundOf(figure));
    const thinker = { self, known, routes, obstacles: news.obstacles, findings: news.findings, mind: null };
    this.thinkers[figure.id] = thinker;
    return thinker;
  }
}
