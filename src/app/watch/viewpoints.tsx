import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { PointOfView, View } from '../../knowledge/view.ts';
import { otherSide, SIDES, takesSides } from '../../rules/terms.ts';
import type { Setup } from '../../scenario/setup.ts';
import { address, changeAddress } from '../address.ts';
import { useKeys } from '../keys.tsx';

export const pointOfView = computed<PointOfView>(
  () => SIDES.find((side) => side === address.value.view) ?? 'referee',
);
export const showingBelief = signal(false);

function lookAs(point: PointOfView): void {
  changeAddress({ view: point === 'referee' ? undefined : point }, 'replace');
}

/** Only in a plain chase is it known from the start who will be the quarry. */
function choicesOf({ groups, rules }: Setup): [PointOfView, string][] {
  const quarry = groups.filter(takesSides).find(({ plan }) => plan === 'flee')?.side;
  if (!quarry || rules.contact === 'fight')
    return [
      ['referee', 'Referee'],
      ['party', 'Party'],
      ['foes', 'Foes'],
    ];
  return [
    ['referee', 'Referee'],
    [quarry, 'Quarry'],
    [otherSide(quarry), 'Pursuers'],
  ];
}

export function Viewpoints({ setup, view }: { setup: Setup; view: View }): JSX.Element {
  const choices = choicesOf(setup);
  const isQuarry = view.pointOfView === view.quarry;
  const toggleBelief = (): void => {
    showingBelief.value = !showingBelief.value;
  };
  useKeys('Points of view', [
    ...choices.map(([point, label], i) => ({
      keys: [String(i + 1)],
      does: `See as the ${label.toLowerCase()}`,
      run: () => lookAs(point),
    })),
    { keys: ['o'], does: 'Show where the pursuers believe the quarry may be', run: toggleBelief },
  ]);
  return (
    <div class="viewpoints">
      <fieldset class="segmented" aria-label="Point of view">
        {choices.map(([point, label]) => (
          <button
            key={point}
            type="button"
            aria-pressed={point === pointOfView.value}
            onClick={() => lookAs(point)}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <button
        type="button"
        title={isQuarry ? 'The quarry cannot know this' : 'Where the pursuers believe the quarry may be (O)'}
        disabled={isQuarry}
        aria-pressed={showingBelief.value && !isQuarry}
        data-once
        onClick={toggleBelief}
      >
        <i class="belief-swatch" />
        Belief
      </button>
    </div>
  );
}
