import type { Aim } from '../../knowledge/commands.ts';
import type { GameEvent } from '../../knowledge/events.ts';

/** A few words in a figure's mouth, for the reason that its mind gave. */
export interface Remark {
  readonly event: number;
  readonly figure: string;
  readonly words: string;
}

const PUZZLED = 'What was that?';

/** The earlier in the list, the better worth saying. */
const FOR_REASONS: readonly (readonly [RegExp, string])[] = [
  [/pack splits/, 'Split up!'],
  [/can get in front|leaves the quarry the least/, 'Cut them off!'],
  [/spiked door may hold/, 'Spike it!'],
  [/shut door breaks/, 'The door!'],
  [/catch it with that weight/, 'Drop it!'],
  [/may be hiding|may have hidden/, 'They’re hiding…'],
  [/must pass it to get out/, 'Hold the exit!'],
  [/way out is cut off/, 'We’re cut off!'],
  [/unlikely to reach an exit/, 'Too far. Hide!'],
  [/knows no way out$|group hides together/, 'Hide!'],
  [/cross a trap/, 'Follow me, then…'],
  [/lever may open/, 'The lever!'],
  [/sent for help|more guards are near/, 'Help! Guards!'],
  [/others (have not noticed|do not know)/, 'Wake up!'],
  [/enemy must pass here/, 'Wait for it…'],
  [/most of them can strike now/, 'Now!'],
  [/friend is/, 'Hold on!'],
  [/guesses at the fork/, 'This way, maybe?'],
  [/can only have gone this way|would make for the exit/, 'This way!'],
  [/exit is within reach/, 'Nearly there!'],
  [/no sight or sound|looked everywhere/, 'We’ve lost them.'],
  [/pack should know|knows where the quarry is/, 'There they are!'],
  [/^it heard/, PUZZLED],
  [/saw the glow/, 'A light!'],
  [/halts to listen|not want to be heard/, 'Quiet…'],
  [/goes ahead to look/, 'I’ll look.'],
  [/it is badly hurt/, 'I’m hurt!'],
  [/last seen there/, 'After them!'],
  [/nearest way out|only way out|likeliest to reach/, 'To the exit!'],
];

const FOR_AIMS: Partial<Record<Aim, string>> = {
  chase: 'Get them!',
  flee: 'Run!',
  'fall-back': 'Fall back!',
  engage: 'At them!',
};

/** The same words wait this many rounds before they are said again. */
const STALE_ROUNDS = 6;

/** At most one remark to each half round. A side's account has no enemy's reason or aim, so no enemy speaks in it. */
export function remarksOf(events: readonly GameEvent[], mute: ReadonlySet<string>): Remark[] {
  const remarks: Remark[] = [];
  let blowRound = -Infinity;
  const said = new Map<string, number>();
  let best: (Remark & { rank: number; round: number }) | null = null;
  for (const [index, event] of events.entries()) {
    if (best && (event.type === 'turn' || event.type === 'end')) {
      remarks.push({ event: best.event, figure: best.figure, words: best.words });
      said.set(best.words, best.round);
      best = null;
    }
    if (event.type === 'attack') blowRound = event.round;
    if (!('reason' in event) || !event.reason || !event.figure || mute.has(event.figure) || event.round === 0)
      continue;
    const { figure, reason, round } = event;
    const found = FOR_REASONS.findIndex(([pattern]) => pattern.test(reason));
    const words =
      FOR_REASONS[found]?.[1] ?? (event.type === 'move' && event.aim ? FOR_AIMS[event.aim] : undefined);
    if (!words || round - (said.get(words) ?? -Infinity) < STALE_ROUNDS) continue;
    // Nobody wonders at the noise of a fight.
    if (words === PUZZLED && round - blowRound <= 1) continue;
    const rank = found < 0 ? FOR_REASONS.length : found;
    if (!best || rank < best.rank) best = { event: index, figure, words, rank, round };
  }
  return remarks;
}
