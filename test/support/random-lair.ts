import { Board } from '../../src/board/board.ts';
import { layoutOf } from '../../src/scenario/setup.ts';

/** Adds every kind of preparation to a random scenario: barriers, traps, levers, orders, arrivals and powers. */
export function withLair(scenario, { below, oneIn, pick }) {
  const line = () => {
    const [x, y] = [1 + below(14), 1 + below(9)];
    return oneIn(2) ? [x, y, x + 1 + below(2), y] : [x, y, x, y + 1 + below(2)];
  };
  const map = {
    ...scenario.map,
    rows: scenario.map.rows.replace(/#/g, (rock) => (oneIn(6) ? pick([...'|o%_:^']) : rock)),
    doors: [
      ...scenario.map.doors,
      ...Array.from({ length: below(4) }, () => ({
        line: line(),
        kind: pick(['slit', 'crawlway', 'curtain', 'low-wall']),
        ...(oneIn(3) && { cover: below(5) }),
      })),
    ],
  };
  const board = new Board(layoutOf(map));
  const floor = map.rows
    .split('\n')
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '.' ? [[x, y]] : [])));
  const cell = () => pick(floor);
  const cells = () => (oneIn(2) ? cell() : Array.from({ length: 2 + below(5) }, cell));
  const gates = board.doors.filter(({ kind, line }) => !line && (kind === 'door' || kind === 'portcullis'));
  const effect = () =>
    pick([
      { damage: '1d4' },
      { holds: 1 + below(2) },
      { sleeps: true },
      { heals: '1d6' },
      { noise: pick(['loud', 'faint']) },
      { burns: 1 + below(2) },
      { douses: true },
      gates.length > 0 && { door: { at: board.pointOf(pick(gates).cell), state: pick(['open', 'shut']) } },
    ]);
  const effects = () => ({ ...effect(), ...effect(), ...(oneIn(3) && { save: below(7) }) });
  const device = (name) => ({
    name,
    owner: pick(['foes', 'foes', 'party']),
    ...(oneIn(3) && { area: cells() }),
    ...effects(),
  });
  const traps = Array.from({ length: 2 + below(4) }, (_, i) => ({
    ...device(`Trap ${i + 1}`),
    at: cells(),
    rearms: oneIn(3),
  }));
  const levers = Array.from({ length: 1 + below(2) }, (_, i) => ({
    ...device(`Lever ${i + 1}`),
    at: cell(),
  }));
  const figure = (plain) => ({
    ...plain,
    size: pick(['small', 'medium']),
    attacks: pick([1, 1, 2]),
    spot: below(6),
    ...(oneIn(6) && { onHit: effects() }),
    ...(oneIn(3) && {
      powers: [
        { name: 'Flask', range: pick([0, 30]), radius: pick([0, 10]), uses: 1 + below(2), ...effects() },
      ],
    }),
  });
  const order = (names) => ({
    when: pick([
      'start',
      'alarm',
      'contact',
      { round: 1 + below(4) },
      { enters: cells() },
      { within: 30 },
      { losses: 1 },
    ]),
    ...(oneIn(2) && { who: pick(names) }),
    do: pick([
      'hold',
      'keep-back',
      { goTo: cells() },
      { fallBack: cells() },
      { fetch: pick(names) },
      { pull: pick(levers).name },
      { plan: pick(['flee', 'pursue', 'guard', 'advance', 'patrol']) },
      { pace: pick(['creep', 'rush']) },
      { entry: 'bold' },
    ]),
  });
  const group = (plain) => ({
    ...plain,
    figures: plain.figures.map(figure),
    orders: Array.from({ length: below(3) }, () => order(plain.figures.map(({ name }) => name))),
    ...(plain.side === 'foes' && oneIn(6) && { arrives: 1 + below(3) }),
  });
  return {
    ...scenario,
    map: { ...map, traps, levers },
    rules: { ...scenario.rules, cover: !oneIn(4), attackMove: pick(['full', 'full', 'half']) },
    groups: scenario.groups.map(group),
  };
}
