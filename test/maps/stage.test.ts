import { describe, expect, it } from 'vitest';
import { measure } from '../../src/board/ruler.ts';
import { playOut } from '../../src/encounter/run.ts';
import { generateMap, MAP_KINDS } from '../../src/maps/generate.ts';
import { stageChase } from '../../src/maps/stage.ts';
import { acceptScenario } from '../../src/scenario/read.ts';
import type { MapSpec } from '../../src/scenario/schema.ts';
import { setUp } from '../../src/scenario/setup.ts';

function staged(map: MapSpec, seed?: string) {
  const { scenario, notes } = stageChase({ hotfoot: 1, map }, seed);
  const { warnings } = acceptScenario(scenario);
  const { board, groups } = setUp(scenario);
  const [party, pack] = groups;
  const between = (a: number, b: number) => measure(board, a, b, 'alternating');
  return { scenario, notes, warnings, board, party, pack, between };
}

const passage = (...parts: (string | number)[]) =>
  `${parts.map((part) => (typeof part === 'number' ? '.'.repeat(part) : part)).join('')}\n`;
const field = (width: number, height: number) => passage(width).repeat(height);

describe('a staged chase', () => {
  it.each(MAP_KINDS)('in %s starts in sight, far from the exits, and leaves the map alone', (kind) => {
    for (const seed of ['1', '2', '3', '4', '5']) {
      const { map } = generateMap({ kind, seed });
      const { scenario, notes, warnings, board, party, pack, between } = staged(map, seed);
      expect([scenario.map, notes.length, warnings]).toEqual([map, 1, []]);
      const [runner, hunter] = [party.members[0].start, pack.members[0].start];
      expect(between(runner, hunter).line).toBe(true);
      for (const exit of board.exits) expect(between(runner, exit).cost).toBeGreaterThan(20);
    }
  });

  it.each(MAP_KINDS)('in %s lasts a few rounds, and could go either way', (kind) => {
    const runs = ['1', '2', '3', '4', '5', '6'].flatMap((seed) => {
      const setup = setUp(stageChase(generateMap({ kind, seed }), seed).scenario);
      return Array.from({ length: 20 }, (_, run) => playOut(setup, `${seed}/${run}`));
    });
    const escapes = runs.filter(({ result }) => result === 'escaped').length / runs.length;
    expect(escapes).toBeGreaterThan(0.15);
    expect(escapes).toBeLessThan(0.85);
    expect(runs.filter(({ rounds }) => rounds >= 3).length / runs.length).toBeGreaterThan(0.8);
  });

  it('is the same for one seed, and differs for another', () => {
    const { map } = generateMap({ seed: '1' });
    expect(staged(map, 'a').scenario).toEqual(staged(map, 'a').scenario);
    expect(staged(map, 'a').scenario).not.toEqual(staged(map, 'b').scenario);
  });

  it('puts the party between the pack and the exit', () => {
    const { party, pack } = staged({ rows: passage('>', 90) });
    expect(Math.max(...party.members.map(({ start }) => start))).toBeLessThan(
      Math.min(...pack.members.map(({ start }) => start)),
    );
  });

  it.each(['S', 'L', '!', '='])('does not start behind a door drawn %s', (door) => {
    const { party, pack } = staged({ rows: passage('>', 60, door, 30) });
    for (const { start } of [...party.members, ...pack.members]) expect(start).toBeLessThanOrEqual(60);
    expect([party.holdsKeys, party.knowsSecrets]).toEqual([false, false]);
  });

  it('hands out keys and secrets where there is no other way, and says so', () => {
    const { party, pack, notes } = staged({ rows: passage('>', 3, 'S', 3, 'L', 60) });
    for (const group of [party, pack]) expect(group).toMatchObject({ holdsKeys: true, knowsSecrets: true });
    expect(notes.at(-1)).toMatch(/hold the keys and know the secret doors/);
  });

  it('says where it added an exit, and that it added hiding spots', () => {
    const { board, notes } = staged({ rows: field(20, 12) });
    expect(notes[1]).toContain(`added at [${board.pointOf(board.exits[0]).join(', ')}]`);
    expect(notes[2]).toContain(`${board.spots.length} hiding spots`);
  });

  it('lets both sides see on a dark map', () => {
    const { party, pack } = staged({ rows: field(30, 8), light: 'dark' });
    for (const { light, darkvision } of [...party.members, ...pack.members])
      expect(light + darkvision).toBeGreaterThan(0);
  });

  it('keeps a fair lead in fog, and tells the pack where to look', () => {
    const { party, pack, between } = staged({ rows: passage('>', 90), sightFeet: 'fog' });
    expect(between(party.members[0].start, pack.members[0].start).cost).toBeGreaterThan(4);
    expect(pack.lastSeen).toBe(party.members[0].start);
  });

  it.each(['..', '>..', '.+.', '.S.L.>', '...\n...', '.>.', 'h..#>', '.~..'])('fits on %j', (rows) => {
    const { party, pack } = staged({ rows });
    expect([party.members.length, pack.members.length]).toEqual([1, 1]);
  });

  it('refuses a map with no room for two', () => {
    expect(() => staged({ rows: '.>#.' })).toThrow(/no room for a chase/);
  });
});
