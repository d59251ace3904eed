import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateMap } from '../../src/maps/generate.ts';
import { Game } from '../../src/play/game.ts';
import { endMoves, goTo, leaveTheRest } from '../../src/play/moving.ts';
import { playersViewOf } from '../../src/play/players-view.ts';
import { soloTerms } from '../../src/play/terms.ts';
import { tryTo } from './players.ts';
import { atTable } from './sitting.ts';

describe('the players’ window', () => {
  /** Every different thing that it is sent while A paces its cell and the other side moves. */
  function sent(drawing, options = {}) {
    const game = atTable(drawing, options);
    const all = [playersViewOf(game)];
    for (const x of [2, 1, 2]) {
      const walk = (match) => goTo(match, match.movers[0].id, [x, 1]);
      for (const play of [walk, leaveTheRest, leaveTheRest]) {
        if (
          play === leaveTheRest &&
          game.encounter.turn === 'party' &&
          game.match.movers[0].move.gait === null
        )
          continue;
        game.play(play);
        all.push(playersViewOf(game));
      }
    }
    return all.filter((each, i) => JSON.stringify(each) !== JSON.stringify(all[i - 1]));
  }
  const calm = {
    party: { plan: 'advance' },
    foes: { plan: 'patrol', route: [[4, 1]] },
    figures: { A: { listen: 0 }, k: { deaf: true } },
  };

  test('is sent the same with an unsensed kobold moving about as with none', () => {
    const without = sent('#######\n#A.+..#\n#######', calm);
    expect(without.length).toBeGreaterThan(3);
    expect(sent('#######\n#A.+.k#\n#######', calm)).toEqual(without);
  });

  test('is sent the same whatever lies behind a door, or in a wall', () => {
    const plain = sent('########\n#A.+...#\n########\n########', calm);
    expect(sent('########\n#A.L,h>#\n#S###=##\n#*.~+..#', { ...calm, figures: { A: { spot: 0 } } })).toEqual(
      plain,
    );
  });

  test('is sent no wall, door or light beyond a thin wall', () => {
    const near = { walls: [[3, 0, 3, 1]], doors: [{ line: [3, 1, 3, 3], state: 'locked' }] };
    const far = {
      walls: [...near.walls, [6, 0, 6, 2]],
      doors: [{ line: [6, 2, 6, 3] }, ...near.doors],
      lights: [{ at: [7, 1] }],
    };
    const [a, b] = [near, far].map((map) => sent('........\n.A......\n........', { ...calm, map }));
    expect(b).toEqual(a);
    expect(a[0].layout).toMatchObject({ walls: [[3, 0, 3, 1]], doors: [{ state: 'shut' }] });
  });

  test('shows a secret door once the GM reveals it', () => {
    const game = atTable('#S##\n#A.#\n####', calm);
    expect(playersViewOf(game).layout.rows[0]).toBe('####');
    game.play((match) => match.rule({ type: 'reveal', door: 0 }));
    expect(playersViewOf(game).layout.rows[0]).toBe('#+##');
  });
});

test('a side’s whole view is the same with and without an enemy that it has not sensed', () => {
  let compared = 0;
  const spots = fc.array(fc.nat(), { minLength: 9, maxLength: 9 });
  const plans = fc.constantFrom('guard', 'patrol', 'pursue');
  const property = fc.property(
    fc.nat(20),
    spots,
    plans,
    fc.boolean(),
    fc.constantFrom('party', 'foes'),
    (seed, picks, plan, dark, side) => {
      const { map } = generateMap({ width: 30, height: 22, seed: String(seed) });
      const floor = map.rows
        .split('\n')
        .flatMap((row, y) => [...row].flatMap((sign, x) => (sign === '.' ? [[x, y]] : [])));
      const [ours, theirs, ...goals] = picks.map((pick) => floor.splice((pick * 37) % floor.length, 1)[0]);
      const us = {
        name: 'Us',
        side,
        plan: 'advance',
        figures: [{ name: 'A', at: ours, move: 6, darkvision: 30 }],
      };
      const them = {
        name: 'Them',
        side: side === 'party' ? 'foes' : 'party',
        plan,
        ...(plan === 'patrol' && { route: [goals[0]] }),
        figures: [{ name: 'k', at: theirs, move: 4, darkvision: 30 }],
      };
      // The enemy comes first in the file, so that it would shift any numbering.
      const games = [[them, us], [us]].map((groups) =>
        Game.begin(
          soloTerms({ hotfoot: 1, map: { ...map, light: dark ? 'dark' : 'lit' }, groups }, 's', side),
        ),
      );
      for (const goal of goals) {
        const news = games[0].encounter
          .events(side)
          .filter(
            ({ type, figure }) =>
              ['sighted', 'sensed', 'found', 'contact', 'end'].includes(type) ||
              (type === 'door' && figure !== 'A'),
          );
        // A door that the enemy has left open is a sign of it too.
        if (
          news.length > 0 ||
          games[0].encounter.events('referee').some(({ type, figure }) => type === 'door' && figure === 'k')
        )
          return;
        expect(games[0].encounter.view(side)).toEqual(games[1].encounter.view(side));
        compared++;
        for (const game of games) {
          game.play((match) => {
            const {
              half,
              movers: [{ id }],
            } = match;
            tryTo(() => goTo(match, id, goal));
            if (match.half === half) endMoves(match, [id]);
          });
        }
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 60 });
  expect(compared).toBeGreaterThan(100);
});
