import { type Field, NO_WAY } from '../../board/field.ts';
import type { Cell } from '../../board/layout.ts';
import type { Knowledge } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { halvesIn } from '../../rules/movement.ts';
import { threshold } from '../chase/heading-off.ts';
import type { Course } from '../mind.ts';

/** A bystander within half a move, whom no fellow is going to. */
export function askTheWay(
  { self, routes }: Knowledge,
  bystanders: readonly Cell[],
  pack: readonly Fellow[],
): Course | null {
  let best: Field | null = null;
  let least = halvesIn(self.rate) / 2 + 1;
  for (const cell of bystanders) {
    if (pack.some(({ intent }) => intent.aim === 'ask' && intent.goal === cell)) continue;
    const field = routes.beside(cell);
    const away = field.upTo(self.at, least);
    if (away === 0 || away >= least) continue;
    best = field;
    least = away;
  }
  return best && { field: best, aim: 'ask', reason: 'a bystander may have seen the quarry go by' };
}

/** The exit nearest the lost quarry that nobody watches yet, while half the pack goes in after it. */
export function watchAnExit(
  { self, routes, grid }: Knowledge,
  lost: Cell,
  pack: readonly Fellow[],
): Course | null {
  const watching = self.intent.aim === 'hold-exit';
  const goesIn = ({ at, intent }: Fellow): boolean =>
    intent.aim !== 'hold-exit' && grid.span(at, lost) <= grid.span(self.at, lost);
  const watchers = pack.filter(({ intent }) => intent.aim === 'hold-exit').length;
  if (!watching && (2 * watchers >= pack.length || !pack.some(goesIn))) return null;
  const ways = routes
    .gatewaysNear(lost)
    .map((gateway) => routes.toGateway(gateway))
    .filter((out) => out.at(lost) > 0 && out.at(lost) !== NO_WAY && out.at(self.at) !== NO_WAY)
    .sort((a, b) => a.at(lost) - b.at(lost));
  const isHeldBy = (out: Field, { intent }: Fellow): boolean =>
    intent.aim === 'hold-exit' && out.at(intent.goal) <= 4;
  const out =
    ways.find((way) => isHeldBy(way, self)) ??
    ways.find(
      (way) =>
        !pack.some((fellow) => isHeldBy(way, fellow)) &&
        way.at(self.at) <= way.at(lost) + 2 * halvesIn(self.rate),
    );
  if (!out) return null;
  return {
    field: routes.to(threshold(out, lost)),
    aim: 'hold-exit',
    reason: 'the quarry must leave the crowd some time',
  };
}
