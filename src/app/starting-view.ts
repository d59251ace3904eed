import { type FigureView, LIT, REMEMBERED, type View } from '../knowledge/view.ts';
import type { Setup } from '../scenario/setup.ts';

/** The referee's view of a scene before any die is rolled. */
export function startingView({ board, groups }: Pick<Setup, 'board' | 'groups'>): View {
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
    quarry: groups.find((group) => group.plan === 'flee')?.side ?? 'party',
    figures,
    ghosts: [],
    signs: [],
    doors: board.startingDoors(),
    ground: new Uint8Array(board.size).fill(board.dark ? REMEMBERED : LIT),
    litter: [],
    belief: null,
  };
}
