import type { Part } from '../../abstract/part.ts';
import type { Role, Runner } from '../../abstract/runners.ts';
import type { Catch, Setting } from '../../abstract/table.ts';
import { ENDING_WORDS } from '../../abstract/words.ts';
import type { Point } from '../../board/layout.ts';
import { otherSide } from '../../rules/terms.ts';
import { FORMAT, type GroupSpec, type Scenario } from '../../scenario/schema.ts';
import { fighterOf, type Game } from './saved-sitting.ts';

interface Opening {
  /** Empty cells between the two front ranks. */
  readonly gap: number;
  readonly rule: 'freeRound' | 'firstInitiative';
  readonly favours: Role;
}

const CHARGE: Opening = { gap: 1, rule: 'freeRound', favours: 'pursuers' };
const OPENINGS: Record<Catch, Opening> = {
  rout: CHARGE,
  'rear-attack': CHARGE,
  'fighting-retreat': { gap: 0, rule: 'firstInitiative', favours: 'pursuers' },
  'gap-closed': { gap: 3, rule: 'firstInitiative', favours: 'quarry' },
};

/** The strip to each side of the fighting ground, repeated along it, and the least breadth of that ground. */
const GROUND: Record<Setting, { readonly verges: readonly string[]; readonly breadth: number }> = {
  dungeon: { verges: ['##h###,###', '#...##..##'], breadth: 3 },
  city: { verges: ['#h##.###,#', '..,.....h.'], breadth: 3 },
  outdoors: { verges: ['.h,,..#..,.', ',..#...h...', '....,....,.'], breadth: 5 },
  overland: { verges: [',,.#,,.h,,,', '.,....,...h'], breadth: 5 },
};
/** Cells behind each side, to fall back over. */
const ROOM = 6;

function rowsFor(setting: Setting, width: number, breadth: number, stopped: boolean): string[] {
  const strip = (pattern: string): string => `#${pattern.repeat(width).slice(0, width - 3)}##`;
  const { verges } = GROUND[setting];
  const lanes = Array.from({ length: breadth }, (_, lane) => {
    const ahead = !stopped ? '.>' : lane === breadth >> 1 ? '!>' : '##';
    return `>${'.'.repeat(width - 3)}${ahead}`;
  });
  const far = verges.toReversed().map((pattern) => strip([...pattern].reverse().join('')));
  return ['#'.repeat(width), ...verges.map(strip), ...lanes, ...far, '#'.repeat(width)];
}

/** A caught part as a small fight: the pursuers come from the left, and meet the slowest fugitives first. */
export function lastStand(game: Game, part: Part, ending: Catch): Scenario {
  const { setting } = game.chase.terms;
  const { gap, rule, favours } = OPENINGS[ending];
  const most = Math.max(part.quarry.length, part.pursuers.length);
  const breadth = Math.max(GROUND[setting].breadth, Math.ceil(Math.sqrt(most)));
  const top = GROUND[setting].verges.length + 1;
  const front = ROOM + Math.ceil(part.pursuers.length / breadth);
  const stopped = ending === 'gap-closed';
  const width = front + gap + Math.ceil(part.quarry.length / breadth) + (stopped ? 4 : ROOM + 3);
  const sides = { quarry: game.fleeing, pursuers: otherSide(game.fleeing) };

  const placeOf = (role: Role, i: number): Point => {
    const [rank, file] = [Math.floor(i / breadth), i % breadth];
    // Each rank fills from its middle, so that even two lone figures face each other.
    const y = top + (breadth >> 1) + (file % 2 ? -(file + 1) / 2 : file / 2);
    return [role === 'quarry' ? front + gap + 1 + rank : front - rank, y];
  };
  const groupOf = (role: Role, name: string, runners: readonly Runner[]): GroupSpec => {
    const { morale } = fighterOf(game, role, runners[0].name);
    return {
      name,
      side: sides[role],
      plan: 'fight',
      // biome-ignore lint/suspicious/noThenProperty: the file's name for it, and never a function.
      ...(role === 'pursuers' && { then: 'pursue' }),
      // Players choose when to run, so only foes go by morale.
      ...(sides[role] === 'foes' && morale && { morale }),
      figures: runners.map((one, i) => {
        const { morale: _, ...numbers } = fighterOf(game, role, one.name);
        const twin = role === 'pursuers' && part.quarry.some((other) => other.name === one.name);
        const at = placeOf(role, i);
        return {
          name: twin ? `Pursuing ${one.name}` : one.name,
          at: [at[0], at[1]],
          move: Math.round(one.rate),
          hide: one.hide,
          ...numbers,
        };
      }),
    };
  };

  const groups = [
    groupOf(
      'quarry',
      'The quarry',
      part.quarry.toSorted((a, b) => a.rate - b.rate),
    ),
    groupOf(
      'pursuers',
      'The pursuers',
      part.pursuers.toSorted((a, b) => b.rate - a.rate),
    ),
  ];
  return {
    hotfoot: FORMAT,
    name: `Caught: ${ENDING_WORDS[ending].title.toLowerCase()}`,
    notes: `The end of a chase by the table. ${ENDING_WORDS[ending].meaning}`,
    map: { rows: rowsFor(setting, width, breadth, stopped).join('\n') },
    rules: { contact: 'fight', [rule]: sides[favours] },
    groups,
  };
}
