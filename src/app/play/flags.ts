import { useEffect, useMemo } from 'preact/hooks';
import { areEnemies } from '../../rules/terms.ts';
import { EdgeArrows } from '../../view/edge-arrows.ts';
import { type Marker, markerArt } from '../../view/overlay.ts';
import type { Session } from './session.ts';

const WAY_OUT = '#94cf8e';

/**
 * On the ladder and in the dungeon she knows where the way out is, though not the way there. It gives the flags
 * to draw, and pins each to the screen's edge while it is off the screen, as it does each enemy in sight.
 */
export function useFlags({ game: { setup, terms }, table, view }: Session): Marker[] {
  const flags = useMemo(
    () =>
      (terms.challenge ? setup.board.exits : []).map(
        (exit): Marker => ({ at: setup.board.pointOf(exit), shape: 'flag', colour: WAY_OUT }),
      ),
    [setup],
  );
  const [board, { figures, turn }] = [table.value, view.value];
  const arrows = useMemo(() => board && new EdgeArrows(board), [board]);
  useEffect(() => {
    const enemies = figures.filter(
      ({ side, fate }) => terms.seat !== 'table' && areEnemies(side, terms.seat) && !fate,
    );
    const ways = flags.map(({ at }) => ({ at, art: markerArt('flag', WAY_OUT), colour: WAY_OUT }));
    arrows?.point(turn ? [...ways, ...enemies.map(({ name }) => name)] : []);
  }, [arrows, flags, figures]);
  return flags;
}
