import { NOWHERE } from '../../board/layout.ts';
import { seesCell } from '../../knowledge/eyesight.ts';
import { noteNews } from '../../knowledge/news.ts';
import { checkAlone } from '../checks.ts';
import type { Figure } from '../figure.ts';
import { sightingFor } from '../senses/sight.ts';
import type { Mark } from '../state/streets-state.ts';
import type { World } from '../world.ts';

/** A bystander rolls for no disposition, and keeps the one that it is given. */
export function mindOwnBusiness({ state, profile: { disposition } }: Figure): void {
  if (disposition === null || disposition === 'vigilant' || disposition === 'ambushing') return;
  state.disposition = disposition;
  state.alertness = disposition === 'asleep' ? 'asleep' : 'distracted';
}

function notices(world: World, bystander: Figure, { at }: Figure): boolean {
  const heeds = !bystander.unwary || world.board.within(bystander.at, at, world.rules.closeFeet);
  return heeds && seesCell(world, bystander, at);
}

/** Each bystander who sees a fugitive remembers where. */
export function beGlimpsed(world: World, figure: Figure): void {
  if (figure.stance !== 'flee' || figure.profile.invisible || figure.concealment.hidden) return;
  const onlookers = world.inPlay.neutral.filter((each) => notices(world, each, figure)).map(({ id }) => id);
  if (onlookers.length === 0) return;
  const mark: Mark = [figure.at, world.round, world.state.tick];
  const others = world.state.streets.glimpses.filter(
    (each) => each.figure !== figure.id || !onlookers.includes(each.bystander),
  );
  world.changeStreets({
    glimpses: [...others, ...onlookers.map((bystander) => ({ bystander, figure: figure.id, mark }))],
  });
}

/** A group asks each bystander once, and again only if the quarry has been seen since. */
export function mayAsk({ state }: World, pursuer: Figure, bystander: Figure): boolean {
  if (!pursuer.chasing || pursuer.profile.beast || pursuer.seeing > 0 || bystander.alertness === 'asleep')
    return false;
  const asked = state.streets.asked.find(
    (each) => each.bystander === bystander.id && each.group === pursuer.group.id,
  );
  return !asked || pursuer.news.sightings.some(({ round }) => round > asked.round);
}

/** What a bystander adds is a sighting, as old as its glimpse. */
function pointOut(world: World, pursuer: Figure, fugitive: Figure, [cell, round, tick]: Mark): void {
  const sighting = sightingFor(pursuer, fugitive.id);
  noteNews(pursuer.news, world.round, cell);
  pursuer.move.startled = true;
  if (tick <= sighting.tick) return;
  if (sighting.tick < 0) sighting.rate = fugitive.profile.move;
  sighting.cell = cell;
  sighting.round = round;
  sighting.tick = tick;
  sighting.posture = 'fleeing';
  sighting.facing = -1;
}

/** A pursuer that has lost sight asks whoever it comes beside, at no cost. */
export function askTheWay(world: World, pursuer: Figure): void {
  for (const bystander of world.inPlay.neutral) {
    if (!world.adjoins(pursuer.at, bystander.at) || !mayAsk(world, pursuer, bystander)) continue;
    const { asked, glimpses } = world.state.streets;
    const group = pursuer.group.id;
    const others = asked.filter((each) => each.bystander !== bystander.id || each.group !== group);
    const latest = glimpses.findLast(
      (each) =>
        each.bystander === bystander.id &&
        pursuer.opposes(world.figures[each.figure]) &&
        !pursuer.sightingOf[each.figure]?.gone,
    );
    const told =
      latest && checkAlone(world, bystander, 'point', world.rules.pointChance, 'point the way')
        ? latest
        : null;
    const answer = { bystander: bystander.id, group, round: world.round, to: told?.mark[0] ?? NOWHERE };
    world.changeStreets({ asked: [...others, answer] });
    world.log?.add({
      type: 'asked',
      figure: pursuer.name,
      target: bystander.name,
      at: world.point(pursuer.at),
      to: told && world.point(told.mark[0]),
    });
    if (told) pointOut(world, pursuer, world.figures[told.figure], told.mark);
  }
}
