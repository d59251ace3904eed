import type { Cell, DoorState } from '../../../src/board/layout.ts';
import type { Encounter } from '../../../src/encounter/encounter.ts';
import { copyFigure, type FigureState } from '../../../src/encounter/state/figure-state.ts';
import type { GroupState, WorldState } from '../../../src/encounter/state/world-state.ts';
import { copyNotes, type Notes } from '../../../src/encounter/thinking.ts';
import { isFresh, type Sighting, type Sign } from '../../../src/knowledge/news.ts';
import type { Alertness, Fate, Side } from '../../../src/rules/terms.ts';

/** The newest that any of a side has of one enemy. */
export interface Clue {
  readonly sighting: Sighting;
  /** It is known to be there now. */
  readonly fresh: boolean;
  /** For one that was seen to leave play. */
  readonly fate: Fate | null;
  /** For one in sight: whether it is asleep, arming, surprised or binding a captive. */
  readonly shows: {
    readonly alertness: Alertness;
    readonly surprised: boolean;
    readonly binding: boolean;
    readonly heldUp: number;
  } | null;
}

/** What both sides know of a run between two groups: the round, whose half it is, and how they met. */
type Common = Pick<
  WorldState,
  'round' | 'turn' | 'upset' | 'contactRound' | 'advantage' | 'quarry' | 'pursued' | 'litter'
> &
  Pick<WorldState['tally'], 'opening'>;

/** All that the strong player is told. As in Play, a side pools what its figures have sensed. */
export interface Senses {
  readonly side: Side;
  readonly common: Common;
  readonly doors: readonly DoorState[];
  readonly own: ReadonlyMap<number, { readonly state: FigureState; readonly notes: Notes }>;
  readonly group: Pick<GroupState, 'engaged' | 'standing' | 'goalsReached' | 'broken' | 'searched'>;
  readonly clues: ReadonlyMap<number, Clue>;
  /** Newest first. */
  readonly signs: readonly Sign[];
  readonly lastSeen: Cell;
}

/** Nobody knows how well it has hidden, who has found it, or how many secret checks it has made. */
function withoutSecrets(from: FigureState): FigureState {
  const { hiding, ambushing } = from.concealment;
  const unknown = { hidden: hiding, wellHidden: false, exposedTo: [], locatedBy: [], passedBy: [] };
  return { ...copyFigure(from), concealment: { hiding, ambushing, ...unknown }, draws: [] };
}

function cluesOf({ world }: Encounter, side: Side): Map<number, Clue> {
  const clues = new Map<number, Clue>();
  const rank = ({ gone, inSight, tick }: Sighting): number => (gone ? 2e9 : inSight ? 1e9 : 0) + tick;
  for (const { news, fate } of world.figures.filter((figure) => figure.side === side)) {
    for (const held of news.sightings) {
      const sighting = { ...held, inSight: held.inSight && fate === null };
      const rival = clues.get(sighting.enemy);
      if (rival && rank(rival.sighting) >= rank(sighting)) continue;
      const { alertness, conditions, fate: end } = world.figures[sighting.enemy];
      const { surprised, binding, heldUp } = conditions;
      clues.set(sighting.enemy, {
        sighting,
        fresh: fate === null && sighting.round === world.round && isFresh(news, sighting),
        fate: sighting.gone ? end : null,
        shows: sighting.inSight ? { alertness, surprised, binding, heldUp } : null,
      });
    }
  }
  return clues;
}

/** The one place where the strong player's run is read. It must be watched, so that it keeps how each side last saw the doors. */
export function sensesOf(encounter: Encounter, side: Side): Senses {
  const { world, notes } = encounter.state;
  const groups = encounter.world.groups;
  const ours = groups.find(({ orders }) => orders.side === side);
  if (!world.accounts || !ours || groups.length !== 2 || encounter.world.prepared)
    throw new Error('The strong player needs a watched run of one group against another, in no lair.');
  const { round, turn, upset, contactRound, advantage, quarry, pursued } = world;
  const { doors, litter } = world.accounts[side];
  const { engaged, standing, goalsReached, broken, searched } = ours.state;
  const { opening } = world.tally;
  return {
    side,
    common: { round, turn: { ...turn }, upset, contactRound, advantage, quarry, pursued, litter, opening },
    doors: encounter.setup.board.startingDoors().map((start, door) => doors[door] ?? start),
    own: new Map(
      ours.members.map(({ id, state }) => [
        id,
        { state: withoutSecrets(state), notes: copyNotes(notes[id]) },
      ]),
    ),
    group: { engaged, standing, goalsReached, broken, searched },
    clues: cluesOf(encounter, side),
    signs: ours.members.flatMap(({ news }) => news.signs).sort((a, b) => b.tick - a.tick),
    lastSeen: ours.orders.lastSeen,
  };
}
