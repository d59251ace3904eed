import { BARRIERS } from '../../board/barriers.ts';
import { formatDice } from '../../dice/expression.ts';
import { keepsWatch } from '../../lab/aims.ts';
import { type Defence, defencesOf, placeOf } from '../../lab/defences.ts';
import { legible } from '../../lab/words.ts';
import { EDGE } from '../../rules/fighting.ts';
import { CARE, FIRE, SLUMBER_ROUNDS } from '../../rules/lair.ts';
import { capitalised, plural } from '../../rules/wording.ts';
import type { CellsSpec, EffectsSpec, LeverSpec, PowerSpec, TrapSpec } from '../../scenario/lair-schema.ts';
import { pointsOf } from '../../scenario/naming.ts';
import { effectsInWords, orderInWords } from '../../scenario/order-words.ts';
import { cellName } from '../../scenario/problem.ts';
import type { FigureSpec, GroupSpec, Scenario } from '../../scenario/schema.ts';
import type { Setup } from '../../scenario/setup.ts';
import type { Entry, Section } from './sheet-key.tsx';
import { streetKey } from './street-key.ts';

const MOST_CELLS_LISTED = 6;
const MOST_OTHER_BARRIERS = 20;

function cellList(cells: CellsSpec): string {
  const names = pointsOf(cells).map(cellName);
  return names.length > MOST_CELLS_LISTED
    ? `${names.length} cells from ${names[0]} to ${names.at(-1)}`
    : names.join(' ');
}

function deviceWords(device: TrapSpec | LeverSpec): string {
  return [
    `${cellList(device.at)}: ${effectsInWords(device)}.`,
    device.area && `It falls on ${cellList(device.area)}.`,
    'rearms' in device && device.rearms && 'It rearms.',
    device.owner === 'party' && 'It is the party’s.',
  ]
    .filter(Boolean)
    .join(' ');
}

function barrierWords({ doors: [{ kind, state, cover, weight }] }: Defence, { rules }: Setup): string {
  const bonus = rules.cover && rules.contact === 'fight' ? (cover ?? BARRIERS[kind].cover) : 0;
  const does = {
    door: state === 'open' ? 'stands open' : 'bars the way',
    portcullis: `starts ${state === 'open' ? 'raised' : 'down'}; strength ${weight} in all lifts it`,
    window: 'stops steps',
    slit: 'stops steps, and hides whoever is behind it',
    crawlway: 'only the small pass',
    curtain: 'stops sight and light',
    'low-wall': 'stops steps',
    hedge: 'stops steps; sight crosses one hedge, but not two',
  }[kind];
  return bonus > 0 ? `${does}; cover +${bonus} AC` : does;
}

/** Those that are alike share a line. */
function barriersOf(setup: Setup): Section {
  const { chosen, leftOut } = defencesOf(setup, Infinity, setup.lair.prepared ? MOST_OTHER_BARRIERS : 0);
  const alike = new Map<string, Defence[]>();
  for (const defence of chosen) {
    const key = `${defence.name} ${barrierWords(defence, setup)}`;
    alike.set(key, [...(alike.get(key) ?? []), defence]);
  }
  const entries = [...alike.values()].map((all, i) => {
    const cells = all.map((defence) => placeOf(defence, setup));
    const where = cells.map((cell) => cellName(setup.board.pointOf(cell))).join(' ');
    return {
      mark: `B${i + 1}`,
      cells,
      name: capitalised(all[0].name),
      words: `${where}: ${barrierWords(all[0], setup)}.`,
    };
  });
  return {
    title: 'Barriers',
    entries,
    rule: leftOut > 0 && setup.lair.prepared ? `The map shows ${leftOut} more, farther off.` : undefined,
  };
}

function powerWords(power: PowerSpec): string {
  const { name, range, radius, uses = 1 } = power;
  const terms = [
    plural(uses, 'use'),
    range ? `range ${range} ft` : 'next cell',
    radius && `radius ${radius} ft`,
  ];
  return `${capitalised(name)} (${terms.filter(Boolean).join(', ')}): ${effectsInWords(power)}`;
}

function giftsOf({ name, attacks = 1, onHit, powers = [] }: FigureSpec): Entry[] {
  const gifts = [
    ...(attacks > 1 ? [`${attacks} attacks a round`] : []),
    ...(onHit ? [`On a hit: ${effectsInWords(onHit)}`] : []),
    ...powers.map(powerWords),
  ];
  return gifts.length > 0 ? [{ name, words: `${gifts.join('. ')}.` }] : [];
}

function ordersOf(group: GroupSpec): Entry[] {
  const { name, arrives, trigger, springFeet, orders = [], figures } = group;
  const waits = keepsWatch(group);
  return [
    arrives &&
      `Off the board until round ${arrives}, then comes on at ${cellList(figures.map(({ at }) => at))}`,
    waits && trigger && `The ambush waits for an enemy at ${cellList(trigger)}`,
    waits && springFeet !== undefined && `The ambush waits for an enemy within ${springFeet} feet`,
    ...orders.map((order) => orderInWords(order, group)),
  ].flatMap((words) => (words ? { name, words: `${words}.` } : []));
}

/** All that has been prepared, in the words that a GM needs at the table. Empty sections are left out. */
export function lairKey({ map, groups = [] }: Scenario, setup: Setup): Section[] {
  const { traps = [], levers = [] } = map;
  const figures = groups.flatMap((group) => group.figures);
  const keyed =
    (letter: string) =>
    (device: TrapSpec | LeverSpec, i: number): Entry => ({
      mark: `${letter}${i + 1}`,
      cells: [setup.board.cellAt(pointsOf(device.at)[0])],
      name: device.name,
      words: deviceWords(device),
    });
  const all: EffectsSpec[] = [
    ...traps,
    ...levers,
    ...figures.flatMap(({ onHit, powers = [] }) => [onHit ?? {}, ...powers]),
  ];
  const small = figures.filter(({ size }) => size === 'small').map(({ name }) => name);
  const barriers = barriersOf(setup);
  const crawls = setup.board.doors.some(({ kind }) => kind === 'crawlway');
  const sections: Section[] = [
    {
      title: 'Traps',
      entries: traps.map(keyed('T')),
      rule: `As the first of a group is about to enter, it has one spot check: two if it creeps, none on a rolled move. A found trap is crossed for ${CARE} points more. Owners cross freely.`,
    },
    {
      title: 'Levers',
      entries: levers.map(keyed('L')),
      rule: 'Anyone with hands pulls one for 1 point, from its cell or the next.',
    },
    {
      ...barriers,
      entries: [
        ...barriers.entries,
        ...(crawls ? [{ name: 'Small', words: `${small.join(', ') || 'Nobody'}.` }] : []),
      ],
    },
    {
      title: 'Orders and arrivals',
      entries: setup.lair.prepared ? groups.flatMap(ordersOf) : [],
      rule: groups.some(({ orders }) => orders?.length)
        ? 'Each order fires once, when the group knows that its time has come.'
        : undefined,
    },
    {
      title: 'Powers',
      entries: figures.flatMap(giftsOf),
      rule: figures.some(({ powers }) => powers?.length) ? 'A power is used in place of attacks.' : undefined,
    },
    streetKey(setup),
    {
      title: 'Effects',
      entries: [
        ...(all.some(({ holds }) => holds)
          ? [
              {
                name: 'Held',
                words: `Loses its moves, and attacks on it are at +${EDGE}. An ally beside it may spend a move to free it.`,
              },
            ]
          : []),
        ...(all.some(({ burns }) => burns)
          ? [{ name: 'Fire', words: `${formatDice(FIRE.damage)} a round to whoever is in it.` }]
          : []),
        ...(all.some(({ sleeps }) => sleeps)
          ? [{ name: 'Sleep', words: `${SLUMBER_ROUNDS} rounds, unless woken or wounded.` }]
          : []),
      ],
    },
  ];
  return sections
    .filter(({ entries }) => entries.length > 0)
    .map((section) => ({
      ...section,
      entries: section.entries.map((entry) => ({
        ...entry,
        name: legible(entry.name),
        // A cell's name is kept on one line.
        words: legible(entry.words).replace(/(?<=\[\d+,) /g, '\u00a0'),
      })),
    }));
}
