import { type Cell, CROWD, WATER } from '../../board/layout.ts';
import { groundCost } from '../../board/step-cost.ts';
import { noteNews } from '../../knowledge/news.ts';
import type { SCENT_STATES, Scent } from '../../knowledge/streets.ts';
import { halvesIn } from '../../rules/movement.ts';
import { checkSkill } from '../checks.ts';
import type { Figure } from '../figure.ts';
import { noteSign } from '../senses/signs.ts';
import type { Mark, Quest } from '../state/streets-state.ts';
import type { World } from '../world.ts';
import { doublesAt, goesOn, trailOf } from './trails.ts';

/** One mark of an enemy's trail. */
interface Whiff {
  readonly quarry: Figure;
  readonly trail: readonly Mark[];
  readonly i: number;
}

export function scentOf({ state }: World, { id }: Figure): Scent | null {
  return state.streets.scents.find(({ tracker }) => tracker === id) ?? null;
}

function questOf({ state }: World, { group: { id: group } }: Figure, { id: quarry }: Figure): Quest {
  return (
    state.streets.quests.find((quest) => quest.group === group && quest.quarry === quarry) ?? {
      group,
      quarry,
      solved: -1,
      foil: -1,
      passed: -1,
      baffled: -1,
      farthest: -1,
      round: -1,
      age: 0,
    }
  );
}

function changeQuest(world: World, quest: Quest, changes: Partial<Quest>): void {
  const others = world.state.streets.quests.filter(
    (each) => each.group !== quest.group || each.quarry !== quest.quarry,
  );
  world.changeStreets({ quests: [...others, { ...quest, ...changes }] });
}

function foilAt({ state }: World, trail: readonly Mark[], i: number): 'doubled' | 'baited' | null {
  if (doublesAt(trail, i)) return 'doubled';
  return state.litter.some(({ kind, cell }) => kind === 'food' && cell === trail[i][0]) ? 'baited' : null;
}

/** The newest mark at hand, short of any trick that has yet to be worked out. */
function whiffOf(world: World, tracker: Figure, quarry: Figure): Whiff | null {
  const trail = trailOf(world, quarry);
  const { solved, passed } = questOf(world, tracker, quarry);
  const row = world.board.width;
  let best = -1;
  for (let i = 0; i < trail.length; i++) {
    const cell = trail[i][0];
    const tick = trail[i][2];
    if (tick <= solved) continue;
    // Most marks lie more than a row away.
    if (Math.abs(cell - tracker.at) <= row + 1 && world.isAtHand(tracker, cell)) best = i;
    if (best >= 0 && tick !== passed && doublesAt(trail, i)) break;
  }
  return best < 0 ? null : { quarry, trail, i: best };
}

/** Of several trails it takes the freshest. One who has got away still leaves a trail to mislead it. */
function freshestWhiff(world: World, tracker: Figure): Whiff | null {
  let best: Whiff | null = null;
  for (const quarry of world.figures) {
    if (!tracker.opposes(quarry) || (quarry.fate !== null && quarry.fate !== 'exit')) continue;
    const whiff = whiffOf(world, tracker, quarry);
    if (whiff && (!best || whiff.trail[whiff.i][2] > best.trail[best.i][2])) best = whiff;
  }
  return best;
}

function tracks(figure: Figure): boolean {
  return figure.profile.track > 0 && figure.chasing && figure.alertness === 'ready' && figure.seeing === 0;
}

/** A group has one `track` check a round. After a trick or a break it takes two successes running. */
function hasTheScent(world: World, tracker: Figure, quest: Quest): boolean {
  const { round } = world;
  const { sniffs } = world.state.streets;
  const made = sniffs.find(({ group }) => group === quest.group);
  if (made?.round === round) return made.success;
  if (round <= quest.baffled) return false;
  const near = world.alliesWithin(tracker, world.rules.spotFeet);
  const noses = tracker.group.inPlay.filter(
    (each) => each === tracker || (tracks(each) && near.includes(each)),
  );
  const thrown = quest.foil >= 0;
  const success = checkSkill(
    world,
    'track',
    noses,
    thrown ? 'find the trail again' : 'follow the trail',
    thrown ? 2 : 1,
  );
  world.changeStreets({
    sniffs: [...sniffs.filter((each) => each !== made), { group: quest.group, round, success }],
  });
  if (success && thrown)
    changeQuest(world, quest, {
      solved: Math.max(quest.solved, quest.foil - 1),
      foil: -1,
      passed: quest.foil,
    });
  return success;
}

/** The last mark that what is left of its steady rate would take it to. */
function reachOf(
  world: World,
  tracker: Figure,
  { quarry, trail, i }: Whiff,
): [last: number, beyond: Scent['beyond']] {
  const { passed } = questOf(world, tracker, quarry);
  let left = halvesIn(tracker.rate) - tracker.move.spent;
  for (let last = i; ; last++) {
    if (!goesOn(world, trail, last)) return [last, 'ends'];
    if (trail[last][2] !== passed && foilAt(world, trail, last)) return [last, 'foiled'];
    const next = trail[last + 1][0];
    left -= groundCost(world.ground, world.board.steps.direction(trail[last][0], next), next);
    if (left < 0) return [last, 'on'];
  }
}

function say(world: World, tracker: Figure, cell: Cell, state: (typeof SCENT_STATES)[number]): void {
  world.log?.add({ type: 'scent', figure: tracker.name, at: world.point(cell), state });
}

/** Only fresh ground is news, and a trail that grows warmer is a gain. */
function learn(world: World, tracker: Figure, whiff: Whiff, last: number, beyond: Scent['beyond']): void {
  const { round } = world;
  const { news } = tracker;
  const [place, laid, tick] = whiff.trail[last];
  const before = scentOf(world, tracker);
  const path = whiff.trail.slice(whiff.i, last + 1).map(([cell]) => cell);
  const others = world.state.streets.scents.filter((scent) => scent !== before);
  world.changeStreets({ scents: [...others, { tracker: tracker.id, path, round, laid, beyond }] });
  const quest = questOf(world, tracker, whiff.quarry);
  if (tick > quest.farthest) {
    if (quest.round < round - 1 || quest.round < 0) say(world, tracker, path[0], 'found');
    if (round - laid < quest.age) for (const member of tracker.group.members) member.news.toilRound = round;
    changeQuest(world, quest, { farthest: tick, round, age: round - laid });
  } else if (quest.round < round) return;
  noteNews(news, round, place);
  for (let i = news.signs.length - 1; i >= 0; i--)
    if (news.signs[i].kind === 'scent') news.signs.splice(i, 1);
  noteSign(world, tracker, { kind: 'scent', place, tick, round: laid });
  if (before?.round !== round) tracker.move.startled = true;
}

function breakAt({ board }: World, cell: Cell): 'water' | 'crowd' | 'ends' {
  const around = Array.from(board.offsets, (by) => board.surface[cell + by]);
  return around.includes(WATER) ? 'water' : around.includes(CROWD) ? 'crowd' : 'ends';
}

/** A tracker puts its nose to the ground. Gives the enemy that it has run to earth, if it has. */
export function sniff(world: World, tracker: Figure): Figure | null {
  const { quests } = world.state.streets;
  const first = tracks(tracker) ? freshestWhiff(world, tracker) : null;
  if (!first || !hasTheScent(world, tracker, questOf(world, tracker, first.quarry))) return null;
  // A trick that has just been worked out opens more of the trail.
  const whiff = world.state.streets.quests === quests ? first : freshestWhiff(world, tracker);
  if (!whiff) return null;
  const { quarry, trail } = whiff;
  // Nobody gets past a trick or a break in the round in which it threw the pack.
  if (questOf(world, tracker, quarry).foil >= 0) return null;
  if (quarry.fate === null && trail[trail.length - 1][0] === quarry.at && world.isAtHand(tracker, quarry.at))
    return quarry;
  const [last, beyond] = reachOf(world, tracker, whiff);
  learn(world, tracker, whiff, last, beyond);
  const [end, , tick] = trail[last];
  if (beyond === 'on' || !world.isAtHand(tracker, end)) return null;
  const quest = questOf(world, tracker, quarry);
  // Only the first trick that is played on a pack costs it the next round as well.
  const baffled = quest.baffled < 0 ? world.round + 1 : quest.baffled;
  changeQuest(world, quest, beyond === 'ends' ? { solved: tick, foil: tick } : { foil: tick, baffled });
  say(world, tracker, end, (beyond === 'foiled' && foilAt(world, trail, last)) || breakAt(world, end));
  return null;
}
