import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dailyTerms } from '../../../play/delve/daily.ts';
import { DEEPEST, delveTerms } from '../../../play/delve/delve.ts';
import type { Challenge } from '../../../record/terms.ts';
import { freshSeed } from '../../scene.ts';
import { bests } from '../bests.ts';
import { isSameChallenge, today } from '../challenges.ts';
import { type SavedGame, takeUp, underWay } from '../saves.ts';
import { firstTries, loadFirstTries, streakUpTo } from './dailies.ts';
import { DailyLine } from './daily-line.tsx';

export function isDelve({ kind }: Challenge): boolean {
  return kind === 'endless';
}

export function goDelving(): Promise<void> {
  return takeUp(delveTerms(freshSeed()), isDelve);
}

/** What a tile says in place of its idea, while its game is under way. */
export function goOn(saved: SavedGame | undefined): string | undefined {
  if (!saved?.save) return undefined;
  const { challenge, round } = saved.save;
  return `Go on from ${challenge?.kind === 'endless' ? `depth ${challenge.depth}, ` : ''}round ${round}`;
}

/** `endless` holds the record of the endless dungeon, which the delve has replaced. */
function delveRecord(): string {
  const [best, endless] = [bests.value.get('delve'), bests.value.get('endless')];
  const now = best && `${best.depth >= DEEPEST ? 'Won' : `Depth ${best.depth}`}, score ${best.score}`;
  const before = endless && `Endless: depth ${endless.depth}, score ${endless.score}`;
  return [now, before].filter(Boolean).join(' · ');
}

/** The lobby's tiles for the delve and the daily dungeon. */
export function Dungeons({ games }: { games: readonly SavedGame[] }): JSX.Element {
  useEffect(() => void loadFirstTries(), []);
  const day = today();
  const daily = underWay(games, (its) => isSameChallenge(its, { kind: 'daily', day }));
  const [streak, best] = [streakUpTo(day), bests.value.get(day)];
  const idea = firstTries.value.has(day)
    ? 'You have had the try that counts. Play it again for practice'
    : 'The same floor and dice for everyone. Your first try counts';
  return (
    <>
      <div id="dungeons" class="dungeons">
        <button type="button" class="rung" onClick={goDelving}>
          <span class="rung-number" aria-hidden="true">
            ↓
          </span>
          <strong>The delve</strong>
          <span class="muted">
            {goOn(underWay(games, isDelve)) ?? `${DEEPEST} floors to the last gate, with one second chance`}
          </span>
          <span class="best">{delveRecord()}</span>
        </button>
        <button type="button" class="rung" onClick={() => takeUp(dailyTerms(day))}>
          <span class="rung-number" aria-hidden="true">
            {Number(day.slice(8))}
          </span>
          <strong>The daily dungeon</strong>
          <span class="muted">{goOn(daily) ?? idea}</span>
          <span class="best">{streak > 0 ? `Streak ${streak}` : best && `Best ${best.score}`}</span>
        </button>
      </div>
      <DailyLine day={day} />
    </>
  );
}
