import type { Cell } from '../../src/board/layout.ts';
import { Refused } from '../../src/encounter/encounter.ts';
import type { SignView } from '../../src/knowledge/view.ts';
import { SHOWN } from '../../src/play/danger/danger.ts';
import { floorTerms } from '../../src/play/delve/delve.ts';
import type { FloorKind } from '../../src/play/delve/floors.ts';
import { FIRST_KIT } from '../../src/play/delve/kit.ts';
import { chooseGait, doDeed, endMoves, goTo } from '../../src/play/moving.ts';
import { Match } from '../../src/record/match.ts';
import type { Kit, Terms } from '../../src/record/terms.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { type Click, enemiesOn, type Player, screenOf } from './screen.ts';

/** A player that clicks more often than this in one move is going round in circles. */
const MOST_CLICKS = 14;

/** How fair the floors that were played have been. A catch that she wriggles out of counts. */
export class Fairness {
  turns = 0;
  withEnemySeen = 0;
  withEnemySensed = 0;
  /** The cells in reach as each turn starts, and those of them that are hatched. */
  cells = 0;
  hatched = 0;
  catches = 0;
  onSafeCell = 0;
  byStranger = 0;
}

function carryOut(match: Match, id: number, click: Click): void {
  const { half } = match;
  try {
    if ('type' in click) doDeed(match, id, click);
    else if (click.gait && match.figures[id].move.gait === null) chooseGait(match, [id], click.gait);
    if ('to' in click && match.half === half) goTo(match, id, match.setup.board.pointOf(click.to));
  } catch (cause) {
    if (!(cause instanceof Refused)) throw cause;
    endMoves(match, [id]);
  }
}

/** Who made the noises that her screen shows. Only the referee can tell. */
function makersOf({ encounter, setup: { board } }: Match, signs: readonly SignView[]): string[] {
  const { acoustics } = encounter.world.atlas;
  return encounter.events('referee').flatMap((event) => {
    if (event.type !== 'noise' || event.round < encounter.round - 1) return [];
    const place: Cell = acoustics.roughPlace(board.cellAt(event.at));
    const shows = (sign: SignView): boolean =>
      sign.round === event.round && sign.sign === event.noise && board.cellAt(sign.place) === place;
    return signs.some(shows) ? [event.figure] : [];
  });
}

/** Plays a floor to its end, by the same plays as the app's. */
export function playFloor(terms: Terms, player: Player, fairness?: Fairness): Match {
  const match = Match.start(terms, setUp(terms.scenario), [], false);
  const { encounter } = match;
  const sensed = new Set<string>();
  for (match.answer(); !encounter.over; ) {
    const { half } = match;
    const [{ id }] = match.movers;
    const told = encounter.events('party').length;
    let lastLook: Match | undefined;
    for (let clicks = 0; !encounter.over && match.half === half; clicks++) {
      const screen = screenOf(match);
      if (fairness) {
        const seen = enemiesOn(screen).map(({ name }) => name);
        if (clicks === 0) {
          fairness.turns++;
          fairness.withEnemySeen += Number(seen.length > 0);
          fairness.withEnemySensed += Number(seen.length + screen.view.signs.length > 0);
          const cells = screen.reach.cells().filter((cell) => screen.reach.chanceAt(cell) > 0);
          fairness.cells += cells.length;
          fairness.hatched += cells.filter((cell) => screen.danger().caught[cell] >= SHOWN).length;
        }
        const ghosts = screen.view.ghosts.map(({ name }) => name);
        for (const name of [...seen, ...ghosts, ...makersOf(match, screen.view.signs)]) sensed.add(name);
        lastLook = match.fork();
      }
      carryOut(match, id, clicks < MOST_CLICKS ? player(screen) : { type: 'end' });
    }
    match.answer();
    for (const event of encounter.events('party').slice(told)) {
      if (!fairness || !lastLook || (event.type !== 'caught' && event.type !== 'wriggled')) continue;
      fairness.catches++;
      fairness.onSafeCell += Number(
        screenOf(lastLook).danger().caught[match.setup.board.cellAt(event.at)] < SHOWN,
      );
      fairness.byStranger += Number(!sensed.has(event.by));
    }
  }
  return match;
}

/** One floor by itself, announced as it is in a delve. */
export function loneFloor(kind: FloorKind, seed: string, depth: number, kit: Kit = FIRST_KIT): Terms {
  const challenge = { kind: 'endless', delve: seed, depth, banked: 0, kit } as const;
  return { ...floorTerms(kind, seed, depth, kit), challenge };
}

export function gotOut({ figures }: Match): boolean {
  return figures.some(({ side, fate }) => side === 'party' && fate === 'exit');
}
