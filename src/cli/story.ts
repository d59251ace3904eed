import { Option } from 'commander';
import type { FigureOutcome, Outcome } from '../encounter/outcome.ts';
import { standingFor } from '../encounter/report.ts';
import type { GameEvent } from '../knowledge/events.ts';
import { POINTS_OF_VIEW, type PointOfView } from '../knowledge/view.ts';
import { LOTS, lotOf } from '../lab/lots.ts';
import type { Line, Tone } from '../narration/log.ts';
import { narrate } from '../narration/narrate.ts';
import { named } from '../narration/phrases.ts';
import type { Setting } from '../narration/story/incident.ts';
import { storyOf } from '../narration/story/story.ts';
import { SIDES } from '../rules/terms.ts';
import { plural } from '../rules/wording.ts';
import { oneOf } from './options.ts';
import { oneLine, print, type Style, table } from './terminal.ts';

const STYLES: Partial<Record<Tone, Style>> = {
  sense: 'cyan',
  roll: 'yellow',
  secret: 'dim',
  danger: 'red',
  ending: 'bold',
};

function printLines(lines: readonly Line[]): void {
  let last = -1;
  for (const { round, tone, text } of lines) {
    if (round !== last) print(round === 0 ? '\nAt the start' : `\nRound ${round}`, 'bold');
    last = round;
    print(`  ${oneLine(text)}`, STYLES[tone]);
  }
}

/** A row for each fate on each side, so that a horde takes two or three. */
function fatesOf(figures: readonly FigureOutcome[]): string[][] {
  return SIDES.flatMap((side) =>
    LOTS.flatMap((fate) => {
      const names = figures
        .filter((figure) => figure.side === side && lotOf(figure) === fate)
        .map(({ name }) => name);
      return names.length > 0 ? [[side, fate, named(names)]] : [];
    }),
  );
}

export function viewOption(): Option {
  return new Option('--view <whose>', 'tell only what one side knew: referee, party or foes')
    .argParser(oneOf(POINTS_OF_VIEW))
    .default('referee');
}

export function fullOption(): Option {
  return new Option('--full', 'tell every move, die and reason, in place of the story');
}

/** With no setting, it prints the full log in place of the story. */
export function printRun(
  title: string,
  view: PointOfView,
  events: readonly GameEvent[],
  outcome: Outcome,
  setting: Setting | null,
  over = true,
): void {
  print(oneLine(`${title}${view === 'referee' ? '' : `, as the ${view} knew it`}`), 'bold');
  printLines(setting ? storyOf(events, setting) : narrate(events));
  const known = standingFor(view, outcome, events);
  const opening = known.opening === null ? '' : ` Opening: ${known.opening}.`;
  const standing = over
    ? `Result${view === 'referee' ? '' : `, as the ${view} knew it`}: ${known.result}, after ${plural(outcome.rounds, 'round')}.`
    : `Still being played, in round ${outcome.rounds}.`;
  print(`\n${standing}${opening}\n`, 'bold');
  print(table(fatesOf(known.figures)));
}
