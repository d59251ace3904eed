import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Turn } from '../../play/turn.ts';
import { percent } from '../../play/words.ts';
import type { Zones } from '../../play/zones.ts';
import type { Tabletop } from '../../view/tabletop.ts';

/** Smaller cells than this, in pixels, have no room for a number. */
const LEGIBLE = 14;

/** The chance of each cell that only the dice can reach, written in it. */
export function Chances({ table, turn, zones }: { table: Tabletop; turn: Turn; zones: Zones }): JSX.Element {
  const sheet = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const { camera } = table;
    const place = (): void => {
      sheet.current?.setAttribute(
        'transform',
        `translate(${camera.toScreen(0, 0)}) scale(${camera.scale / 40})`,
      );
      sheet.current?.setAttribute('opacity', camera.scale < LEGIBLE ? '0' : '1');
    };
    place();
    return camera.onChange(place);
  }, [table]);
  const { xs, ys } = turn.outlook.board;
  return (
    <svg class="chances" aria-hidden="true">
      <g ref={sheet}>
        {zones.gambles.map(({ cell, chance }) => (
          <text key={cell} x={40 * xs[cell] + 20} y={40 * ys[cell] + 25}>
            {percent(chance)}
            <tspan>%</tspan>
          </text>
        ))}
      </g>
    </svg>
  );
}
