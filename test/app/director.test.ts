import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUNDLED, OPENING_SEED } from '../../src/app/bundled.ts';
import { planOf } from '../../src/app/watch/director/plan.ts';
import { cutAfter, shotOf } from '../../src/app/watch/director/shots.ts';
import { closingOf, spokenOf, stagedIn, trackedIn } from '../../src/app/watch/director/subjects.ts';
import { soundsOf } from '../../src/app/watch/sound/sounds.ts';
import { Board } from '../../src/board/board.ts';
import { Recording } from '../../src/record/recording.ts';
import { Reel } from '../../src/record/reel.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { layoutOf, setUp } from '../../src/scenario/setup.ts';
import { framingOf } from '../../src/view/framing.ts';
import { cuesOf } from '../../src/view/timing.ts';

/** DIRECTED_SEEDS=20 takes a larger sample, of every bundled scene. */
const SEEDS = Number(process.env.DIRECTED_SEEDS ?? 1);
const SCENES =
  SEEDS > 1
    ? readdirSync('maps').flatMap((file) => file.match(/.*(?=\.yaml$)/) ?? [])
    : ['the-wine-cellar', 'the-fork', 'the-gatehouse', 'goblin-ambush', 'wolves-in-the-woods'];
const PHONE = { width: 390, height: 400, top: 52, bottom: 112 };

/** All that the director does with a run. */
function directed(setup, recording, pointOfView) {
  const reel = new Reel(recording, pointOfView);
  const plan = planOf(reel.events, { board: setup.board }, new Set());
  const shots = [];
  for (let from = 0; from < reel.last; ) {
    const to = cutAfter(plan, reel, from);
    expect(to).toBeGreaterThan(from);
    const views = { before: reel.viewAt(from), after: reel.viewAt(to) };
    const shot = shotOf(plan, reel, from, to);
    const sounds = soundsOf(shot.cues, { ...views, earshot: 24 });
    shots.push({ ...shot, views, sounds, tracked: trackedIn(views, null) });
    from = to;
  }
  return { reel, plan, shots };
}

describe.each(SCENES)('%s', (name) => {
  const setup = setUp(readScenario(readFileSync(`maps/${name}.yaml`, 'utf8')).scenario);
  const everyone = setup.groups.flatMap(({ side, members }) =>
    members.map((member) => ({ name: member.name, side })),
  );

  test('has a few moments, held long enough to read, that name only those whom they show', () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const recording = new Recording(setup, String(seed));
      for (const pointOfView of ['referee', 'party', 'foes']) {
        const { reel, plan, shots } = directed(setup, recording, pointOfView);
        const holds = shots.flatMap((shot) => shot.holds.map((hold) => ({ ...hold, views: shot.views })));
        expect(holds.map(({ incident }) => incident)).toEqual(plan.holds.map(({ incident }) => incident));
        const moments = holds.filter(({ close }) => close).length;
        const lines = plan.story.filter(({ round, kind }) => round > 0 && kind !== 'end').length;
        expect(moments).toBeGreaterThanOrEqual(Math.min(3, lines));
        expect(moments).toBeLessThanOrEqual(5);
        for (const { figure } of reel.events.filter(({ type }) => type === 'caught'))
          expect(
            holds.some(({ incident }) => incident.kind === 'caught' && incident.figures[0] === figure),
          ).toBe(true);
        for (const miss of plan.story.filter(({ kind }) => kind === 'near-miss'))
          expect(holds.map(({ incident }) => incident)).toEqual(expect.arrayContaining(miss.parts ?? [miss]));
        for (const { incident, ms, views } of holds) {
          expect(ms).toBeGreaterThanOrEqual(1500);
          expect(incident.text.split(' ').length / (ms / 1000)).toBeLessThan(4);
          const words = incident.text.replace(/[.,!:;]/g, ' ');
          const named = everyone
            .filter((figure) => ` ${words} `.includes(` ${figure.name} `))
            .map((figure) => figure.name);
          expect(spokenOf(incident, views.after), incident.text).toEqual(expect.arrayContaining(named));
        }
        for (const { aside, holds } of shots)
          if (aside) expect(aside.time).toBeGreaterThan(holds.at(-1)?.time ?? 0);
        for (const { figure } of pointOfView === 'referee' ? [] : plan.remarks)
          expect(everyone).toContainEqual({ name: figure, side: pointOfView });
      }
    }
  }, 120_000);
});

test('a side is shown, told and played the same whatever an enemy does that it never senses', () => {
  const seenBy = (pointOfView, route) => {
    const setup = setUp({
      hotfoot: 1,
      map: { rows: `${'.'.repeat(40)}>\n${`${'#'.repeat(41)}\n`.repeat(2)}${'.'.repeat(41)}` },
      groups: [
        { name: 'Party', side: 'party', plan: 'flee', figures: [{ name: 'Thief', at: [12, 0], move: 9 }] },
        { name: 'Foes', side: 'foes', plan: 'pursue', figures: [{ name: 'Kobold', at: [0, 0], move: 9 }] },
        {
          name: 'Watch',
          side: 'foes',
          plan: 'patrol',
          route,
          figures: [{ name: 'Guard', count: 2, at: [20, 3] }],
        },
      ],
    });
    const { plan, shots } = directed(setup, new Recording(setup, '3'), pointOfView);
    return { plan, shots: shots.filter(({ cues }) => cues.length > 0).map(({ views, ...shot }) => shot) };
  };
  const [east, west] = [
    [
      [20, 3],
      [39, 3],
    ],
    [
      [20, 3],
      [17, 3],
    ],
  ];
  expect(seenBy('party', east).shots.flatMap(({ sounds }) => sounds).length).toBeGreaterThan(5);
  expect(seenBy('party', east)).toEqual(seenBy('party', west));
  expect(seenBy('referee', east)).not.toEqual(seenBy('referee', west));
});

describe('sound', () => {
  const view = (pointOfView) => ({ pointOfView, figures: [{ name: 'Thief', side: 'party', at: [0, 0] }] });
  const heard = (pointOfView, ...events) =>
    soundsOf(cuesOf(events), { before: view(pointOfView), after: view(pointOfView), earshot: 20 });
  const sensed = (sign, loud, x) => ({ type: 'sensed', figure: 'Thief', sign, loud, place: [x, 0] });

  test('is softer for what is faint or far, and a glow makes none', () => {
    const [near, far, faint] = [
      sensed('shout', true, 2),
      sensed('shout', true, 14),
      sensed('footsteps', false, 2),
    ].map((event) => heard('party', event)[0].loudness);
    expect(far).toBeLessThan(near / 2);
    expect(faint).toBeLessThan(near / 2);
    expect(heard('party', sensed('glow', false, 2))).toEqual([]);
  });

  test('of an enemy in sight comes only when it runs', () => {
    const steps = {
      type: 'move',
      figure: 'Orc',
      path: [
        [5, 0],
        [4, 0],
      ],
    };
    const voices = (...given) => heard(...given).map(({ voice }) => voice);
    expect(voices('party', steps)).toEqual([]);
    expect(voices('referee', steps)).toEqual(['step']);
    expect(voices('party', { type: 'gait', figure: 'Orc', gait: 'rolled', dice: [1] }, steps)).toEqual([
      'dice',
      'step',
    ]);
  });
});

describe('the camera', () => {
  const map = { width: 80, height: 60 };
  const afar = { centre: [40, 30], scale: 4 };
  const isShown = ([x, y], { centre, scale }) => {
    const [across, down] = [195 + (x + 0.5 - centre[0]) * scale, 200 + (y + 0.5 - centre[1]) * scale];
    return across > 0 && across < 390 && down > PHONE.top && down < 400 - PHONE.bottom;
  };

  test('keeps the quarry and its nearest pursuer clear of the caption on a phone, and leaves out a straggler', () => {
    const figure = (name, side, at) => ({ name, side, at, fate: null });
    const figures = [
      figure('Elf', 'party', [70, 5]),
      figure('Thief', 'party', [2, 58]),
      figure('Orc 1', 'foes', [40, 40]),
      figure('Orc 2', 'foes', [14, 48]),
    ];
    const view = { pointOfView: 'referee', quarry: 'party', figures, ghosts: [] };
    const framing = framingOf(trackedIn({ before: view, after: view }, null), 'tracking', PHONE, map, afar);
    expect(figures.map(({ at }) => isShown(at, framing))).toEqual([false, true, false, true]);
  });

  test('goes closer for a moment, and does not stir while all is in frame', () => {
    const view = { figures: [], ghosts: [] };
    const cells = stagedIn(
      {
        figures: [],
        places: [
          [30, 30],
          [31, 30],
        ],
      },
      { before: view, after: view },
    );
    const tracking = framingOf(cells, 'tracking', PHONE, map, afar);
    expect(framingOf(cells, 'close', PHONE, map, tracking).scale).toBeGreaterThan(tracking.scale);
    expect(framingOf([[[32, 31]]], 'tracking', PHONE, map, tracking)).toBeNull();
  });
});

test('the run that a newcomer sees has near misses, and is not settled early', () => {
  const setup = setUp(readScenario(readFileSync(`maps/${BUNDLED[0]}.yaml`, 'utf8')).scenario);
  const { holds } = directed(setup, new Recording(setup, OPENING_SEED), 'referee').plan;
  const rounds = (kind) => holds.flatMap(({ incident }) => (incident.kind === kind ? [incident.round] : []));
  // If a change to the rules or the minds fails this, choose another seed.
  expect(rounds('near-miss').length).toBeGreaterThan(0);
  expect(Math.min(...rounds('caught'), ...rounds('escaped'))).toBeGreaterThan(3);
});

describe('in one half round', () => {
  const board = new Board(layoutOf({ rows: `${'.'.repeat(20)}\n`.repeat(6) }));
  const planned = (...events) =>
    planOf(
      events.map((event) => ({ round: 1, ...event })),
      { board },
      new Set(),
    );
  const held = ({ holds }, kind) =>
    holds
      .filter(({ incident, ms }) => incident.kind === kind && ms >= 1500)
      .map(({ incident }) => incident.text);
  const walk = (figure, y, from, to, aim) => ({
    type: 'move',
    figure,
    aim,
    path: Array.from({ length: to - from + 1 }, (_, i) => [from + i, y]),
  });
  const turn = (side) => ({ type: 'turn', side });

  test('five catches are one line of the story, and five holds', () => {
    const all = [1, 2, 3, 4, 5];
    const plan = planned(
      turn('foes'),
      ...all.map((n) => ({ type: 'caught', figure: `Elf ${n}`, by: `Orc ${n}`, at: [0, n] })),
    );
    expect(plan.story).toHaveLength(1);
    expect(held(plan, 'caught')).toEqual(all.map((n) => `Orc ${n} catches Elf ${n}!`));
    expect(plan.holds.filter(({ close }) => close)).toHaveLength(1);
  });

  test('each hider has its own near miss held, in the order in which they come', () => {
    const hide = (figure, x, y) => [walk(figure, y, x - 1, x), { type: 'hid', figure, at: [x, y] }];
    const plan = planned(
      turn('party'),
      ...hide('Elf', 15, 1),
      ...hide('Thief', 5, 2),
      turn('foes'),
      walk('Orc', 0, 0, 19),
    );
    expect(held(plan, 'near-miss')).toEqual([
      'Orc passes the shadows where Thief hides.',
      'Orc brushes past the shadows where Elf hides.',
    ]);
  });

  test('each quarry that is all but reached has that held', () => {
    const chase = (figure, target, y) => [
      { type: 'sighted', figure, target, at: [9, y] },
      walk(figure, y, 0, 7, 'chase'),
    ];
    const plan = planned(turn('foes'), ...chase('Orc', 'Elf', 0), ...chase('Ogre', 'Thief', 5));
    expect(held(plan, 'near-miss')).toEqual([
      'Orc falls one step short of Elf!',
      'Ogre falls one step short of Thief!',
    ]);
  });

  test('a trick in the first steps of a move is told, and so is the loss of the scent', () => {
    const lost = { type: 'scent', figure: 'Hound', state: 'water', at: [0, 0] };
    const plan = planned(
      turn('party'),
      walk('Elf', 0, 0, 2, 'wade'),
      walk('Elf', 0, 2, 9, 'exit'),
      turn('foes'),
      lost,
    );
    expect([...held(plan, 'trick'), ...held(plan, 'scent')]).toEqual([
      'Elf takes to the water, to break the trail.',
      'Hound loses the scent at the water’s edge.',
    ]);
  });
});

test('the closing shot is of the escape and of the hero who hides, and not of a far pursuer', () => {
  const figures = [
    { name: 'Thief', side: 'party', fate: 'exit', at: [40, 20] },
    { name: 'Wizard', side: 'party', fate: 'eluded', at: [30, 18] },
    { name: 'Kobold', side: 'foes', fate: null, at: [2, 2] },
  ];
  const view = { pointOfView: 'referee', quarry: 'party', figures };
  const wanted = closingOf(view, [{ type: 'escaped', figure: 'Thief', at: [40, 20] }], null);
  const screen = { width: 760, height: 556, top: 270, bottom: 48 };
  const { centre, scale } = framingOf(
    wanted,
    'tracking',
    screen,
    { width: 44, height: 21 },
    { centre: [2, 2], scale: 30 },
  );
  expect(scale).toBeGreaterThan(19);
  for (const y of [18, 20]) {
    const pixel = screen.height / 2 + (y + 0.5 - centre[1]) * scale;
    expect(pixel).toBeGreaterThan(screen.top);
    expect(pixel).toBeLessThan(screen.height - screen.bottom);
  }
});
