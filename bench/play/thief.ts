import { type Cell, CROWD, ROUGH, SPOT } from '../../src/board/layout.ts';
import { pathIn, type Survey } from '../../src/board/ruler.ts';
import { type Danger, WATCHED } from '../../src/play/danger/danger.ts';
import { bestRoll, chanceToRoll, creepPoints } from '../../src/rules/movement.ts';
import type { Gait } from '../../src/rules/terms.ts';
import { Bearings, tollsOf, waysTo } from './bearings.ts';
import type { Habits } from './habits.ts';
import { doorBehind, firstDoorOn, lureAway } from './ruses.ts';
import { type Click, deed, END, enemiesOn, type Player, type Screen } from './screen.ts';

/** How many points of the way a sure catch is worth. She grows bolder as time runs out. */
const FEAR = 25;
const LAST_ROUND = 45;
const WORRYING = 0.2;
const DESPERATE = 0.5;
/** What is left of the danger to one who hides unwatched, or shuts a door on beasts. */
const SHELTERED = 0.35;
/** In half points. */
const LISTENER_NEAR = 30;
/** In points: what she gives to keep quiet when she is in no danger, and where noise is the floor's threat. */
const NOISE = 2.5;
const FATAL_NOISE = 20;
/** In points: what she gives to end a move in a crowd. */
const EXPOSED = 5;

interface Plan {
  /** She thinks again when this changes. */
  readonly situation: string;
  readonly ways: Survey;
  readonly danger: Danger | null;
}

interface Stop {
  readonly cell: Cell;
  readonly cost: number;
  readonly risk: number;
}

class Thief {
  private readonly bearings = new Bearings();
  private luredRound = -9;
  private peekedRound = -1;
  private sacks = 0;
  private plan!: Plan;
  private screen!: Screen;

  constructor(private readonly habits: Habits) {}

  private get at(): Cell {
    return this.screen.reach.traveller.at;
  }

  /** The cells of her way, from the next. */
  private get way(): Cell[] {
    return pathIn(this.plan.ways, this.at).toReversed().slice(1);
  }

  click(screen: Screen): Click {
    const { view, me } = screen;
    const enemies = enemiesOn(screen).map(({ name }) => name);
    const situation = [view.round, me.rate, view.doors, view.ghosts.length, enemies, this.peekedRound].join();
    this.screen = screen;
    if (this.plan?.situation !== situation) this.plan = this.think(situation);
    return this.barDoor() ?? this.useKit() ?? this.move();
  }

  private think(situation: string): Plan {
    const { habits, bearings, screen } = this;
    bearings.note(screen);
    const tolls = tollsOf(screen, habits, bearings.posts);
    const out = waysTo(screen, screen.board.exits[0], tolls);
    const danger = habits.readsDanger ? screen.danger() : null;
    return { situation, danger, ways: this.wayToSack(out, tolls, danger) ?? out };
  }

  private wayToSack(out: Survey, tolls: Float32Array, danger: Danger | null): Survey | undefined {
    const { screen, at } = this;
    const { board, view, me } = screen;
    const [most, detour] = this.habits.greed ?? [0, 0];
    if (this.sacks >= most || me.card?.load === 'food' || (danger?.caught[at] ?? 0) > WORRYING)
      return undefined;
    return view.litter
      .filter(({ kind }) => kind === 'loot')
      .map(({ at: point }) => board.cellAt(point))
      .filter((cell) => (danger?.caught[cell] ?? 0) < WORRYING && out.halves[cell] <= out.halves[at] + detour)
      .map((cell) => ({ cell, ways: waysTo(screen, cell, tolls) }))
      .filter(({ cell, ways }) => ways.halves[at] + out.halves[cell] - out.halves[at] <= 2 * detour)
      .sort((a, b) => a.ways.halves[at] - b.ways.halves[at])[0]?.ways;
  }

  private barDoor(): Click | undefined {
    const { habits, screen, plan } = this;
    const shut = habits.shutsDoors ? doorBehind(screen, plan.ways, 'shut') : undefined;
    const spike =
      habits.spikes && !(plan.danger && habits.shutsDoors)
        ? doorBehind(screen, plan.ways, 'spike')
        : undefined;
    if (!plan.danger) return spike ?? shut;
    return shut ?? (spike && this.bestStop().risk > WORRYING ? spike : undefined);
  }

  private useKit(): Click | undefined {
    const { habits, screen, plan, at } = this;
    const { view, reach, board, hasGait } = screen;
    const take = plan.ways.halves[at] === 0 ? deed(screen, 'Take loot') : undefined;
    if (take) return take;
    const hunted = enemiesOn(screen).some(({ badge }) => badge === 'chasing');
    const meat = habits.dropsMeat && hunted && !hasGait ? deed(screen, 'Drop food') : undefined;
    if (meat) return meat;
    const loot = plan.danger && !hasGait ? deed(screen, 'Drop loot') : undefined;
    if (loot && this.bestStop().risk > DESPERATE) {
      this.sacks = Infinity;
      return loot;
    }
    const heardNear = view.signs.some(
      ({ sign, place }) => sign === 'muttering' && reach.halves[board.cellAt(place)] < 18,
    );
    const peek = habits.peeks && hasGait && heardNear && !hunted ? deed(screen, 'Peek') : undefined;
    if (peek && this.peekedRound < view.round) {
      this.peekedRound = view.round;
      return peek;
    }
    const due = habits.lures && hasGait && view.round >= this.luredRound + 3;
    const lure = due ? lureAway(screen, this.bearings.posts, this.way) : undefined;
    if (lure) this.luredRound = view.round;
    return lure;
  }

  private wouldHideAt(cell: Cell): boolean {
    const { danger } = this.plan;
    if (this.habits.mingles && this.screen.board.surface[cell] === CROWD)
      return danger?.watched[cell] !== WATCHED;
    if (!danger || !this.habits.hides || this.screen.board.terrain[cell] !== SPOT) return false;
    const isHidden = cell === this.at && this.screen.me.badge === 'hidden';
    return !isHidden && danger.watched[cell] !== WATCHED && danger.caught[cell] > DESPERATE;
  }

  /** The best cell to end on with so many points in all. */
  private bestStop(points = this.screen.reach.traveller.sure): Stop {
    const { reach, view, board } = this.screen;
    const { ways, danger } = this.plan;
    const fear = FEAR * (1 - view.round / LAST_ROUND);
    let best = { cell: this.at, cost: Infinity, risk: 0 };
    for (let cell = 0; cell < board.size; cell++) {
      if (reach.halves[cell] > 2 * points + 1 || !reach.canEndOn(cell)) continue;
      if (cell !== this.at && reach.totalAt(cell) > points) continue;
      const shuts =
        this.habits.shutsDoors &&
        reach.totalAt(cell) < points &&
        firstDoorOn(this.screen, cell) !== undefined;
      const risk = (danger?.caught[cell] ?? 0) * (shuts || this.wouldHideAt(cell) ? SHELTERED : 1);
      const exposed = this.habits.mingles && board.surface[cell] !== CROWD && ways.halves[cell] > 0;
      const cost = ways.halves[cell] / 2 + fear * risk + (exposed ? EXPOSED : 0);
      if (cost < best.cost) best = { cell, cost, risk };
    }
    return best;
  }

  /** The gait that the floor calls for. */
  private quietGait(): Gait | null {
    const { habits, bearings } = this;
    const { board, reach, me } = this.screen;
    const near = (cells: readonly Cell[], halves: number): boolean =>
      cells.some((cell) => reach.halves[cell] < halves);
    if (habits.creepsNearPosts && near(bearings.posts, LISTENER_NEAR)) return 'creep';
    if (habits.walks) return 'steady';
    const ahead = this.way.slice(0, me.rate + 4);
    return habits.mindsRubble && ahead.some((cell) => board.terrain[cell] === ROUGH) ? 'steady' : null;
  }

  private chooseGait(): Gait {
    const { sure, rolls } = this.screen.reach.traveller;
    const quiet = this.habits.gait ?? this.quietGait();
    if (this.habits.gait || !this.plan.danger) return quiet ?? (rolls === null ? 'steady' : 'rolled');
    const walking = this.bestStop();
    if (quiet === 'creep' && this.bestStop(creepPoints(sure)).risk <= walking.risk + DESPERATE)
      return 'creep';
    if (rolls === null || this.plan.ways.halves[walking.cell] === 0) return 'steady';
    let rolling = quiet ? FATAL_NOISE : NOISE;
    for (let points = 1; points <= bestRoll(rolls); points++) {
      const chance = chanceToRoll(rolls, points) - chanceToRoll(rolls, points + 1);
      if (chance > 0) rolling += chance * this.bestStop(points).cost;
    }
    return rolling < walking.cost ? 'rolled' : 'steady';
  }

  private move(): Click {
    const { habits, screen } = this;
    if (!screen.hasGait) return { gait: this.chooseGait() };
    const { cell, risk } = this.bestStop();
    if (cell === this.at) return (this.wouldHideAt(cell) && deed(screen, 'Hide')) || END;
    const bars = habits.shutsDoors || (habits.spikes && (!this.plan.danger || risk > WORRYING));
    const to = (bars ? firstDoorOn(screen, cell) : undefined) ?? cell;
    if (screen.view.litter.some(({ kind, at }) => kind === 'loot' && screen.board.cellAt(at) === to))
      this.sacks++;
    return { to };
  }
}

/** She starts each floor with nothing in mind. */
export function thief(habits: Habits): Player {
  const player = new Thief(habits);
  return (screen) => player.click(screen);
}

/** She clicks the flag, and so rolls unless the sure rate gets there. */
export const RUNNER: Player = ({ board }) => ({ to: board.exits[0] });
