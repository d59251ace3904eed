import type { GameEvent, Happening } from '../../knowledge/events.ts';
import { isLost, resultOf } from '../../rules/result.ts';
import { type Fate, type Result, type Side, sideOf, takesSides } from '../../rules/terms.ts';
import type { Figure } from '../figure.ts';
import { fateOf, wasRemoved } from '../outcome.ts';
import type { World } from '../world.ts';
import type { Witness } from './witness.ts';

type End = Extract<Happening, { type: 'end' }>;

interface Known {
  readonly name: string;
  readonly side: Side;
  readonly fate: Fate;
  readonly fled: boolean;
}

function truthOf(figure: Figure, result: Result): Known {
  return {
    name: figure.name,
    side: sideOf(figure),
    fate: fateOf(figure, result),
    fled: figure.duty.everFled,
  };
}

function endOf(world: World, result: Result, quarry: Side | null, figures: readonly Known[]): End {
  const names = (test: (figure: Known) => boolean): string[] => figures.filter(test).map(({ name }) => name);
  return {
    type: 'end',
    result,
    quarry,
    caught: names((figure) => figure.side === quarry && figure.fled && isLost(figure)),
    escaped: names(({ fate }) => fate === 'exit'),
    eluded: names(({ fate }) => fate === 'eluded'),
    figures: figures.map(({ name, side, fate }) => ({ name, side, fate })),
    fights: world.policy.hasBlows,
  };
}

export function trueEnd(world: World, result: Result): End {
  const figures = world.figures.filter((figure) => takesSides(figure) && !wasRemoved(figure));
  return endOf(
    world,
    result,
    world.state.quarry,
    figures.map((figure) => truthOf(figure, result)),
  );
}

/** What an account shows of the figures' ends: who left play, and who was seen to run. */
function endsIn(
  events: readonly GameEvent[],
  fights: boolean,
): { fates: Map<string, Fate>; ran: Set<string> } {
  const [fates, ran] = [new Map<string, Fate>(), new Set<string>()];
  for (const event of events) {
    if (event.type === 'escaped') fates.set(event.figure, 'exit');
    if (event.type === 'down' || (event.type === 'caught' && !fights)) fates.set(event.figure, event.type);
    if (event.type === 'caught') ran.add(event.figure);
    if ('fleeing' in event && event.fleeing) ran.add('target' in event ? event.target : event.figure);
  }
  return { fates, ran };
}

/** The end as one side would give it: the same table of results, read for its own and for the enemies that it met. */
export function knownEnd(world: World, result: Result, witness: Witness): End {
  const { side, events } = witness;
  const fights = world.policy.hasBlows;
  const { fates, ran } = endsIn(events, fights);
  const figures = world.figures.flatMap((figure): Known | [] => {
    const { name } = figure;
    if (!takesSides(figure) || wasRemoved(figure)) return [];
    if (figure.side === side) return truthOf(figure, result);
    if (!witness.hasMet(name)) return [];
    const fled = ran.has(name) || (figure.fate === null && figure.stance === 'flee' && witness.sees(figure));
    return { name, side: figure.side, fate: fates.get(name) ?? 'stayed', fled };
  });
  const throughUnmet =
    result === 'slipped-past' &&
    (side === 'party' || figures.some((each) => each.fate === 'exit' && each.side !== side));
  const known = resultOf({ figures, fights, timeCalled: result === 'unfinished', throughUnmet });
  const fleeing = figures.filter(({ fled }) => fled).map((figure) => figure.side);
  const quarry = fleeing.find((each) => each === world.state.quarry) ?? fleeing[0] ?? null;
  return { ...endOf(world, known, quarry, figures), knownTo: side };
}
