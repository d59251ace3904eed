import { describe, expect, it } from 'vitest';
import { openMapFile } from '../../src/maps/open.ts';
import { seedLine } from '../../src/maps/seed-line.ts';

describe('text that is no map', () => {
  it.each([
    ['notes that trail off', 'Session 4\nThey went down the well\n...\nand never came back'],
    ['notes with a rule of stars', 'Session 4\n*****\nThe well'],
    ['notes with a rule of dots', 'Session 4\n..........\nThe well'],
    ['notes with a rule of hashes', 'Session 4\n##########\nThe well'],
    ['notes with two rules', 'Session 4\n.....\nThe well\nThe crypt\nThe way home\n.....\nLoot'],
    ['notes with a long silence', 'He said\n...\n...\n...\nnothing'],
    ['Markdown', '# Session 4\n\n* * *\n\n> ...\n\n~~~\nThe well'],
    ['an ellipsis alone', '...'],
    ['a CSV with an empty row', 'name,hp,ac\nKobold,3,12\n,,\nGoblin,4,13'],
    ['a CSV with many empty rows', 'name,hp,ac,xp\nKobold,3,12,5\n,,,\n,,,\n,,,\n'],
    ['a CSV of few numbers', 'round,a,b,c\n1,,,\n2,,,\n3,,,\n'],
  ])('is refused: %s', (_, text) => {
    expect(() => openMapFile(text, { draft: true })).toThrow('neither a scenario nor a map');
  });

  it('is not confused with the smallest maps', () => {
    for (const rows of ['.....\n', '#..>\n', '###\n#.#\n###\n', '.....\n.....\n.....\n']) {
      expect(openMapFile(rows).scenario.map.rows).toBe(rows);
    }
    expect(openMapFile('The corridor\n*****\n#......>\n').scenario).toMatchObject({
      name: 'The corridor',
      map: { rows: '#......>\n' },
    });
  });

  it('does not take the commas of a spreadsheet for rough ground', () => {
    expect(() => openMapFile('#,#,#,#,#,#\n#,.,.,.,.,>\n#,#,#,#,#,#\n')).toThrow('commas between them');
  });
});

describe('a shared scenario', () => {
  const unfinished =
    'hotfoot: 1\nmap:\n  rows: "#...>"\ngroups:\n  - name: Party\n    side: party\n    figures:\n      - {name: Elf, at: [0, 0], move: 9}\n';

  it.each(['4242', '7/12', 'a "b"\nhotfoot: 2'])(
    'opens with its seed, %j, though it is unfinished',
    (seed) => {
      const file = (seedLine(seed) + unfinished).replaceAll('\n', '\r\n');
      expect(openMapFile(file, { draft: true })).toMatchObject({
        seed,
        warnings: [expect.stringMatching(/^Line 9: .*rock/)],
      });
    },
  );
});
