import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Cell } from '../../board/layout.ts';
import type { LairView } from '../../knowledge/view.ts';
import { waysOnOf } from '../../play/landmarks.ts';
import type { Preview } from '../../play/preview.ts';
import type { Turn } from '../../play/turn.ts';
import { wholePercent } from '../../play/words.ts';
import type { Tabletop } from '../../view/tabletop.ts';

/** The drawing's units to a cell. */
const CELL = 40;
/** In pixels a cell: below the first there is no room for a number, and below the second none for its sign. */
const LEGIBLE = 14;
const ROOMY = 27;

/** The cells with something drawn in them that a number must not hide. */
function takenCells({ outlook: { board, view } }: Turn, lair: LairView): Set<Cell> {
  const points = [...view.litter, ...view.ghosts, ...lair.levers]
    .map(({ at }) => at)
    .concat(
      view.signs.map(({ place }) => place),
      lair.traps.flatMap(({ cells }) => cells),
    );
  return new Set([...board.exits, ...board.spots, ...points.map((point) => board.cellAt(point))]);
}

interface WayOddsProps {
  readonly table: Tabletop;
  readonly turn: Turn;
  readonly preview: Preview | null;
  /** As the board shows it, which at the table is more than the mover knows. */
  readonly lair: LairView;
}

/** Writes the odds of the dice along the pointed way and the risk at its end, and marks each way on into the dark. */
export function WayOdds({ table, turn, preview, lair }: WayOddsProps): JSX.Element {
  const sheet = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const { camera } = table;
    const place = (): void => {
      const { scale } = camera;
      sheet.current?.setAttribute('transform', `translate(${camera.toScreen(0, 0)}) scale(${scale / CELL})`);
      sheet.current?.setAttribute('class', scale < LEGIBLE ? 'tiny' : scale < ROOMY ? 'small' : '');
    };
    place();
    return camera.onChange(place);
  }, [table]);
  const [taken, waysOn] = useMemo(() => [takenCells(turn, lair), waysOnOf(turn)] as const, [turn, lair]);
  const { xs, ys } = turn.outlook.board;
  const centre = (cell: Cell): string => `translate(${CELL * (xs[cell] + 0.5)} ${CELL * (ys[cell] + 0.5)})`;
  const heading = (cell: Cell, from = turn.reach.cameFrom[cell]): number =>
    (180 / Math.PI) * Math.atan2(ys[cell] - ys[from], xs[cell] - xs[from]);
  return (
    <svg class="chances" aria-hidden="true">
      <g ref={sheet}>
        {waysOn.map((cell) => (
          <path key={cell} d="M-9 0H8M0 -8 8 0 0 8" transform={`${centre(cell)} rotate(${heading(cell)})`} />
        ))}
        {preview?.gambles.map(({ cell, chance }) => (
          <text key={cell} transform={centre(cell)} y={taken.has(cell) ? 19 : 0}>
            {wholePercent(chance)}
            <tspan>%</tspan>
          </text>
        ))}
        {preview?.peril && (
          <text class="peril" transform={centre(preview.peril.cell)} y={-36}>
            {wholePercent(preview.peril.chance)}% caught
          </text>
        )}
      </g>
    </svg>
  );
}
