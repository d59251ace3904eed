import { seededDice } from '../../src/dice/dice.ts';
import { copyState, Encounter } from '../../src/encounter/encounter.ts';
import { scentOf } from '../../src/encounter/streets/tracking.ts';
import { isLit, seesCell } from '../../src/knowledge/eyesight.ts';
import { setUp } from '../../src/scenario/setup.ts';

const END = { type: 'end' };
/** The clock counts everyone's steps, so only its order means anything. */
const withoutTicks = (key, value) => (['tick', 'stillSince', 'signsTold'].includes(key) ? undefined : value);

export const start = (scenario, seed) =>
  Encounter.start(setUp(scenario), seededDice(seed), { watched: true });

/** A run that stands where this one does, but for a change to its state or on another map. */
export function twinOf(run, change, setup = run.setup) {
  const state = copyState(run.state);
  change(state.world);
  const told = Object.fromEntries(['referee', 'party', 'foes'].map((side) => [side, run.events(side)]));
  return Encounter.resume(setup, run.world.dice, state, told);
}

/** All that has reached a side's eyes and ears, taken from the true state and not from any mind or view. */
function sensesOf({ world, round, turn }, side, apart) {
  const cells = [...world.board.terrain.keys()];
  const ours = world.inPlay[side].map((figure) => [
    figure.news,
    scentOf(world, figure),
    figure.watcher?.id,
    figure.rate,
    figure.group.state.chart,
    world.fellowsOf(figure).map(({ id }) => id),
    cells.flatMap((cell) => (seesCell(world, figure, cell) ? (isLit(world, cell) ? cell : -cell) : [])),
  ]);
  const bodies = world.figures
    .filter(({ id }) => id !== apart)
    .map(({ at, fate, stance, alertness, mayMove, halvesLeft, state }) => [
      at,
      fate,
      stance,
      alertness,
      mayMove,
      halvesLeft,
      state.hp,
    ]);
  // Both sides are told the round, and whose turn it is.
  return JSON.stringify([round, turn, ours, bodies], withoutTicks);
}

function plain(view) {
  const { doors, ground, belief } = view;
  // A secret door that is not yet found has an empty place at the end of the list.
  const known = doors.slice(0, doors.findLastIndex((state) => state !== null) + 1);
  return JSON.stringify({ ...view, doors: known, ground: ground.join(''), belief: belief?.join() });
}

/**
 * Plays two runs side by side until `side` senses a difference between them, or `noticed` says that it has. The
 * other side does in both what it does in the first, and the figure set `apart` stands still. Gives the side's
 * commands, and the first of its commands or views that differed.
 */
export function playTwins(
  { twins, side, apart = -1, noticed = () => false, watch = () => {} },
  pointOfView = side,
) {
  const [a, b] = twins;
  const commands = [];
  const differ = (one, other) => one !== other && { commands, leak: [one, other] };
  let glimpsed = false;
  // A glimpse in the middle of a walk counts too.
  for (const run of twins) {
    const { log } = run.world;
    const endStep = log.endStep.bind(log);
    log.endStep = (...step) => {
      glimpsed ||= noticed(run);
      endStep(...step);
    };
  }
  for (;;) {
    for (const run of twins) if (!run.over && run.world.figures[apart]?.mayMove) run.perform(apart, END);
    if (
      a.over ||
      b.over ||
      glimpsed ||
      twins.some(noticed) ||
      sensesOf(a, side, apart) !== sensesOf(b, side, apart)
    )
      break;
    const id = a.next();
    if (id === apart) continue;
    const command = a.decide(id);
    if (a.turn === side) {
      const leak =
        differ(JSON.stringify([id, command]), JSON.stringify([b.next(), b.decide(id)])) ||
        (command.type !== 'gait' && differ(plain(a.view(pointOfView)), plain(b.view(pointOfView))));
      if (leak) return leak;
      commands.push(command);
      watch();
    }
    if (b.refusal(id, command, true) !== null) break;
    for (const run of twins) run.perform(id, command, true);
  }
  return { commands, leak: null };
}
