import { type FigureView, LIT, NO_LAIR, REMEMBERED, type View } from '../knowledge/view.ts';
import { symbolOf } from '../rules/lair.ts';
import { takesSides } from '../rules/terms.ts';
import type { Setup } from '../scenario/setup.ts';

/** The referee's view of a scene before any die is rolled. */
export function startingView({
  board,
  groups,
  lair,
}: Pick<Setup, 'board' | 'groups'> & Partial<Pick<Setup, 'lair'>>): View {
  const members = groups.flatMap((group) => group.members.map((member) => ({ group, member })));
  const figures = members.map(
    ({ group, member }): FigureView => ({
      name: member.name,
      icon: member.icon,
      group: group.name,
      side: group.side,
      at: board.pointOf(member.start),
      badge: member.disposition,
      fate: null,
      light: member.light > 0 ? { feet: member.light, state: 'lit' } : null,
      wounded: false,
      rate: Math.max(0, member.move - (member.load?.points ?? 0)),
      card: null,
    }),
  );
  return {
    pointOfView: 'referee',
    round: 0,
    turn: null,
    quarry: groups.filter(takesSides).find((group) => group.plan === 'flee')?.side ?? 'party',
    figures,
    ghosts: [],
    signs: [],
    doors: board.startingDoors(),
    ground: new Uint8Array(board.size).fill(board.dark ? REMEMBERED : LIT),
    litter: [],
    lair: {
      ...NO_LAIR,
      traps: (lair?.traps ?? []).map(({ name, effects, cells, owner }) => ({
        name,
        symbol: symbolOf(effects),
        cells: cells.map((cell) => board.pointOf(cell)),
        owner,
        spent: false,
      })),
      levers: (lair?.levers ?? []).map(({ id, name, cell }) => ({
        id,
        name,
        at: board.pointOf(cell),
        pulled: false,
      })),
    },
    scent: [],
    belief: null,
  };
}
