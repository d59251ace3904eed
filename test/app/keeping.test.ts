import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { FIRST_SITTING } from '../../src/app/abstract/saved-sitting.ts';
import { readChase, writeChase } from '../../src/app/keeping/chase-file.ts';
import { readLibrary, writeLibrary } from '../../src/app/keeping/library-file.ts';
import { LINK_LIMITS, packLink, unpack, unpackLink } from '../../src/app/keeping/link.ts';
import { reachOf } from '../../src/app/keeping/reach.ts';
import { generateMap } from '../../src/maps/generate.ts';
import { appFileIn } from '../../src/maps/open.ts';
import { stageChase } from '../../src/maps/stage.ts';
import { Game } from '../../src/play/game.ts';
import { lairRecordSchema } from '../../src/play/lairs/record.ts';
import { upToDate } from '../../src/record/migrate.ts';
import { RULES_EDITION } from '../../src/rules/edition.ts';
import { InputError } from '../../src/scenario/problem.ts';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const keyOf = (text, head = `1.${RULES_EDITION}`) =>
  `link.${head}.${deflateSync(text).toString('base64url')}`;
const chase = stageChase(generateMap({ seed: 'link' })).scenario;

function withPicture(bytes) {
  const src = `data:image/png;base64,${randomBytes(bytes).toString('base64')}`;
  return { ...chase, map: { ...chase.map, picture: { src, x: 0, y: 0, width: 48, height: 32 } } };
}

describe('a share link', () => {
  test('holds the scenario, in characters that an address leaves alone', () => {
    const scenario = { ...chase, notes: '𝔎obolds — ‘ß’ '.repeat(3000) + randomBytes(4000).toString('hex') };
    const { key } = packLink(scenario);
    expect(key).toMatch(/^[\w.-]+$/);
    expect(unpackLink(key)).toEqual({ scenario, notice: null });
  });

  test('of the first format still opens', () => {
    const { scenario } = unpackLink(sample('link-1.txt'));
    expect(scenario.name).toBe('The toll bridge – by night');
    expect(scenario).toEqual(JSON.parse(sample('library-1.json')).scenarios[0]);
  });

  test('takes a small picture, and says when it leaves a large one out', () => {
    const small = packLink(withPicture(9000));
    expect(small.pictureLeftOut).toBe(false);
    expect(unpackLink(small.key).scenario.map.picture).toBeDefined();
    const large = packLink(withPicture(70_000));
    expect(large.pictureLeftOut).toBe(true);
    expect(unpackLink(large.key).scenario).toEqual(chase);
  });

  test('made under other rules opens, and says so', () => {
    const opened = unpackLink(keyOf(JSON.stringify(chase), `1.${RULES_EDITION + 1}`));
    expect(opened.scenario).toEqual(chase);
    expect(opened.notice).toMatch(/made under other rules/);
  });

  test('of a newer format says so', () => {
    expect(() => unpackLink('link.2.1.anything')).toThrow(/newer version/);
  });

  test('that unpacks too large is refused before the rest of it is read', () => {
    // Its end is cut off, which a reader that got so far would call damage.
    const key = keyOf(Buffer.alloc(40_000_000, ' ')).slice(0, -400);
    expect(() => unpackLink(key)).toThrow(/limit of 4 MB when unpacked/);
    expect(() => unpackLink(`link.1.1.${'A'.repeat(LINK_LIMITS.characters)}`)).toThrow(/limit of 1,000,000/);
  });

  test('is held to the limits of a file', () => {
    const wide = JSON.stringify({ hotfoot: 1, map: { rows: '.'.repeat(513) } });
    expect(() => unpackLink(keyOf(wide))).toThrow(/limit of 512/);
  });

  test('cut short or changed anywhere gives a clear error, never another scenario', () => {
    const { key } = packLink(chase);
    for (let at = 10; at < key.length - 1; at += 3) {
      expect(() => unpackLink(key.slice(0, at))).toThrow(InputError);
      const changed = key.slice(0, at) + (key[at] === 'A' ? 'B' : 'A') + key.slice(at + 1);
      let opened = chase;
      try {
        opened = unpackLink(changed).scenario;
      } catch (cause) {
        expect(cause).toBeInstanceOf(InputError);
      }
      expect(opened).toEqual(chase);
    }
  });

  test('is not made if nobody could open it', () => {
    const walls = Array.from({ length: 99_000 }, (_, i) => [i / 7e3, i / 3e3, i / 9e3, i / 11e3]);
    expect(() => packLink({ ...chase, map: { ...chase.map, walls } })).toThrow(/too large for a link/);
  });
});

describe('a library file', () => {
  const first = sample('library-1.json');

  test('of the first format still opens, unfinished work included', () => {
    const { scenarios, kinds, skipped } = readLibrary(first);
    expect(scenarios.map(({ name }) => name)).toEqual(['The toll bridge – by night', 'Unfinished']);
    expect(scenarios[0].map.picture?.width).toBe(9);
    expect(kinds).toEqual([
      { figure: { name: 'Ogre', move: 9, hp: '4d8+1' }, group: { name: 'Ogres', side: 'foes', wits: 'dim' } },
    ]);
    expect(skipped).toEqual([]);
  });

  test('with a lair of Play the kobolds still opens', () => {
    const [lair] = readLibrary(sample('library-1-lairs.json')).lairs;
    expect({ ...lairRecordSchema.parse(lair), name: 'the-narrows' }).toEqual(lair);
  });

  test('reads the same when written again, saved on Windows, or with its keys sorted', () => {
    const { hotfootLibrary, kinds, scenarios } = JSON.parse(first);
    const forms = [
      writeLibrary(readLibrary(first)),
      `\uFEFF\r\n${first.replaceAll('\n', '\r\n')}`,
      JSON.stringify({ scenarios, kinds, hotfootLibrary }),
    ];
    for (const text of forms) {
      expect(appFileIn(text)).toBe('library');
      expect(readLibrary(text)).toEqual(readLibrary(first));
    }
    expect(appFileIn(JSON.stringify({ ...chase, notes: '{"hotfootLibrary": 1}' }))).toBeNull();
  });

  test('loses only its damaged entry, and names it', () => {
    const { scenarios, skipped } = readLibrary(first.replace('"light": "dark"', '"light": "murky"'));
    expect(scenarios.map(({ name }) => name)).toEqual(['Unfinished']);
    expect(skipped).toEqual([expect.stringMatching(/^Scenario 1 was left out.*murky/)]);
  });

  test('that is cut short or newer says so', () => {
    expect(() => readLibrary(first.slice(0, 300))).toThrow(/cut short/);
    expect(() => readLibrary('{"hotfootLibrary": 2, "scenarios": {}}')).toThrow(/newer version/);
  });
});

test.each([
  ['this computer', ['127.0.0.1', 'localhost', 'app.localhost', '[::1]', '']],
  ['this network', ['192.168.1.20', '10.0.0.7', '172.31.0.1', 'laptop', 'laptop.local', '[fd12::1]']],
  ['anyone', ['example.org', '172.32.0.1', '10.example.org', 'localhost.example.org', '[2001:db8::1]']],
])('a link is known to reach %s', (reach, hosts) => {
  expect(hosts.map(reachOf)).toEqual(hosts.map(() => reach));
});

test("a chase's file holds what is in hand and nothing set aside, and is refused if damaged or newer", () => {
  const inHand = { ...FIRST_SITTING, note: 'In hand' };
  const file = writeChase({ ...inHand, before: [{ form: inHand.form, note: 'Private' }] });
  expect([appFileIn(file), readChase(file)]).toEqual(['saved chase', inHand]);
  expect(() => readChase(file.slice(0, 60))).toThrow('damaged');
  expect(() => readChase(file.replace(/\d+/, '99'))).toThrow('newer version');
});

test("a chase's file of format 2 still opens", () => {
  const { hotfootChase, ...held } = JSON.parse(sample('chase-2.json'));
  expect(held.game.chase.steps.length).toBeGreaterThan(0);
  expect(readChase(sample('chase-2.json'))).toMatchObject(held);
});

test('a link to a game of format 2 still opens', () => {
  const game = Game.open(upToDate(unpack(sample('replay-link-2.txt').trim())));
  expect([game.terms.scenario.name, game.encounter.over]).toEqual(['The fork', true]);
});
