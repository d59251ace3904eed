import { expect, test } from 'vitest';
import { canSetOut } from '../../src/minds/fight/move-area.ts';
import { inRing } from '../fight/ring.ts';
import { played } from './table.ts';

const TIERS = [
  ['cunning', false],
  ['clever', true],
];
const SLING = { missile: { range: 60 } };
const HARMLESS = { attack: -20 };

/** Lets one figure's mind make its whole move. */
function move(table, name) {
  const { encounter } = table;
  const figure = table.figure(name);
  const { round } = encounter;
  while (figure.mayMove && encounter.round === round && encounter.turn === figure.side)
    encounter.perform(figure.id, encounter.decide(figure.id), true);
  return table.events('attack').filter((event) => event.figure === name);
}

test.each(TIERS)(
  'a %s fighter who is badly hurt gives up a passage to a stouter ally: %s',
  (wits, leaves) => {
    const table = inRing(
      `.....#####
     .....BAk..
     .....#####`,
      { party: { wits }, figures: { A: HARMLESS } },
    );
    table.figure('A').state.hp = 1;
    expect(move(table, 'A')).toHaveLength(leaves ? 0 : 1);
    expect(table.at('A')[0] < 6).toBe(leaves);
  },
);

test('one who is badly hurt and alone fights on, however feebly', () => {
  const table = inRing('......Ak..', { party: { wits: 'clever' }, figures: { A: { damage: '1d4-3' } } });
  table.figure('A').state.hp = 1;
  expect(move(table, 'A')).toHaveLength(1);
});

test.each(TIERS)(
  'a %s archer steps out of the passage that a swordsman needs, and shoots: %s',
  (wits, steps) => {
    const table = inRing(
      `....###########
     B....A........k
     ....###########`,
      { party: { wits }, figures: { A: { ...SLING, ...HARMLESS }, k: { ...SLING, move: 3 } } },
    );
    expect(move(table, 'A')).toHaveLength(1);
    expect(table.at('A')[0] < 4).toBe(steps);
  },
);

test.each(TIERS)(
  'a %s archer shoots from where only one of two archers can shoot back: %s',
  (wits, sidesteps) => {
    const table = inRing(
      `#m##########
       #.##########
       #.##########
       ....########
       .A.........k
       ....########`,
      {
        party: { wits },
        figures: { A: { ...SLING, ...HARMLESS }, k: { ...SLING, move: 0 }, m: { ...SLING, move: 0 } },
      },
    );
    const seenBy = () => ['k', 'm'].filter((name) => table.figure(name).sees(table.figure('A'))).length;
    expect(seenBy()).toBe(2);
    expect(move(table, 'A')).toHaveLength(1);
    expect(seenBy()).toBe(sidesteps ? 1 : 2);
  },
);

test.each(TIERS)('a %s fighter crosses the room to finish the wounded: %s', (wits, crosses) => {
  const table = inRing(
    `.......
     kA...m.
     .......`,
    { party: { wits }, figures: { A: HARMLESS } },
  );
  table.figure('m').state.hp = 2;
  table.figure('A').news.sightings.find(({ enemy }) => enemy === table.figure('m').id).wounded = true;
  expect(move(table, 'A')[0].target).toBe(crosses ? 'm' : 'k');
});

test.each(TIERS)('a %s guard with the enemy at hand lies in wait before they come: %s', (wits, ready) => {
  const { did } = played(
    `#############.........
     #############.........
     A.....................
     #############.........
     #############.........
     #############.......k.`,
    {
      rules: { contact: 'fight' },
      party: { plan: 'advance', route: [[21, 2]] },
      foes: { plan: 'guard', wits },
      figures: { A: { clanks: true }, k: { disposition: 'vigilant' } },
    },
    1,
  );
  expect(did('k', 'ambushing').length > 0).toBe(ready);
});

test.each([
  [true, 'come'],
  [false, 'stay'],
])(
  'one who hears running feet takes it for a rout, unless an ally fights on: with %s, it will %s',
  (fights, will) => {
    const table = inRing(
      `B......#########
     ######.#########
     ######.#########
     ######...Ak.....`,
      { figures: { A: HARMLESS, k: HARMLESS } },
    );
    const { encounter, figure } = table;
    table.order('A', 'shout');
    table.pass();
    table.playUntil(2);
    encounter.state.notes[figure('A').id].intent.target = fights ? figure('k').id : -1;
    const { tick } = encounter.world.state;
    figure('B').news.signs.splice(0, Infinity, { kind: 'running', place: figure('k').at, tick, round: 2 });
    expect(move(table, 'B')).toEqual([]);
    expect(table.at('B')[0] > 0 ? 'come' : 'stay').toBe(will);
  },
);

test('a way round that begins with more allies than it can pass is no way for this move', () => {
  const { encounter, figure } = inRing(
    `......##
     .####.##
     .CBAk.##`,
    { figures: { A: HARMLESS, B: HARMLESS, k: HARMLESS } },
  );
  const known = encounter.thinking.knowledgeOf(figure('A'));
  const [b, c] = [figure('B').at, figure('C').at];
  expect(canSetOut(known, [b, c, c - 1])).toBe(false);
  expect(canSetOut(encounter.thinking.knowledgeOf(figure('B')), [c, c - 1])).toBe(true);
});
