import { isCheckDue } from '../../abstract/part.ts';
import { resume, stepsSchema } from '../../abstract/saved.ts';
import { FIRST_FORM, type Form, formSchema } from './form.ts';
import type { Game, SetUp, Sitting } from './saved-sitting.ts';

/** Whatever takes the place of a set-up or a chase sets the old one aside, where it can be had again. */

const SET_UPS_KEPT = 20;
const FINISHED_KEPT = 3;

/** The schemas put the keys in one order. */
function isSameForm(one: Form, other: Form): boolean {
  return JSON.stringify(formSchema.parse(one)) === JSON.stringify(formSchema.parse(other));
}

/** Whether one game is the other, or how the other began. */
function isStartOf({ chase: one }: Game, { chase: other }: Game): boolean {
  if (one.seed !== other.seed) return false;
  const [steps, start] = [one.steps, other.steps.slice(0, one.steps.length)];
  return JSON.stringify(stepsSchema.parse(steps)) === JSON.stringify(stepsSchema.parse(start));
}

export function isFinished({ chase }: Game): boolean {
  return resume(chase).parts.every((part) => part.ending !== null && !isCheckDue(part));
}

function setUpsKept(setUps: readonly SetUp[], inUse: Form): SetUp[] {
  const later = (i: number): Form[] => [FIRST_FORM, inUse, ...setUps.slice(i + 1).map(({ form }) => form)];
  return setUps
    .filter(({ form }, i) => !later(i).some((other) => isSameForm(form, other)))
    .map(({ form, note }) => ({ form, note }))
    .slice(-SET_UPS_KEPT);
}

function gamesKept(games: readonly (Game | null)[], inPlay: Game | null): Game[] {
  let kept: Game[] = [];
  for (const game of games) {
    if (!game || game.chase.steps.length + game.undone.length === 0) continue;
    if ([inPlay, ...kept].some((other) => other && isStartOf(game, other))) continue;
    kept = [...kept.filter((other) => !isStartOf(other, game)), game];
  }
  const stale = kept.filter(isFinished).slice(FINISHED_KEPT);
  return kept.filter((game) => !stale.includes(game));
}

export function withSetUp(sitting: Sitting, next: SetUp): Sitting {
  const before = setUpsKept([...sitting.before, sitting], next.form);
  return { ...sitting, ...next, before, after: [], shown: null };
}

/** Undo takes the set-up from `before`, and Redo from `after`. */
export function withSetUpFrom(sitting: Sitting, from: 'before' | 'after'): Sitting {
  const { form, note } = sitting;
  const to = from === 'before' ? 'after' : 'before';
  const next = sitting[from].at(-1);
  if (!next) return sitting;
  return { ...sitting, ...next, [from]: sitting[from].slice(0, -1), [to]: [...sitting[to], { form, note }] };
}

export function withGame(sitting: Sitting, game: Game): Sitting {
  return { ...sitting, game, aside: gamesKept([sitting.game, ...sitting.aside], game), shown: '1' };
}

/** This tab's screen stays as it is, and all that only the other had is set aside. */
export function withOtherTabs(ours: Sitting, theirs: Sitting): Sitting {
  return {
    ...ours,
    before: setUpsKept([...theirs.before, ...ours.before, theirs], ours.form),
    aside: gamesKept([theirs.game, ...ours.aside, ...theirs.aside], ours.game),
  };
}
