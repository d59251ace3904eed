import { FLOOR } from '../../board/layout.ts';
import type { Orders } from '../../rules/cast.ts';
import type { GroupSpec } from '../../scenario/schema.ts';
import { planOf } from '../../scenario/setup.ts';
import { type Draft, figureAt } from './draft.ts';
import { withGroups } from './edits/figures.ts';
import { paint } from './edits/ground.ts';
import { type Offer, withFights } from './offers.ts';

const lack = 'To finish the ambush:';
/** How far from the party's leader its way out may be put, in cells. */
const EXIT_CELLS = 3;

function rollsDispositions(group: GroupSpec): boolean {
  return (
    group.side === 'foes' &&
    planOf(group) === 'guard' &&
    group.figures.every(({ disposition }) => !disposition)
  );
}

function lieInWait(group: GroupSpec): GroupSpec {
  if (!rollsDispositions(group)) return group;
  return { ...group, figures: group.figures.map((figure) => ({ ...figure, disposition: 'ambushing' })) };
}

function exitBehind(draft: Draft, { members: [{ start }], route }: Orders): Offer[] {
  const { board } = draft;
  const [behind] = board
    .cellsWithin(start, EXIT_CELLS * board.cellFeet)
    .filter(
      (cell) =>
        board.terrain[cell] === FLOOR &&
        board.barriersBetween(start, cell)?.length === 0 &&
        figureAt(draft, board.pointOf(cell)) === undefined,
    )
    .sort((a, b) => board.span(b, route[0]) - board.span(a, route[0]));
  if (board.exits.length > 0 || behind === undefined) return [];
  return [
    { lack, label: 'Add an exit', accept: (scenario) => paint(scenario, [board.pointOf(behind)], '>') },
  ];
}

/** What a GM who has just drawn the party's route past her guards most likely wants next. */
export function ambushOffers(draft: Draft): Offer[] {
  const { scenario, setup } = draft;
  const party = setup.groups.find(
    ({ side, plan, route }) => side === 'party' && plan === 'advance' && route.length > 0,
  );
  if (!party || !setup.groups.some(({ side, plan }) => side === 'foes' && plan === 'guard')) return [];
  const offers: Offer[] = [];
  if (scenario.groups?.some(rollsDispositions))
    offers.push({
      lack,
      label: 'Guards lie in wait',
      accept: (now) => withGroups(now, (now.groups ?? []).map(lieInWait)),
    });
  if (setup.rules.contact !== 'fight') offers.push({ lack, label: 'Turn fights on', accept: withFights });
  return [...offers, ...exitBehind(draft, party)];
}
