import type { Point } from '../../board/layout.ts';
import type { EventOf } from '../../knowledge/events.ts';
import {
  allOf,
  checkOf,
  type Half,
  type Incident,
  type Numbered,
  runOf,
  stepsBetween,
  when,
} from './incident.ts';
import type { Roster } from './roster.ts';

/** An enemy who comes within so many steps of a hiding spot has nearly found it. */
const NEAR = 3;
const NEAR_MISS = { kind: 'near-miss', tone: 'danger' } as const;

/** An enemy's coming near someone. */
interface Approach {
  /** Who was in danger. */
  readonly figure: string;
  /** The fewer, the closer it was. */
  readonly steps: number;
  readonly incident: Incident;
}

function passesIn(half: Half, roster: Roster, hider: string, spot: Point): Approach[] {
  const isNear = (at: Point): boolean => stepsBetween(spot, at) <= NEAR && roster.isClear(spot, at);
  const passes = allOf(half, 'move').flatMap((move) =>
    move.path.flatMap((at, step): Approach[] => {
      if (step === 0 || !isNear(at)) return [];
      const { figure } = move;
      const steps = stepsBetween(spot, at);
      const stops = stepsBetween(roster.places.get(figure) ?? at, at) === 0;
      const [near, beside] = stops ? ['stops near', 'stops right beside'] : ['passes', 'brushes past'];
      const cover = roster.coverAt(spot);
      const whom =
        cover === 'crowd' ? `${hider}, who hides in the crowd` : `the ${cover} where ${hider} hides`;
      const text = `${figure} ${steps > 1 ? near : beside} ${whom}.`;
      const die = checkOf(
        half,
        Infinity,
        (check) => check.skill === 'spot' && !check.success && check.rolls[0].figure === figure,
      );
      const scene = { figures: [hider, figure], places: [spot, at], step, die };
      const incident = { ...NEAR_MISS, ...when(move), ...scene, weight: steps > 1 ? 7 : 8, text };
      return [{ figure: hider, steps, incident }];
    }),
  );
  const searches = allOf(half, 'searched').flatMap((search): Approach[] => {
    const { figure, at, found, index } = search;
    if (found !== null || !isNear(at)) return [];
    const steps = stepsBetween(spot, at);
    const text =
      steps === 0
        ? `${figure} searches the ${roster.coverAt(spot)}, and just misses ${hider}!`
        : `${figure} searches the wrong place, close by ${hider}.`;
    const die = checkOf(half, index, (check) => check.skill === 'search' && check.rolls[0].figure === figure);
    const scene = { figures: [hider, figure], places: [spot, at], die };
    // A search is closer than any passing.
    return [
      {
        figure: hider,
        steps: steps - NEAR,
        incident: { ...NEAR_MISS, ...when(search), ...scene, weight: 8, text },
      },
    ];
  });
  return [...passes, ...searches];
}

/** How a pursuer's last leg left it with the nearest quarry that it gained on: a near miss, or else the state of the race. */
function raceOf(move: Numbered<EventOf<'move'>>, half: Half, roster: Roster): Approach[] {
  const { figure, aim, path } = move;
  const at = path[path.length - 1];
  const seenBy = [...roster.sight].flatMap(([seer, seen]) => (seen.has(figure) ? [seer] : []));
  const [nearest] = (aim ? [...(roster.sight.get(figure) ?? [])] : seenBy)
    .flatMap((quarry) => {
      const place = roster.places.get(quarry);
      if (!place || roster.isGone(quarry) || roster.hiding.has(quarry)) return [];
      const steps = stepsBetween(at, place);
      return steps < stepsBetween(path[0], place) ? [{ quarry, steps, place }] : [];
    })
    .sort((a, b) => a.steps - b.steps);
  if (!nearest) return [];
  const { quarry, steps, place } = nearest;
  const race = {
    ...when(move),
    figures: [quarry, figure],
    places: [place, at],
    step: path.length - 1,
    die: runOf(half, figure),
  };
  const gaining = `${figure} closes to ${steps * roster.setting.board.cellFeet} feet from ${quarry}.`;
  const missing =
    steps === 2
      ? `${figure} falls one step short of ${quarry}!`
      : `${figure} all but lays hold of ${quarry}!`;
  const incident: Incident =
    steps > 2 || !roster.isClear(place, at)
      ? { ...race, kind: 'gaining', tone: 'move', weight: steps <= 4 ? 5 : 3.5, text: gaining }
      : { ...race, ...NEAR_MISS, weight: 7.5, text: missing };
  return [{ figure: quarry, steps, incident }];
}

/** One line tells the closest. Its parts are the closest near miss of each figure who had one. */
function closestOf(approaches: readonly Approach[]): Incident[] {
  const sorted = approaches.toSorted((a, b) => a.steps - b.steps);
  const misses = new Map<string, Incident>();
  for (const { figure, incident } of sorted)
    if (incident.kind === NEAR_MISS.kind && !misses.has(figure)) misses.set(figure, incident);
  const parts = [...misses.values()];
  if (parts.length === 0) return sorted.slice(0, 1).map(({ incident }) => incident);
  return parts.length === 1 ? parts : [{ ...parts[0], parts }];
}

/** `chased` says that the side which is not moving is in flight. In a fight, coming close is no news. */
export function nearMissesIn(half: Half, roster: Roster, chased: boolean): Incident[] {
  if (roster.fighting || roster.turn === null || half.some(({ type }) => type === 'contact')) return [];
  const hiders = [...roster.hiding].filter(
    ([name]) => roster.sideOf(name) !== roster.turn && !roster.isGone(name),
  );
  const captors = new Set(allOf(half, 'caught').map(({ by }) => by));
  const lastLegs = new Map(allOf(half, 'move').map((move) => [move.figure, move]));
  // The quarry is not told an enemy's aim, but knows when it is itself in flight.
  const pursuits = [...lastLegs.values()].filter(
    ({ figure, aim }) => !captors.has(figure) && (aim ? aim === 'chase' : chased),
  );
  return [
    ...closestOf(hiders.flatMap(([hider, spot]) => passesIn(half, roster, hider, spot))),
    ...closestOf(pursuits.flatMap((move) => raceOf(move, half, roster))),
  ];
}
