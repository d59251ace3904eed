import type { Role } from '../../abstract/runners.ts';
import { type Member, sidesOf } from '../../abstract/sides.ts';
import { distanceIn } from '../../abstract/table.ts';
import type { Outcome } from '../../encounter/outcome.ts';
import type { Badge, FigureView, View } from '../../knowledge/view.ts';
import type { Profile } from '../../rules/cast.ts';
import { fleeingSide } from '../../rules/quarry.ts';
import { areEnemies, sideOf } from '../../rules/terms.ts';
import { gapInFeet } from '../../scenario/gap.ts';
import type { Setup } from '../../scenario/setup.ts';
import { type Form, rowsOf, withSpeedsIn } from './form.ts';

/** Each figure's `start` is where it stands as the table takes over. */
export type Sides = Record<Role, Member[]>;

/** The form with these figures and the gap between them. The setting, haven and scenery stay as they were. */
export function formWith(form: Form, setup: Setup, sides: Sides = sidesOf(setup.groups)): Form {
  const [fleeing, chasing] = [sides.quarry, sides.pursuers].map((side) =>
    side.map(({ figure }) => figure.start),
  );
  const feet = gapInFeet(setup, fleeing, chasing) ?? 0;
  const taken: Form = {
    ...form,
    quarry: rowsOf(sides.quarry),
    pursuers: rowsOf(sides.pursuers),
    fleeing: sideOf(sides.quarry[0].group),
    speedsIn: 'rates',
    distance: String(distanceIn(form.setting, feet)),
  };
  return withSpeedsIn(taken, form.speedsIn);
}

/** A figure as the run left it: where it stands, lighter if it dropped its load, and with its wounds. */
function asItStands({ board }: Setup, figure: Profile, { at, card }: FigureView): Profile {
  const load = card?.load ? figure.load : null;
  const hp = card?.hp ? { count: 0, sides: 6, bonus: card.hp.left } : figure.hp;
  return { ...figure, start: board.cellAt(at), load, hp };
}

/** What shows that a figure is in the chase, whether or not it has taken a step yet. */
const ROUSED: readonly (Badge | null)[] = [
  'fleeing',
  'hidden',
  'arming',
  'alarmed',
  'chasing',
  'searching',
  'fighting',
];

/**
 * Those who are still in the chase, or null if either side has nobody. `view` is the referee's latest.
 * `byRuling` is for a GM who says that there is a chase: if nobody of a side is in one yet, all who stand are.
 */
export function sidesToCarryOn(setup: Setup, outcome: Outcome, view: View, byRuling = false): Sides | null {
  const fleeing = outcome.quarry ?? (byRuling ? fleeingSide(setup.groups) : null);
  if (!fleeing) return null;
  const fates = new Map(outcome.figures.map(({ name, fate }) => [name, fate]));
  const shown = new Map(view.figures.map((figure) => [figure.name, figure]));
  const standing = setup.groups.flatMap((group) =>
    group.members.flatMap((figure) => {
      const [now, fate] = [shown.get(figure.name), fates.get(figure.name)];
      const left = fate === 'exit' && group.side === fleeing;
      const parted = byRuling && (fate === 'eluded' || fate === 'gave-up');
      if (!now || !(left || parted || fate === 'stayed')) return [];
      const seen = now.badge === 'vigilant' ? (now.card?.sees ?? []) : [];
      const seesQuarry = seen.some((name) => shown.get(name)?.side === fleeing);
      const roused = !parted && (left || group.plan === 'pursue' || ROUSED.includes(now.badge) || seesQuarry);
      return [{ figure: asItStands(setup, figure, now), group, roused }];
    }),
  );
  const own = standing.filter(({ group }) => group.side === fleeing);
  const others = standing.filter(({ group }) => areEnemies(group.side, fleeing));
  // Fugitives leave none of their group behind, but a guard who sleeps on is no pursuer.
  const running = own.filter(({ group }) => own.some((one) => one.group === group && one.roused));
  const following = others.filter(({ roused }) => roused);
  const quarry = running.length === 0 && byRuling ? own : running;
  const pursuers = following.length === 0 && byRuling ? others : following;
  return quarry.length > 0 && pursuers.length > 0 ? { quarry, pursuers } : null;
}
