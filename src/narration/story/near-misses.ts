import type { Point } from '../../board/layout.ts';
import { allOf, checkOf, type Half, type Incident, runOf, stepsBetween, when } from './incident.ts';
import type { Roster } from './roster.ts';

/** An enemy who comes within so many steps of a hiding spot has nearly found it. */
const NEAR = 3;
const NEAR_MISS = { kind: 'near-miss', tone: 'danger' } as const;

/** The nearest that any enemy came in this half to anyone who is still hidden. */
function closestPass(half: Half, roster: Roster): Incident[] {
  const hiders = [...roster.hiding].filter(([name]) => roster.sideOf(name) !== roster.turn);
  let [best, nearest]: [Incident[], number] = [[], NEAR + 1];
  const weigh = (hider: string, spot: Point, at: Point, handicap: number): boolean => {
    const steps = stepsBetween(spot, at) - handicap;
    const isBest =
      steps < nearest && stepsBetween(spot, at) <= NEAR && !roster.isGone(hider) && roster.isClear(spot, at);
    if (isBest) nearest = steps;
    return isBest;
  };
  for (const [hider, spot] of hiders) {
    const cover = (): string => roster.coverAt(spot);
    for (const move of allOf(half, 'move')) {
      const { figure, path } = move;
      path.forEach((at, step) => {
        if (step === 0 || !weigh(hider, spot, at, 0)) return;
        const stops = stepsBetween(roster.places.get(figure) ?? at, at) === 0;
        const deed = stops
          ? nearest > 1
            ? 'stops near'
            : 'stops right beside'
          : nearest > 1
            ? 'passes'
            : 'brushes past';
        const looked = checkOf(
          half,
          Infinity,
          (check) => check.skill === 'spot' && !check.success && check.rolls[0].figure === figure,
        );
        const text = `${figure} ${deed} the ${cover()} where ${hider} hides.`;
        const weight = nearest > 1 ? 7 : 8;
        best = [
          {
            ...NEAR_MISS,
            ...when(move),
            weight,
            text,
            figures: [hider, figure],
            places: [spot, at],
            step,
            die: looked,
          },
        ];
      });
    }
    for (const search of allOf(half, 'searched')) {
      if (search.found !== null || !weigh(hider, spot, search.at, NEAR)) continue;
      const { figure, at } = search;
      const isSameSpot = stepsBetween(spot, at) === 0;
      const text = isSameSpot
        ? `${figure} searches the ${cover()}, and just misses ${hider}!`
        : `${figure} searches the wrong place, close by ${hider}.`;
      const die = checkOf(
        half,
        search.index,
        (check) => check.skill === 'search' && check.rolls[0].figure === figure,
      );
      best = [
        { ...NEAR_MISS, ...when(search), weight: 8, text, figures: [hider, figure], places: [spot, at], die },
      ];
    }
  }
  return best;
}

/** The pursuer who ends this half nearest to a quarry in sight: a near miss, or else the state of the race. */
function closestPursuer(half: Half, roster: Roster, chased: boolean): Incident[] {
  const lastLegs = new Map(allOf(half, 'move').map((move) => [move.figure, move]));
  const captors = new Set(allOf(half, 'caught').map(({ by }) => by));
  const races = [...lastLegs.values()].flatMap((move) => {
    const { figure, aim, path } = move;
    const at = path[path.length - 1];
    // The quarry is not told an enemy's aim, but knows when it is itself in flight.
    if (captors.has(figure) || (aim ? aim !== 'chase' : !chased)) return [];
    const seenBy = [...roster.sight].flatMap(([seer, seen]) => (seen.has(figure) ? [seer] : []));
    return (aim ? [...(roster.sight.get(figure) ?? [])] : seenBy).flatMap((quarry) => {
      const place = roster.places.get(quarry);
      if (!place || roster.isGone(quarry) || roster.hiding.has(quarry)) return [];
      const steps = stepsBetween(at, place);
      return steps < stepsBetween(path[0], place) ? [{ move, quarry, steps, places: [place, at] }] : [];
    });
  });
  if (races.length === 0) return [];
  const { move, quarry, steps, places } = races.reduce((a, b) => (b.steps < a.steps ? b : a));
  const { figure, path } = move;
  const race = {
    ...when(move),
    figures: [quarry, figure],
    places,
    step: path.length - 1,
    die: runOf(half, figure),
  };
  if (steps > 2 || !roster.isClear(places[0], places[1])) {
    const text = `${figure} closes to ${steps * roster.setting.board.cellFeet} feet from ${quarry}.`;
    return [{ ...race, kind: 'gaining', tone: 'move', weight: steps <= 4 ? 5 : 3.5, text }];
  }
  const text =
    steps === 2
      ? `${figure} falls one step short of ${quarry}!`
      : `${figure} all but lays hold of ${quarry}!`;
  return [{ ...race, ...NEAR_MISS, weight: 7.5, text }];
}

/** `chased` says that the side which is not moving is in flight. In a fight, coming close is no news. */
export function nearMissesIn(half: Half, roster: Roster, chased: boolean): Incident[] {
  if (roster.fighting || roster.turn === null) return [];
  const sprung = half.some(({ type }) => type === 'contact');
  return sprung ? [] : [...closestPass(half, roster), ...closestPursuer(half, roster, chased)];
}
