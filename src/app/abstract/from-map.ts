import type { Role } from '../../abstract/runners.ts';
import { type Member, sidesOf } from '../../abstract/sides.ts';
import { distanceIn } from '../../abstract/table.ts';
import type { Outcome } from '../../encounter/outcome.ts';
import type { View } from '../../knowledge/view.ts';
import type { Profile } from '../../rules/cast.ts';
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
    fleeing: sides.quarry[0].group.side,
    speedsIn: 'rates',
    distance: String(distanceIn(form.setting, feet)),
  };
  return withSpeedsIn(taken, form.speedsIn);
}

/** A figure as the run left it: lighter if it dropped its load, and with the wounds that it took. */
function asItEnded(figure: Profile, view: View | undefined): Profile {
  const card = view?.figures.find(({ name }) => name === figure.name)?.card;
  if (!card) return figure;
  const load = card.load ? figure.load : null;
  const hp = card.hp ? { count: 0, sides: 6, bonus: card.hp.left } : figure.hp;
  return { ...figure, load, hp };
}

/** Those who left by an exit and those who can still follow, or null if either is nobody. */
export function sidesAtTheExit({ groups, board }: Setup, outcome: Outcome, view?: View): Sides | null {
  const sides: Sides = { quarry: [], pursuers: [] };
  const ends = new Map(outcome.figures.map((end) => [end.name, end]));
  for (const group of groups) {
    const fled = group.side === outcome.quarry;
    for (const figure of group.members) {
      const end = ends.get(figure.name);
      if (end?.fate !== (fled ? 'exit' : 'stayed')) continue;
      const ended = { ...asItEnded(figure, view), start: board.cellAt(end.at) };
      // A guard who never stirred is not in the chase.
      if (!fled && group.plan !== 'pursue' && ended.start === figure.start) continue;
      sides[fled ? 'quarry' : 'pursuers'].push({ figure: ended, group });
    }
  }
  return sides.quarry.length > 0 && sides.pursuers.length > 0 ? sides : null;
}
