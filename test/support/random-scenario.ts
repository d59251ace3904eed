import { seededDice } from '../../src/dice/dice.ts';
import { withLair } from './random-lair.ts';
import { withStreets } from './random-streets.ts';

/** Small draws from a seed, for making up maps and casts. */
export function drawsFrom(seed) {
  const stream = seededDice(String(seed)).stream('test', 'scenario');
  const below = (limit) => stream.roll(limit) - 1;
  return { below, oneIn: (n) => below(n) === 0, pick: (choices) => choices[below(choices.length)] };
}

/** A cluttered little map with every kind of cell, and a few free walls and doors at odd angles. */
export function randomMap(seed, width = 16, height = 11) {
  const { below, oneIn, pick } = drawsFrom(`map ${seed}`);
  const cell = () => (below(100) < 27 ? '#' : below(100) < 84 ? '.' : pick([...",,~hhh++'!LS=*>"]));
  const line = () => {
    const [x, y] = [below(2 * width) / 2, below(2 * height) / 2];
    return [x, y, x + (below(13) - 6) / 2, y + (below(13) - 6) / 2];
  };
  return {
    rows: Array.from({ length: height }, () => Array.from({ length: width }, cell).join('')).join('\n'),
    cellFeet: pick([5, 10]),
    walls: Array.from({ length: below(4) }, line),
    doors: Array.from({ length: below(3) }, () => ({
      line: line(),
      kind: pick(['door', 'door', 'portcullis', 'window']),
      state: pick(['open', 'shut']),
    })),
    ...(oneIn(4) && { sightFeet: pick(['fog', 'city', 'woods']) }),
  };
}

/** A chase, an ambush or a fight on a random map, with random rules, talents and senses. One in three is in a prepared lair, and one in three in the streets. */
export function randomScenario(seed, { lair, streets, ...options } = {}) {
  const draws = drawsFrom(`lair ${seed}`);
  const scenario = unpreparedScenario(seed, options);
  const prepared = (lair ?? draws.oneIn(3)) ? withLair(scenario, draws) : scenario;
  const more = drawsFrom(`streets ${seed}`);
  return (streets ?? more.oneIn(3)) ? withStreets(prepared, more) : prepared;
}

function unpreparedScenario(seed, { dark, fights }) {
  const { below, oneIn, pick } = drawsFrom(`cast ${seed}`);
  const map = { ...randomMap(seed), light: (dark ?? oneIn(2)) ? 'dark' : 'lit' };
  const floor = map.rows
    .split('\n')
    .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '.' ? [[x, y]] : [])));
  const take = () => floor.splice(below(floor.length), 1)[0];
  const figure = (name) => ({
    name,
    at: take(),
    move: pick([0, 4, 6, 6, 9, 9, 10, 12]),
    gait: pick(['auto', 'auto', 'steady', 'rolled']),
    darkvision: pick([0, 30, 60]),
    light: pick([0, 0, 30]),
    clanks: oneIn(4),
    pick: below(3),
    spikes: below(2),
    obstacles: below(2),
    lures: below(2),
    greedy: oneIn(2),
    ...(oneIn(4) && { load: 3 }),
    ...(oneIn(3) && { missile: { range: 60 } }),
    ...(oneIn(10) && pick([{ blind: true }, { deaf: true }, { invisible: true }, { blindsense: 15 }])),
  });
  const group = (name, side, plan, most) => ({
    name,
    side,
    plan,
    wits: pick(['dim', 'cunning', 'clever']),
    knowsMap: !oneIn(6),
    holdsKeys: oneIn(4),
    together: oneIn(4),
    route: [take(), take()],
    pace: pick(['creep', 'walk', 'rush']),
    entry: pick(['cautious', 'bold', 'wary']),
    nature: pick(['undisciplined', 'disciplined', 'predator']),
    ...(plan === 'pursue' && oneIn(2) && { lastSeen: take() }),
    figures: Array.from({ length: 1 + below(most) }, (_, i) => figure(`${name} ${i + 1}`)),
  });
  const [party, foes] = pick([
    ['flee', 'pursue'],
    ['flee', 'pursue'],
    ['pursue', 'flee'],
    ['advance', 'guard'],
    ['advance', 'patrol'],
  ]);
  return {
    hotfoot: 1,
    map,
    rules: {
      diagonals: pick(['alternating', 'alternating', 'equal', 'none']),
      passThrough: pick([3, 3, 0]),
      tiring: oneIn(3),
      stumbling: oneIn(3),
      contact: (fights ?? oneIn(4)) ? 'fight' : 'caught',
      maxRounds: 30,
    },
    groups: [group('Hero', 'party', party, 3), group('Foe', 'foes', foes, 6)],
  };
}
