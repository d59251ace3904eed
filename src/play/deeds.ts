import { swings } from '../board/barriers.ts';
import { type Cell, type Door, SPOT } from '../board/layout.ts';
import { lootUnder } from '../encounter/actions/loot.ts';
import { coverOf, edgesOf } from '../encounter/fight/blows.ts';
import type { Figure } from '../encounter/figure.ts';
import type { Command, CommandOf, DoorDeed } from '../knowledge/commands.ts';
import { UNKNOWN, type View } from '../knowledge/view.ts';
import type { Match } from '../record/match.ts';
import { chanceToHit, EDGE } from '../rules/fighting.ts';
import { COST } from '../rules/movement.ts';
import { sideOf } from '../rules/terms.ts';
import { errandOffers, lairOffers, powerOffers } from './lair-deeds.ts';
import { ENDS, type Offer } from './offer.ts';
import { compass, inPoints, wholePercent } from './words.ts';

export interface Deed extends Offer {
  /** Who would do it. */
  readonly figure: number;
  /** Why not now. It is still listed, so that the player learns what stands in the way. */
  readonly refusal: string | null;
}

/** Any other target is attacked by pointing at it. */
const ATTACKS_LISTED = 3;

/** A door offers only what suits the way that it looks, so the list cannot tell that it is locked. */
function doorOffers(figure: Figure, door: Door, view: View, which: string): Offer[] {
  const state = view.doors[door.id];
  const gate = door.kind === 'portcullis';
  const { force, pick } = figure.profile;
  const opens = state === 'shut' || (state === 'locked' && figure.orders.holdsKeys);
  const offers: [DoorDeed, string, string, boolean][] = [
    ['open', 'Open', inPoints(COST.door), !gate && opens],
    ['shut', gate ? 'Drop' : 'Shut', inPoints(COST.door), state === 'open'],
    [
      'spike',
      'Spike',
      `${inPoints(COST.spike)}, ${ENDS}`,
      !gate && state !== 'spiked' && figure.kit.spikes > 0,
    ],
    ['force', 'Force', `${force} in 6, loud`, !gate && state !== 'open' && !opens],
    ['pick', 'Pick', `${pick} in 6`, !gate && state === 'locked' && !opens],
    ['lift', 'Lift', `needs strength ${door.weight}`, gate && state !== 'open'],
  ];
  return offers
    .filter((offer) => state !== null && !figure.profile.beast && offer[3])
    .map(([type, verb, terms]) => ({
      label: `${verb} ${which}${gate ? 'portcullis' : type === 'pick' ? 'lock' : 'door'}`,
      terms,
      order: { type, door: door.id },
    }));
}

/** Nothing has happened since, so a second look would show the same. */
function hasPeekedHere({ encounter }: Match, figure: Figure): boolean {
  const [side, name] = [sideOf(figure), figure.name];
  const last = encounter.events(side).findLast(({ type }) => type !== 'gait');
  return last?.type === 'peeked' && last.figure === name;
}

function placeOffers(match: Match, figure: Figure, view: View): Offer[] {
  const { board, rules } = match.setup;
  const { world } = match.encounter;
  const which = (cell: Cell, count: number): string =>
    count > 1 ? `${compass(board, figure.at, cell)} ` : '';
  const doors = board.steps
    .doorsBeside(figure.at)
    .filter((door) => swings(door) && view.doors[door.id] !== null);
  const offers = doors.flatMap((door) => doorOffers(figure, door, view, which(door.cell, doors.length)));
  const spots = [
    ...board.spots,
    ...Array.from(board.offsets, (by) => figure.at + by).filter((cell) => world.inCrowd(cell)),
  ].filter(
    (cell) =>
      view.ground[cell] !== UNKNOWN &&
      world.adjoins(figure.at, cell) &&
      !figure.group.state.searched.includes(cell),
  );
  for (const cell of figure.stance === 'flee' ? [] : spots) {
    const label = `Search ${which(cell, spots.length)}${world.inCrowd(cell) ? 'crowd' : 'spot'}`;
    offers.push({ label, terms: `${rules.searchChance} in 6`, order: { type: 'search', cell } });
  }
  if (match.refusal(figure.id, { type: 'peek' }) === null && !hasPeekedHere(match, figure))
    offers.push({ label: 'Peek', terms: `${inPoints(COST.peek)}, unseen`, order: { type: 'peek' } });
  if (world.isSpot(figure.at) && !figure.feelsHidden) {
    const label =
      board.terrain[figure.at] === SPOT || world.inCrowd(figure.at) ? 'Hide' : 'Hide behind the slit';
    offers.unshift({ label, terms: `${figure.profile.hide} in 6, ${ENDS}`, order: { type: 'hide' } });
  }
  const sack = lootUnder(world, figure);
  if (sack) {
    const terms = `${inPoints(COST.drop)}, rate −${sack.points}`;
    offers.unshift({ label: 'Take loot', terms, order: { type: 'take' } });
  }
  return [...lairOffers(match, figure, view), ...offers];
}

/** Every blow and shot that a figure could try from where it stands, the likeliest first. */
export function attacksOf(match: Match, figure: Figure): (Deed & { readonly cell: Cell })[] {
  const { world } = match.encounter;
  const { attacks } = figure.profile;
  const cover = ({ at }: Figure): number =>
    world.adjoins(figure.at, at) ? 0 : coverOf(world, figure.at, at);
  const chanceAgainst = (enemy: Figure): number =>
    chanceToHit(
      figure.profile.attack + EDGE * edgesOf(world, figure, enemy).length,
      enemy.profile.armourClass + cover(enemy),
    );
  return figure.enemies
    .filter(({ id }) => match.refusal(figure.id, { type: 'attack', target: id }) === null)
    .sort((a, b) => chanceAgainst(b) - chanceAgainst(a))
    .map((enemy) => ({
      label: `${world.adjoins(figure.at, enemy.at) ? 'Attack' : 'Shoot'} ${enemy.name}`,
      terms: [
        `${wholePercent(chanceAgainst(enemy))}% to hit`,
        ...edgesOf(world, figure, enemy),
        cover(enemy) > 0 && `cover ${cover(enemy)}`,
        attacks > 1 && `attack ${figure.move.blows + 1} of ${attacks}`,
      ]
        .filter(Boolean)
        .join(', '),
      order: { type: 'attack', target: enemy.id },
      figure: figure.id,
      refusal: null,
      cell: enemy.at,
    }));
}

/** An ambusher springs on the nearest enemy whose place it knows. */
function springOffers(match: Match, figure: Figure): Offer[] {
  const { board } = match.setup;
  const away = ({ target }: CommandOf<'spring'>): number => board.span(figure.at, match.figures[target].at);
  const springs = match.encounter
    .options(figure.id)
    .filter((order): order is CommandOf<'spring'> => order.type === 'spring');
  const [order] = springs.sort((a, b) => away(a) - away(b));
  return order ? [{ label: 'Spring the ambush', terms: 'for all who lie in wait', order }] : [];
}

function kitOffers(figure: Figure, dark: boolean): Offer[] {
  const { at } = figure;
  const { load, lures, obstacles, light } = figure.kit;
  const burning = dark && light !== 'doused';
  const offers: [unknown, string, string, Command][] = [
    [
      load,
      `Drop ${load?.kind}`,
      load?.points ? `rate +${load.points}` : inPoints(COST.drop),
      { type: 'drop' },
    ],
    // The thrower's own cell stands in until the player has chosen one.
    [lures, 'Throw lure', `${lures} left`, { type: 'lure', cell: at }],
    [obstacles, 'Scatter obstacle', `${inPoints(COST.scatter)}, ${ENDS}`, { type: 'scatter' }],
    [burning && light === 'lit', 'Cover light', inPoints(COST.light), { type: 'light', state: 'covered' }],
    [burning && light === 'covered', 'Uncover light', inPoints(COST.light), { type: 'light', state: 'lit' }],
    [burning, 'Douse light', 'for good', { type: 'light', state: 'doused' }],
  ];
  return offers.filter(([has]) => has).map(([, label, terms, order]) => ({ label, terms, order }));
}

function dutyOffers(match: Match, figure: Figure): Offer[] {
  const hasAllies = match.encounter.world.inPlay[figure.side].length > 1;
  const duties: Offer[] = [
    { label: 'Wake sleepers', terms: ENDS, order: { type: 'wake' } },
    { label: 'Run for it', terms: 'the group flees', order: { type: 'retreat' }, routine: true },
    { label: 'Lie in wait', terms: ENDS, order: { type: 'ambush' }, routine: true },
    { label: 'Stay and search', terms: 'leaves the pack', order: { type: 'leave-searcher' }, routine: true },
    { label: 'Rejoin the chase', terms: 'free', order: { type: 'rejoin' }, routine: true },
    {
      label: figure.profile.beast ? 'Howl' : 'Shout',
      terms: 'loud',
      order: { type: 'shout' },
      routine: true,
    },
    { label: 'Whisper', terms: 'quiet', order: { type: 'whisper' }, routine: true },
    { label: 'Give up', terms: ENDS, order: { type: 'give-up' }, routine: true },
    { label: 'End the route', terms: ENDS, order: { type: 'arrive' }, routine: true },
  ];
  const options = match.encounter.options(figure.id).map(({ type }) => type);
  return duties
    .filter(({ order }) => hasAllies || (order.type !== 'shout' && order.type !== 'whisper'))
    .filter(({ order }) => order.type !== 'arrive' || match.terms.challenge === null)
    .filter(({ order }) => options.includes(order.type));
}

/** What is at hand for a figure, from its side's view. */
export function deedsOf(match: Match, figure: Figure, view: View): Deed[] {
  const attacks = attacksOf(match, figure).slice(0, ATTACKS_LISTED);
  if (figure.move.blows > 0) return attacks;
  return [
    ...springOffers(match, figure),
    ...attacks,
    ...placeOffers(match, figure, view),
    ...powerOffers(figure),
    ...kitOffers(figure, match.setup.board.dark),
    ...errandOffers(figure),
    ...dutyOffers(match, figure),
  ].map((offer) => ({ ...offer, figure: figure.id, refusal: match.refusal(figure.id, offer.order) }));
}

/** For a party that moves as one: the leader's deeds, and what any of the others could do where it stands. */
export function deedsOfParty(match: Match, [leader, ...others]: readonly Figure[], view: View): Deed[] {
  const deeds = deedsOf(match, leader, view);
  const theirs: Deed[] = [];
  for (const figure of others) {
    for (const offer of placeOffers(match, figure, view)) {
      const taken = [...deeds, ...theirs].some(({ label }) => label === offer.label);
      if (!taken && match.refusal(figure.id, offer.order) === null)
        theirs.push({ ...offer, terms: `${figure.name}: ${offer.terms}`, figure: figure.id, refusal: null });
    }
  }
  return [...theirs, ...deeds];
}
