import type { Board } from '../board/board.ts';
import type { Cell } from '../board/layout.ts';
import { formatDice } from '../dice/expression.ts';
import { usesLeft } from '../encounter/actions/lair.ts';
import type { Figure } from '../encounter/figure.ts';
import { knowsLever } from '../encounter/lair/findings.ts';
import { errandOf } from '../encounter/lair/orders.ts';
import type { View } from '../knowledge/view.ts';
import type { Match } from '../record/match.ts';
import type { Effects } from '../rules/lair.ts';
import { COST } from '../rules/movement.ts';
import { effectsInWords } from '../scenario/order-words.ts';
import { ENDS, type Offer } from './offer.ts';
import { inPoints } from './words.ts';

export function effectsText(board: Board, { damage, heals, noise, door, ...rest }: Effects): string {
  return effectsInWords({
    ...rest,
    damage: damage ? formatDice(damage) : undefined,
    heals: heals ? formatDice(heals) : undefined,
    noise: noise ?? undefined,
    door: door ? { at: [...board.pointOf(board.doors[door.leaves[0]].cell)], state: door.state } : undefined,
  });
}

/** Only its owners know what a lever does before it is pulled. */
function leverOffers({ encounter: { world } }: Match, figure: Figure, view: View): Offer[] {
  return view.lair.levers.flatMap(({ id, name, pulled }): Offer[] => {
    const lever = world.lair.levers[id];
    const atHand = lever.cell === figure.at || world.adjoins(figure.at, lever.cell);
    if (!atHand || !knowsLever(figure, lever) || figure.profile.beast) return [];
    const does = lever.owner === figure.side && !pulled ? `, ${effectsText(world.board, lever.effects)}` : '';
    return [
      {
        label: `${pulled ? 'Throw back' : 'Pull'} ${name}`,
        terms: inPoints(COST.pull) + does,
        order: { type: 'pull', lever: id },
      },
    ];
  });
}

/** Held friends and levers within reach. */
export function lairOffers(match: Match, figure: Figure, view: View): Offer[] {
  const { world } = match.encounter;
  const held = figure.allies.filter(
    ({ at, conditions }) => conditions.held > 0 && world.adjoins(figure.at, at),
  );
  return [
    ...held.map(
      ({ id, name }): Offer => ({ label: `Free ${name}`, terms: ENDS, order: { type: 'free', target: id } }),
    ),
    ...leverOffers(match, figure, view),
  ];
}

/** The user's own cell stands in until the player has aimed. A power keeps a move open only with someone to use it on. */
export function powerOffers(figure: Figure): Offer[] {
  return figure.profile.powers.flatMap(({ name, range, effects }, power): Offer[] => {
    const left = usesLeft(figure, power);
    const wanted = effects.heals
      ? figure.allies.some(({ state }) => state.hp < state.fullHp)
      : figure.seeing > 0;
    if (left <= 0) return [];
    return [
      {
        label: `Use ${name}`,
        terms: `${range > 0 ? `${range} ft` : 'by touch'}, ${left} left`,
        order: { type: 'power', power, cell: figure.at },
        ...(!wanted && { routine: true }),
      },
    ];
  });
}

export function errandOffers(figure: Figure): Offer[] {
  const errand = errandOf(figure);
  if (!errand) return [];
  const terms = errand.kind === 'fallBack' ? 'lies in wait, if unwatched' : 'free';
  return [{ label: 'Finish the errand', terms, order: { type: 'done' }, routine: true }];
}

/** Where a figure's errand sends it. */
export function errandCells(figure: Figure): readonly Cell[] {
  const errand = errandOf(figure);
  if (!errand) return [];
  if (errand.kind === 'pull') return [errand.lever.cell];
  return errand.kind === 'fetch' ? [errand.cell] : errand.cells;
}
