import { type Errand, isErrand, type StandingOrder, type Task } from '../../rules/lair.ts';
import { isLost } from '../../rules/result.ts';
import type { Stance } from '../../rules/terms.ts';
import { breakCover, lieInWait } from '../concealment.ts';
import type { Figure, Group } from '../figure.ts';
import { setStance } from '../stances.ts';
import type { World } from '../world.ts';
import { including } from './findings.ts';

export function errandOf({ state, orders }: Figure): Errand | null {
  const [next] = state.bidding.errands;
  const task = next === undefined ? undefined : orders.standing[next].task;
  return isErrand(task) ? task : null;
}

/** Whether an enemy, where it stands, is what an order waits for. */
function setsOff({ board }: World, { when, who }: StandingOrder, watcher: Figure, enemy: Figure): boolean {
  if (when.kind === 'enters') return when.cells.includes(enemy.at);
  if (when.kind !== 'within') return false;
  const near = ({ at, name, fate }: Figure): boolean =>
    fate === null && who.includes(name) && board.within(at, enemy.at, when.number);
  return watcher.group.members.some(near);
}

function knowsItsMoment(world: World, order: StandingOrder, figure: Figure): boolean {
  const { when } = order;
  switch (when.kind) {
    case 'start':
      return true;
    case 'round':
      return world.round >= when.number;
    case 'alarm':
      return figure.alarmed;
    case 'contact':
      return figure.engaged;
    case 'losses':
      return (
        figure.alertness !== 'asleep' &&
        !figure.duty.outOfTouch &&
        figure.group.members.filter(isLost).length >= when.number
      );
    default:
      return (
        figure.seeing > 0 &&
        figure.enemies.some((enemy) => figure.sees(enemy) && setsOff(world, order, figure, enemy))
      );
  }
}

function noteDue(figure: Figure, id: number): void {
  const { due } = figure.state.bidding;
  if (!due.includes(id)) figure.bid({ due: including(due, id) });
}

/** Those who watch an enemy walk note the orders that it sets off in passing. */
export function watchForSignals(world: World, walker: Figure): void {
  if (walker.seenBy === 0) return;
  for (const watcher of walker.enemies) {
    if (!watcher.sees(walker)) continue;
    for (const [id, order] of watcher.orders.standing.entries())
      if (setsOff(world, order, watcher, walker)) noteDue(watcher, id);
  }
}

function changePlan(world: World, figure: Figure, plan: Stance): void {
  figure.bid({ plan, holds: false, keepsBack: false, errands: [] });
  if (plan === 'guard' && figure.stance === 'guard') return;
  figure.concealment.ambushing = false;
  breakCover(world, figure);
  setStance(world, figure, plan);
}

function takeUp(world: World, figure: Figure, id: number, task: Task): void {
  const { taken, errands } = figure.state.bidding;
  figure.bid({ taken: including(taken, id) });
  if (task.kind === 'plan') changePlan(world, figure, task.plan);
  else if (task.kind === 'pace') figure.bid({ pace: task.pace });
  else if (task.kind === 'entry') figure.bid({ entry: task.entry });
  else if (task.kind === 'keep-back') figure.bid({ keepsBack: true });
  else if (task.kind !== 'hold') figure.bid({ errands: [...errands, id] });
  else {
    figure.bid({ holds: true });
    setStance(world, figure, figure.stance);
  }
}

/** Word that an order's moment has come passes among those of a group who are awake and in earshot. */
function passWord(world: World, knowing: Figure[], id: number): void {
  for (const teller of knowing) {
    if (teller.alertness === 'asleep') continue;
    for (const ally of world.alliesWithin(teller, world.rules.earshotFeet)) {
      if (
        ally.group !== teller.group ||
        ally.alertness === 'asleep' ||
        ally.profile.deaf ||
        knowing.includes(ally)
      )
        continue;
      noteDue(ally, id);
      knowing.push(ally);
    }
  }
}

/** As its half begins, each of a group takes up the orders that it knows to be due. Those whose nerve has gone take none. */
export function heedOrders(world: World, group: Group): void {
  if (group.state.broken) return;
  for (const [id, order] of group.orders.standing.entries()) {
    const members = group.inPlay;
    const waiting = members.filter(
      ({ name, state }) => order.who.includes(name) && !state.bidding.taken.includes(id),
    );
    if (waiting.length === 0) continue;
    const isDue = ({ state }: Figure): boolean => state.bidding.due.includes(id);
    for (const member of members)
      if (!isDue(member) && knowsItsMoment(world, order, member)) noteDue(member, id);
    if (!waiting.every(isDue)) passWord(world, members.filter(isDue), id);
    const takers = waiting.filter(isDue);
    if (takers.length === 0) continue;
    world.state.busyRound = world.round;
    world.log?.add({
      type: 'order',
      group: group.orders.name,
      figures: takers.map(({ name }) => name),
      words: order.words,
    });
    for (const taker of takers) takeUp(world, taker, id, order.task);
  }
}

/** One who has fallen back unwatched is out of the fight, and a fresh meeting is needed to bring it in. */
export function finishErrand(world: World, figure: Figure): void {
  const errand = errandOf(figure);
  figure.bid({ errands: figure.state.bidding.errands.slice(1) });
  if (errand?.kind !== 'goTo' && errand?.kind !== 'fallBack') return;
  figure.bid({ post: figure.at });
  if (errand.kind === 'goTo' || figure.watcher !== undefined) return;
  figure.bid({ regrouped: true, plan: null });
  figure.duty.outOfTouch = figure.group.state.engaged;
  figure.group.state.checkedBy = [];
  world.approaching = true;
  setStance(world, figure, 'guard');
  lieInWait(world, figure, 'it has fallen back, to do it all again');
}
