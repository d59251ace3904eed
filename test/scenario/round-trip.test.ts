import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonSchema } from '../../src/scenario/forms.ts';
import { InputError } from '../../src/scenario/problem.ts';
import { readDraft, readScenario } from '../../src/scenario/read.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { writeScenario } from '../../src/scenario/write.ts';

const awkward = fc.constantFrom(
  'null',
  'true',
  '007',
  '1e3',
  '~',
  '# x',
  'a: b',
  '- a',
  '*a',
  '[',
  '"',
  "'",
  '\n',
  '\r',
  ' ',
  '\t',
  '---',
  ',',
  '\u0085',
  '\uFEFF',
  'é',
);
const text = fc
  .array(fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 5 })
  .map((parts) => parts.join(''));
const row = fc
  .string({ unit: fc.constantFrom(..."# .,~>h*+'!LS="), maxLength: 8 })
  .map((cells) => cells.trimEnd());
const coordinate = fc.double({ min: -2000, max: 2000, noNaN: true }).map((value) => value + 0);

const special = {
  rows: fc
    .tuple(fc.array(row, { maxLength: 5 }), fc.constantFrom('', '\n'))
    .map(([rows, end]) => [...rows, `#.#${end}`].join('\n')),
  walls: fc.array(
    fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 4 }).map((points) => points.flat()),
    { maxLength: 3 },
  ),
  src: fc.base64String({ minLength: 4 }).map((data) => `data:image/webp;base64,${data}`),
  notes: text,
  count: fc.integer({ min: 1, max: 50 }),
};

/** Made from the schema, so that a new key is covered from its first day. */
function anyOfShape(shape, key = '') {
  if (special[key]) return special[key];
  if (shape.anyOf) return fc.oneof(...shape.anyOf.map((form) => anyOfShape(form)));
  if (shape.enum || shape.const) return fc.constantFrom(...(shape.enum ?? [shape.const]));
  if (shape.prefixItems) return fc.tuple(...shape.prefixItems.map((item) => anyOfShape(item)));
  if (shape.type === 'array')
    return fc.array(anyOfShape(shape.items), { minLength: shape.minItems ?? 0, maxLength: 3 });
  if (shape.type === 'boolean') return fc.boolean();
  if (shape.type === 'integer')
    return fc.integer({ min: Math.max(shape.minimum, -600), max: Math.min(shape.maximum, 10_000) });
  if (shape.type === 'number')
    return fc
      .double({ min: shape.minimum ?? 0.01, max: shape.maximum, noNaN: true })
      .map((value) => value + 0);
  if (shape.pattern) return fc.stringMatching(new RegExp(shape.pattern));
  if (shape.type === 'string') return text.map((name) => name.trim()).filter((name) => name !== '');
  // A figure's kind is replaced by its numbers as it is read.
  const fields = Object.entries(shape.properties)
    .filter(([name]) => name !== 'kind' || !shape.properties.hp)
    .map(([name, field]) => [name, anyOfShape(field, name)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: shape.required ?? [], noNullPrototype: true });
}

test('any scenario, written and read again, is the same scenario', () => {
  const same = fc.property(anyOfShape(jsonSchema), (scenario) => {
    expect(readDraft(writeScenario(scenario))).toEqual(scenario);
  });
  fc.assert(same, { seed: 5, numRuns: 200 });
});

const sample = readFileSync('test/samples/scenario-format-1.yaml', 'utf8');

test('a figure is written on one line, and the rows as a block', () => {
  const written = writeScenario(readScenario(sample).scenario);
  expect(written).toContain('      - {name: Dog, at: [8, 1], move: 15, hungry: true, disposition: asleep}\n');
  expect(written).toContain('  rows: |\n    ##############\n');
});

test('a damaged file ends in a scenario that sets up, or in a clear error', () => {
  const scrap = fc.oneof(
    awkward,
    fc.constantFrom('', '0', '-1', '99', '[]', '{}', '[[]]', '{a: 1}', '.nan', '&a ', '!!binary ', '? '),
  );
  const cut = fc.tuple(fc.noBias(fc.nat(sample.length)), fc.nat(12), scrap);
  const values = [...sample.matchAll(/(?<=: |\[|, )(\[[^[\]]*\]|[\w.+-]+)/g)];
  const swap = fc
    .tuple(fc.constantFrom(...values), scrap)
    .map(([found, put]) => [found.index, found[0].length, put]);
  const endings = { read: 0, refused: 0 };
  const survives = fc.property(fc.array(fc.oneof(cut, swap), { minLength: 1, maxLength: 2 }), (cuts) => {
    const damaged = cuts.reduce(
      (file, [at, length, put]) => file.slice(0, at) + put + file.slice(at + length),
      sample,
    );
    try {
      setUp(readScenario(damaged).scenario);
      endings.read++;
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      expect(thrown.message).toMatch(/^.{20,300}$/);
      expect(thrown.message).not.toMatch(/undefined|\[object/);
      endings.refused++;
    }
  });
  fc.assert(survives, { seed: 5, numRuns: 500 });
  expect(Math.min(endings.read, endings.refused)).toBeGreaterThan(20);
});
