import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folliesOf } from '../../bench/minds/follies.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { Encounter } from '../../src/encounter/encounter.ts';
import { readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';

const SEEDS = Array.from({ length: 30 }, (_, i) => `1/${i}`);

function load(path, change = () => {}) {
  const file = path.includes('/') ? path : `test/minds/follies/${path}`;
  const { scenario } = readScenario(readFileSync(`${file}.yaml`, 'utf8'));
  change(scenario);
  return setUp(scenario);
}

/** The referee's account of each run. */
function accounts(path, change) {
  const setup = load(path, change);
  return SEEDS.map((seed) => {
    const encounter = Encounter.start(setup, seededDice(seed), { watched: true });
    while (!encounter.over) encounter.step();
    return encounter.events('referee');
  });
}

const ofType = (events, type) => events.filter((event) => event.type === type);
const by = (events, name) => events.filter(({ figure }) => figure === name);

test.each([
  'portcullis-on-a-friend',
  'shot-from-the-dark',
  'wizard-melees',
  'together-dropped-to-hide',
  'spider-scrambles-for-weapons',
  'mindless-lose-their-nerve',
  'maps/wolves-in-the-woods',
])('%s shows no folly', (name) => {
  const setup = load(name);
  expect(SEEDS.flatMap((seed) => [...folliesOf(setup, seed)])).toEqual([]);
});

test('a portcullis is still dropped once nobody needs it', () => {
  const runs = accounts('portcullis-on-a-friend', ({ groups: [party] }) => party.figures.splice(1, 1));
  expect(ofType(runs.flat(), 'door').some(({ change }) => change === 'shut')).toBe(true);
});

describe('one who is shot at from beyond its reach', () => {
  test('breaks off if there is no cover', () => {
    for (const events of accounts('shot-from-the-dark')) expect(events.at(-1).result).toBe('escaped');
  });

  test('goes to cover if there is some, though it never saw the archer', () => {
    const withNiche = ({ map }) => {
      map.rows = `##############\n#.############\n${map.rows.split('\n').slice(1).join('\n')}`;
    };
    for (const events of accounts('shot-from-the-dark', withNiche))
      expect(ofType(by(events, 'Fighter'), 'move')[0].aim).toBe('keep-away');
  });
});

test('the frail keep behind the sturdy, but fight when they are alone', () => {
  const charges = (events) => ofType(by(events, 'Wizard'), 'move').some(({ aim }) => aim === 'engage');
  expect(accounts('wizard-melees').some(charges)).toBe(false);
  expect(accounts('wizard-melees', ({ groups: [party] }) => party.figures.shift()).some(charges)).toBe(true);
});

test('those who keep together all hide, or none', () => {
  // One whose comrade has been caught may do as it likes.
  const hiders = (events) => {
    const [caught] = ofType(events, 'caught');
    return ofType(events.slice(0, caught && events.indexOf(caught)), 'hid').length;
  };
  expect(new Set(accounts('together-dropped-to-hide').map(hiders))).toEqual(new Set([0]));
  const twoSpots = ({ map }) => {
    map.rows = map.rows.replace('.###h###', '.###h#h#');
  };
  expect(new Set(accounts('together-dropped-to-hide', twoSpots).map(hiders))).toEqual(new Set([0, 2]));
});

test('archers in cover loose their first volley from where they lie', () => {
  for (const events of accounts('maps/goblin-ambush')) {
    const [{ round, opening }] = ofType(events, 'contact');
    if (opening !== 'foes-surprise') continue;
    const volley = events.filter((event) => event.round === round + 1 && event.figure?.startsWith('Goblin'));
    expect(ofType(volley, 'attack')).toHaveLength(4);
    expect(ofType(volley, 'move')).toEqual([]);
  }
});

test('ambushers who are not found do not choose to spring while their own side is arming', () => {
  const setup = load('maps/kobold-warren');
  const arming = [];
  for (const seed of SEEDS) {
    const encounter = Encounter.start(setup, seededDice(seed));
    while (!encounter.over && encounter.state.world.contactRound < 0) {
      const figure = encounter.world.figures[encounter.next()];
      const command = encounter.decide(figure.id);
      if (command.type === 'spring' && !figure.watcher)
        arming.push(figure.allies.some(({ alertness }) => alertness === 'arming'));
      encounter.perform(figure.id, command);
    }
  }
  expect(new Set(arming)).toEqual(new Set([false]));
});

test('nobody stops to cover a light or to listen while its comrades fight', () => {
  for (const events of accounts('maps/kobold-guardroom')) {
    const fight = events.slice(events.findIndex(({ type }) => type === 'attack'));
    expect(fight.map(({ reason }) => reason)).not.toContain('the party halts to listen');
  }
});

test('a party with no orders to give chase does not follow the routed by ear, and goes on its way', () => {
  const routs = accounts('maps/kobold-warren', ({ groups }) => {
    groups[1].morale = 2;
  }).map((events) =>
    events.slice(
      events.findIndex(({ type, holds, group }) => type === 'morale' && !holds && group === 'Kobolds'),
    ),
  );
  const reasons = routs.flatMap((events) => by(events, 'Fighter').map(({ reason }) => reason));
  expect(reasons).toContain('it has no orders to give chase');
  expect(reasons).toContain('that is the route');
  expect(reasons).not.toContain('it heard running feet there');
});
