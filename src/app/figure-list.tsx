import iconPaths from 'virtual:icon-paths';
import type { JSX } from 'preact';
import type { Badge, FigureView, View } from '../knowledge/view.ts';
import type { Fate } from '../rules/terms.ts';
import { BADGES } from '../view/badges.ts';
import { iconOf, type Likeness } from '../view/icon-names.ts';
import { INK, IVORY, SIDE_COLOURS } from '../view/palette.ts';
import './figure-list.css';

const FATES: Record<Fate, string | null> = {
  exit: 'escaped',
  eluded: 'eluded them',
  caught: 'caught',
  captor: 'has a captive',
  'gave-up': 'gave up',
  down: 'down',
  stayed: null,
};

export function Portrait({ figure }: { figure: Likeness }): JSX.Element {
  const { ring, deep } = SIDE_COLOURS[figure.side];
  return (
    <svg class="portrait" viewBox="-144 -144 800 800" aria-hidden="true">
      <circle cx="256" cy="256" r="368" fill={deep} stroke={ring} stroke-width="60" />
      <path d={iconPaths[iconOf(figure)]} fill={IVORY} />
    </svg>
  );
}

function BadgeMark({ badge }: { badge: Badge }): JSX.Element {
  const { colour, path } = BADGES[badge];
  return (
    <svg class="badge-mark" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="12" fill={colour} />
      <path
        d={path}
        fill="none"
        stroke={INK}
        stroke-width="2.6"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}

function factsOf({ card, light, wounded, rate }: FigureView): [string, string][] {
  const kit = (['spikes', 'obstacles', 'lures'] as const)
    .filter((thing) => card?.[thing])
    .map((thing) => `${card?.[thing]} ${card?.[thing] === 1 ? thing.slice(0, -1) : thing}`);
  const facts: [string, string | number | false | null | undefined][] = [
    ['Rate', String(rate)],
    ['Points left', card?.pointsLeft],
    ['Hit points', card?.hp ? `${Math.max(0, card.hp.left)} of ${card.hp.full}` : wounded && 'wounded'],
    ['Light', light && `${light.feet} ft, ${light.state}`],
    ['Darkvision', card?.darkvision && `${card.darkvision} ft`],
    ['Carries', [card?.load, ...kit].filter(Boolean).join(', ')],
    ['Sees', card && (card.sees.join(', ') || 'no enemy')],
    ['Why', card?.reason],
  ];
  return facts.flatMap(([term, fact]) => (fact ? [[term, String(fact)]] : []));
}

function Card({ figure }: { figure: FigureView }): JSX.Element {
  return (
    <div class="figure-card">
      <dl>
        {factsOf(figure).map(([term, fact]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
      {!figure.card && <p class="muted">This side knows only what it can see of an enemy.</p>}
    </div>
  );
}

interface FigureListProps {
  readonly view: View;
  /** The name of the figure whose card is open. */
  readonly selected: string | null;
  readonly onSelect: (name: string | null) => void;
  /** A player weighs every roll against them. */
  readonly showRates?: boolean;
}

/** The figures that a view holds, by group, each with a card that opens. */
export function FigureList({ view, selected, onSelect, showRates }: FigureListProps): JSX.Element {
  const groups = [...new Set(view.figures.map((figure) => figure.group))];
  const entry = (figure: FigureView): JSX.Element => {
    const { name, badge, card } = figure;
    const fate = figure.fate && FATES[figure.fate];
    const isOpen = name === selected;
    return (
      <li key={name} class={fate ? `out ${figure.fate}` : undefined}>
        <button
          type="button"
          class="quiet"
          aria-expanded={isOpen}
          data-once
          onClick={() => onSelect(isOpen ? null : name)}
        >
          <Portrait figure={figure} />
          <span class="figure-name">
            {name}
            {card?.hp && (
              <span class="health">
                <span style={{ width: `${Math.max(0, (100 * card.hp.left) / card.hp.full)}%` }} />
              </span>
            )}
          </span>
          <span class="figure-state">
            {fate ?? (badge && BADGES[badge].label)}
            {showRates && !fate && <span class="figure-rate">rate {figure.rate}</span>}
          </span>
          {badge && !fate && <BadgeMark badge={badge} />}
        </button>
        {isOpen && <Card figure={figure} />}
      </li>
    );
  };
  return (
    <div class="figure-list stack">
      {groups.map((group) => (
        <div key={group}>
          <h2>{group}</h2>
          <ul>{view.figures.filter((figure) => figure.group === group).map(entry)}</ul>
        </div>
      ))}
      {view.pointOfView !== 'referee' && view.ghosts.length > 0 && (
        <p class="muted">Out of sight: {[...new Set(view.ghosts.map(({ name }) => name))].join(', ')}.</p>
      )}
    </div>
  );
}
