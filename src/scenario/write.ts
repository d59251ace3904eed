import { Document, isPair, isScalar, Scalar, visit } from 'yaml';
import { type MapSpec, type Scenario, scenarioSchema } from './schema.ts';

/** Each entry of these lists goes on one line, and so does each value of the others. */
const LISTS = ['figures', 'doors', 'lights', 'traps', 'levers', 'orders'];
const ONE_LINE = ['route', 'trigger', 'lastSeen'];
const WALLS_IN_PLACE = 40;

function section(data: object): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, ancestors) {
      const holder = ancestors.findLast(isPair);
      const key = isScalar(holder?.key) ? String(holder.key.value) : '';
      if (ONE_LINE.includes(key) || (LISTS.includes(key) && holder?.value !== node)) node.flow = true;
    },
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || typeof value.value !== 'string') return;
      // A block is easier to read, but cannot keep every character.
      const plain = /^[^\s]/.test(value.value) && !/[^\P{C}\n]|[\u2028\u2029]/u.test(value.value);
      if (key.value === 'rows') value.type = Scalar.BLOCK_LITERAL;
      else if (!plain || (key.value !== 'notes' && value.value.includes('\n')))
        value.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document.toString({
    lineWidth: 0,
    flowCollectionPadding: false,
    blockQuote: 'literal',
    doubleQuotedAsJSON: true,
  });
}

/** Walls and pictures can be far too long for the YAML library, and are only numbers and base64. */
function mapSection({ walls, picture, ...rest }: MapSpec): string {
  const lines = [section({ map: rest })];
  if (walls)
    lines.push(
      walls.length > 0 ? '  walls:\n' : '  walls: []\n',
      walls.map((wall) => `    - [${wall.join(', ')}]\n`).join(''),
    );
  if (picture) {
    const { x, y, width, height, src } = picture;
    lines.push(
      `  picture:\n    x: ${x}\n    y: ${y}\n    width: ${width}\n    height: ${height}\n    src: ${JSON.stringify(src)}\n`,
    );
  }
  return lines.join('');
}

/** The scenario as tidy YAML, with its keys in the order of the manual. */
export function writeScenario(scenario: Scenario): string {
  const { map, rules, groups, ...head } = scenarioSchema.safeParse(scenario).data ?? scenario;
  const cast = [rules && section({ rules }), groups && section({ groups })].join('');
  // What a person edits goes above what only a program reads.
  const bulky = map.picture !== undefined || (map.walls?.length ?? 0) > WALLS_IN_PLACE;
  return section(head) + (bulky ? cast + mapSection(map) : mapSection(map) + cast);
}
