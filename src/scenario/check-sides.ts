import type { Board } from '../board/board.ts';
import type { Point } from '../board/layout.ts';
import { type Stance, takesSides } from '../rules/terms.ts';
import { quoted } from '../rules/wording.ts';
import { type Problem, warning } from './problem.ts';
import type { Regions } from './regions.ts';
import type { GroupSpec, Scenario } from './schema.ts';
import { planOf, plansAfterContact } from './setup.ts';

export function regionsHolding(board: Board, { of }: Regions, groups: readonly GroupSpec[]): Set<number> {
  const held = groups.flatMap(({ figures }) => figures.map(({ at }) => of[board.cellAt(at)] ?? -1));
  return new Set(held.filter((region) => region >= 0));
}

/** What it may do once the sides have met, where there are no fights. */
function lastPlanOf(group: GroupSpec): Stance {
  const plan = planOf(group);
  return plan === 'flee' || plan === 'pursue' ? plan : plansAfterContact(group, false).even;
}

/** Whether the groups make two sides that can meet, and that have somewhere to run. */
export function* sideProblems(
  { groups = [], rules }: Scenario,
  board: Board,
  regions: Regions,
): Generator<Problem> {
  const regionAt = (at: Point): number => regions.of[board.cellAt(at)] ?? -1;
  if (groups.length === 0) return;
  const sided = groups.filter(takesSides);
  const party = groups.filter(({ side }) => side === 'party');
  const foes = groups.filter(({ side }) => side === 'foes');
  if (party.length === 0 || foes.length === 0) {
    const missing = party.length === 0 ? 'party' : 'foes';
    yield warning(
      ['groups'],
      sided.length > 0 ? 'Every group is on the same side.' : 'Every group is neutral.',
      `Add a group with "side: ${missing}".`,
    );
    return;
  }
  for (const [plan, other] of [
    ['flee', 'pursue'],
    ['pursue', 'flee'],
  ]) {
    const atOnce = sided.every((group) => planOf(group) === plan);
    const fights = rules?.contact === 'fight';
    if (!atOnce && (fights || !sided.every((group) => lastPlanOf(group) === plan))) continue;
    const [key, when] = atOnce ? ['plan', ''] : ['then', ' after contact'];
    const cause = `Both sides ${plan}${when}: ${quoted(party[0].name)} and ${quoted(foes[0].name)}.`;
    yield warning(['groups', groups.indexOf(foes[0]), 'plan'], cause, `Give one of them "${key}: ${other}".`);
  }
  const [ours, theirs] = [regionsHolding(board, regions, party), regionsHolding(board, regions, foes)];
  // Archers behind a slit need no way to their marks.
  const shoots =
    groups.some(({ figures }) => figures.some(({ missile }) => missile)) &&
    board.doors.some(({ kind }) => kind === 'slit');
  if (!shoots && ours.size > 0 && theirs.size > 0 && ![...ours].some((region) => theirs.has(region))) {
    const [{ name, at }] = foes[0].figures;
    const cause = `${quoted(name)} has no way to ${quoted(party[0].figures[0].name)}: the sides are cut off from each other.`;
    yield warning(
      ['groups', groups.indexOf(foes[0]), 'figures', 0, 'at'],
      cause,
      'Move one, or join their regions.',
      at,
    );
  }
  const withExit = new Set(board.exits.map((cell) => regions.of[cell]));
  for (const [g, group] of groups.entries()) {
    if (withExit.size === 0 || planOf(group) !== 'flee') continue;
    const f = group.figures.findIndex(({ at }) => regionAt(at) >= 0 && !withExit.has(regionAt(at)));
    if (f < 0) continue;
    const { name, at } = group.figures[f];
    yield warning(
      ['groups', g, 'figures', f, 'at'],
      `${quoted(name)} has no way to any exit.`,
      'Open a way, or draw a ">" that it can reach.',
      at,
    );
  }
}
