import type { Cell } from '../board/layout.ts';
import type { Meeting, Surprise } from '../knowledge/events.ts';
import { checkSkill } from './checks.ts';
import { breakCover } from './concealment.ts';
import type { Figure } from './figure.ts';
import { makeNoise, wake } from './senses/hearing.ts';
import { reveal } from './senses/sight.ts';
import { tell } from './senses/telling.ts';
import { engage } from './stances.ts';
import type { World } from './world.ts';

export interface Contact {
  readonly entrant: Figure;
  readonly enemy: Figure;
  readonly meeting: Meeting;
}

/** The ambushers who come into view at the corner itself are no warning. */
function hasHadWarning(figure: Figure): boolean {
  const seenBefore = (enemy: Figure): boolean =>
    figure.sightingOf[enemy.id] !== undefined && !(enemy.concealment.ambushing && figure.sees(enemy));
  return figure.news.signs.length > 0 || figure.enemies.some(seenBefore);
}

export function isBold(figure: Figure): boolean {
  const { entry } = figure.orders;
  return entry === 'bold' || (entry === 'wary' && figure.group.members.some(hasHadWarning));
}

/** Ambushers cannot spring on someone invisible of whom they have no inkling. */
function isExpected(world: World, entrant: Figure, ambusher: Figure): boolean {
  return !entrant.profile.invisible || ambusher.news.newsRound >= Math.max(0, world.round - 1);
}

function ambushSprung(world: World, entrant: Figure): Contact | null {
  const { board } = world;
  let nearest: Figure | null = null;
  let sprung: Contact | null = null;
  for (const enemy of entrant.enemies) {
    if (!enemy.concealment.ambushing || enemy.concealment.exposedTo.includes(entrant.id)) continue;
    if (enemy.concealment.hidden) {
      const springs = world.adjoins(enemy.at, entrant.at) || enemy.orders.triggers.includes(entrant.at);
      if (springs) sprung ??= { entrant, enemy, meeting: 'hiding-spot' };
    } else if (board.lines.join(enemy.at, entrant.at, world.doors)) {
      enemy.concealment.exposedTo = [...enemy.concealment.exposedTo, entrant.id];
      if (!nearest || board.span(entrant.at, enemy.at) < board.span(entrant.at, nearest.at)) nearest = enemy;
    }
  }
  if (sprung || !nearest) return sprung;
  const reach = world.rules.cornerCells;
  const close = board.span(entrant.at, nearest.at) <= reach * reach;
  return close && isExpected(world, entrant, nearest) ? { entrant, enemy: nearest, meeting: 'corner' } : null;
}

function closesOn(world: World, figure: Figure, from: Cell, enemy: Figure): boolean {
  const { board } = world;
  const advancing = figure.stance === 'advance' || figure.stance === 'patrol' || figure.stance === 'flee';
  if (!advancing || !figure.sees(enemy) || !board.within(figure.at, enemy.at, world.rules.contactFeet))
    return false;
  const slipping = figure.orders.slipBy || figure.stance === 'flee';
  if (slipping && !enemy.sees(figure)) return false;
  return board.span(figure.at, enemy.at) < board.span(from, enemy.at);
}

/** The contact, if any, that a figure makes by coming to its cell from `from`. */
export function contactMade(world: World, figure: Figure, from: Cell): Contact | null {
  const sprung = ambushSprung(world, figure);
  if (sprung) return sprung;
  for (const enemy of figure.enemies) {
    if (
      (figure.group.state.engaged && enemy.group.state.engaged) ||
      (enemy.concealment.hidden && !figure.sees(enemy))
    )
      continue;
    if (world.adjoins(figure.at, enemy.at)) return { entrant: figure, enemy, meeting: 'side-by-side' };
    if (closesOn(world, figure, from, enemy)) return { entrant: figure, enemy, meeting: 'closed-in' };
  }
  return null;
}

function isAmbushed(world: World, { entrant, meeting }: Contact): boolean {
  if (meeting !== 'corner') return meeting === 'hiding-spot';
  return !isBold(entrant) && !checkSkill(world, 'spot', [entrant], 'see the ambush in time', 2);
}

/** Settles who is surprised, ends the round, and sets both groups to their `then`. */
export function meet(world: World, contact: Contact): void {
  const { entrant, enemy, meeting } = contact;
  const ambushed = isAmbushed(world, contact);
  const met = [...entrant.group.inPlay, ...enemy.group.inPlay];
  const surprised: { figure: Figure; why: Surprise }[] = [];
  for (const figure of met) {
    if (figure.alertness !== 'ready') surprised.push({ figure, why: figure.alertness });
    else if (ambushed && figure.group === entrant.group) surprised.push({ figure, why: 'ambushed' });
  }
  const caughtOut = (side: string): boolean => surprised.some(({ figure }) => figure.side === side);
  const free = caughtOut('party') ? 'foes' : caughtOut('foes') ? 'party' : null;
  const opening = free === null ? 'initiative' : (`${free}-surprise` as const);
  const bold = meeting === 'corner' && isBold(entrant);
  if (world.state.tally.opening === 'no-contact') world.state.tally.opening = opening;
  const surprise = surprised.find(({ figure }) => figure.side !== free)?.why ?? null;
  world.state.tally.firstContact ??= { meeting, bold, surprise };
  world.state.upset = { free };
  breakCover(world, enemy);
  reveal(world, entrant, enemy);
  reveal(world, enemy, entrant);
  world.log?.add({
    type: 'contact',
    figure: entrant.name,
    target: enemy.name,
    meeting,
    bold,
    opening,
    surprised: surprised.map(({ figure, why }) => ({ figure: figure.name, why })),
  });
  for (const { figure } of surprised) figure.conditions.surprised = true;
  if (bold) for (const member of entrant.group.members) member.conditions.boldRound = world.round + 1;
  for (const crier of [entrant, enemy]) {
    for (const member of crier.group.inPlay) {
      if (member.alertness === 'asleep') wake(world, member, null);
      if (member !== crier) tell(world, crier, member);
    }
    engage(world, crier.group);
  }
  // Groups that lie in wait together spring together.
  for (const ally of world.alliesWithin(enemy, world.rules.contactFeet)) {
    if (!ally.concealment.ambushing) continue;
    tell(world, enemy, ally);
    engage(world, ally.group);
  }
  world.stir();
  makeNoise(world, entrant, 'fighting');
}
