import icons from 'virtual:icon-paths';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { coveredBy, type Part } from '../../abstract/part.ts';
import type { Runner } from '../../abstract/runners.ts';
import { COUNTRY, isCatch, type Setting } from '../../abstract/table.ts';
import type { Terms } from '../../abstract/terms.ts';
import { groundInWords } from '../../abstract/words.ts';
import { otherSide, type Side } from '../../rules/terms.ts';
import { iconOf } from '../../view/icon-names.ts';
import { Country, HEIGHT, roadAt } from './country.tsx';
import { sitting } from './sitting.ts';

/** The least ground that the track shows: about three rounds' worth. */
const SPAN: Record<Setting, number> = { dungeon: 10, city: 8, outdoors: 210, overland: 4 };
const [START, END_MARGIN, TOKEN, MOST_MARKS] = [84, 30, 13, 18];
const TOWER = 'M-12 10v-22h5v4h4.5v-4h5v4h4.5v-4h5v22zM-4 10v-7a4 4 0 018 0v7M0-12v-14l10 3.5-10 3.5';

/** How far behind to draw the pursuers. The table has no such number: it shows how the last roll felt. */
function lagOf({ ending, extraDice, rolls }: Part): number {
  if (isCatch(ending)) return TOKEN * 1.9;
  if (ending) return 120;
  return 44 + Math.min(extraDice, 3) * 10 + ((rolls.at(-1)?.total ?? 7) - 7) * 7;
}

interface TokenProps {
  readonly x: number;
  readonly runners: readonly Runner[];
  readonly side: Side;
  readonly lost?: boolean;
}

function Token({ x, runners, side, lost }: TokenProps): JSX.Element | null {
  if (runners.length === 0) return null;
  const icon = icons[iconOf({ name: runners[0].name, icon: null, side })];
  return (
    <g
      class={`token ${side} ${lost ? 'lost' : ''}`}
      style={{ transform: `translate(${x}px, ${roadAt(x)}px)` }}
    >
      <circle r={TOKEN} />
      <path d={icon} transform="translate(-9 -9) scale(0.035)" />
      <rect x="-10" y="11" width="20" height="12" rx="6" />
      <text y="20.5">{runners.length}</text>
    </g>
  );
}

/** The ground covered, with a flag for each round. */
export function Track({ terms: { setting, haven }, part }: { terms: Terms; part: Part }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(360);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(
      ([{ contentRect: box }]) => box.height && setWidth((box.width * HEIGHT) / box.height),
    );
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  const covered = coveredBy(part);
  const open = SPAN[setting] * Math.max(1, Math.ceil((covered * 2.1) / SPAN[setting]) / 2);
  const inSight = haven !== null && haven <= open * 1.8;
  const span = inSight ? haven : open;
  // Only the haven's own ending stands at its gate, however much ground another roll covered.
  const reach = (ground: number): number => (inSight ? Math.min(ground / span, 1) : ground / span);
  const xOf = (ground: number): number => START + reach(ground) * (width - START - END_MARGIN);
  const quarryAt = Math.min(
    xOf(covered),
    inSight && part.ending !== 'safe-haven' ? xOf(span) - 26 : Infinity,
  );
  const marks =
    setting !== 'outdoors' && span <= MOST_MARKS ? Array.from({ length: span + 1 }, (_, i) => xOf(i)) : [];
  const left =
    haven === null || part.ending ? '' : `, haven in ${Math.max(COUNTRY[setting].stride, haven - covered)}`;
  const caption = `${groundInWords(setting, covered)} covered${left}`;
  const fleeing = sitting.value.game?.fleeing ?? 'party';
  const escaped = part.ending !== null && !isCatch(part.ending);
  return (
    <div ref={frame} class="table-track">
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={`The track: ${caption}`}>
        <Country setting={setting} width={width} marks={marks} />
        <path
          class="trail"
          d={`M${Array.from({ length: 41 }, (_, i) => START + ((quarryAt - START) * i) / 40)
            .map((x) => `${x} ${roadAt(x)}`)
            .join('L')}`}
        />
        {inSight && (
          <path
            class="ink haven"
            d={TOWER}
            transform={`translate(${xOf(span)} ${roadAt(xOf(span)) - 4}) scale(1.25)`}
          />
        )}
        {part.rolls.map((roll, i) => {
          const x = Math.min(xOf(roll.covered), quarryAt);
          return (
            <g key={i} class="flag" transform={`translate(${x} 0)`}>
              <path class="ink" d={`M0 ${roadAt(x)}V8h19l-3 7 3 7H0`} />
              <text x="8" y="19">
                {i + 1}
              </text>
            </g>
          );
        })}
        <Token
          x={Math.max(TOKEN + 4, quarryAt - lagOf(part))}
          runners={part.pursuers}
          side={otherSide(fleeing)}
          lost={escaped}
        />
        <Token x={quarryAt} runners={part.quarry} side={fleeing} />
      </svg>
      <p aria-hidden="true">{caption}</p>
    </div>
  );
}
