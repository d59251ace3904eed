import type { JSX } from 'preact';
import type { Setting } from '../../abstract/table.ts';

export const HEIGHT = 128;

export function roadAt(x: number): number {
  return 66 + 9 * Math.sin(x / 47) + 5 * Math.sin(x / 113 + 1);
}

/** A steady scatter from 0 to 1, so that the drawing never flickers. */
function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

function every(step: number, width: number): number[] {
  return Array.from({ length: Math.ceil(width / step) + 2 }, (_, i) => (i - 0.5) * step);
}

function road(width: number): string {
  return `M${every(6, width)
    .map((x) => `${x} ${roadAt(x).toFixed(1)}`)
    .join('L')}`;
}

interface CountryProps {
  readonly width: number;
  /** Where each whole room, street or landmark lies along the track, if they are few enough to draw. */
  readonly marks: readonly number[];
}

function Dungeon({ width, marks }: CountryProps): JSX.Element {
  const rooms = marks.length > 1 ? marks : every(34, width);
  const wide = Math.min(32, (rooms[1] - rooms[0]) * 0.7);
  const outline = rooms
    .map((x, i) => {
      // Rooms lie to either side of the passage by turns, and every fourth is round.
      const [tall, y] = [wide * (1.1 + 0.7 * scatter(i + 1)) + 4, roadAt(x)];
      const radius = Math.max(wide / 2 + 1, 7);
      if (i % 4 === 2) return `M${x - radius} ${y}a${radius} ${radius} 0 100-.1z`;
      return `M${x - wide / 2} ${y - (i % 2 ? 6 : tall - 6)}h${wide}v${tall}h${-wide}z`;
    })
    .join('');
  return (
    <>
      <pattern
        id="track-hatch"
        width="14"
        height="14"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(32)"
      >
        <path
          class="thin"
          d="M0 1h7M0 3.5h7M0 6h7M8 0v7M10.5 0v7M13 0v7M1 7v7M3.5 7v7M6 7v7M7 8h7M7 10.5h7M7 13h7"
        />
      </pattern>
      <path d={outline} fill="none" stroke="url(#track-hatch)" stroke-width="19" />
      <path d={road(width)} fill="none" stroke="url(#track-hatch)" stroke-width="30" />
      <path d={road(width)} class="ink" stroke-width="9" />
      <path d={outline} class="ink floor" stroke-width="2" />
      <path d={road(width)} class="paved" stroke-width="5.5" />
    </>
  );
}

const TREES = [
  'M0 0v-4M-7-4l4-6h-2l5-10 5 10h-2l4 6z',
  'M0 0v-6M-4-6a4.5 4.5 0 01-2-8 6 6 0 0112 0 4.5 4.5 0 01-2 8z',
  'M0 0v-4M-7-4l4-6h-2l5-10 5 10h-2l4 6z',
  'M-4 0l-1.5-4M0 0v-6M4 0l1.5-4',
];
const HOUSES = [
  'M-8 0v-12l8-8 8 8v12zM-2 0v-6h4v6M-1.5-12h3',
  'M-9 0v-11l3-6h12l3 6v11zM-9-11h18M4-17v-4M-5-6h3M2-6h3',
  'M-6 0v-17l6-9 6 9v17zM-6-17h12M0-13v3M-2 0v-5h4v5',
];
const HILLS = [
  'M-17 0l11-18 4 5 5-10 14 23M3-23l-1 9 3 5-1 6M-6-18l-1 8',
  'M-14 0q7-14 14-7 6-7 14 7M3-4l3 3M-7-6l3 4',
  'M-13 0l13-19 13 19M0-19l-2 8 3 4-1 5',
  TREES[0],
];

/** Things drawn in a row on each side of the road. */
function Verges({
  width,
  shapes,
  step,
  stray,
}: {
  width: number;
  shapes: readonly string[];
  step: number;
  stray: number;
}): JSX.Element {
  return (
    <>
      {[-1, 1].flatMap((side) =>
        every(step, width).map((along, i) => {
          const seed = i * 3 + side * 77;
          const x = along + side * 5 + (scatter(seed) - 0.5) * stray;
          const y = roadAt(x) + (side < 0 ? -11 : 34) + side * scatter(seed + 1) * stray * 0.8;
          const shape = shapes[Math.floor(scatter(seed + 2) * shapes.length)];
          return <path key={seed} class="ink sketch" d={shape} transform={`translate(${x} ${y})`} />;
        }),
      )}
    </>
  );
}

const VERGES = {
  city: { shapes: HOUSES, step: 20, stray: 2 },
  outdoors: { shapes: TREES, step: 15, stray: 13 },
  overland: { shapes: HILLS, step: 31, stray: 11 },
};

/** The drawn ground that the track runs through. */
export function Country({ setting, width, marks }: CountryProps & { setting: Setting }): JSX.Element {
  if (setting === 'dungeon') return <Dungeon width={width} marks={marks} />;
  const breadth = setting === 'city' ? 12 : 7;
  return (
    <>
      <Verges width={width} {...VERGES[setting]} />
      <path
        d={road(width)}
        class="ink"
        stroke-width={breadth + 2}
        stroke-dasharray={setting === 'city' ? undefined : '9 4'}
      />
      <path d={road(width)} class="paved" stroke-width={breadth} />
      {marks.map((x) => (
        <circle key={x} cx={x} cy={roadAt(x)} r="1.6" />
      ))}
    </>
  );
}
