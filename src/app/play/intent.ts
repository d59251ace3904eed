import type { Point } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Play } from '../../play/game.ts';
import { chooseGait, doDeed, endMoves, goTo, goTogether, leaveTheRest } from '../../play/moving.ts';
import type { TableRuling } from '../../record/steps.ts';
import type { Gait } from '../../rules/terms.ts';

/** What a person asked for, as plain data, so that it can wait for real dice through a reload. */
export type Intent =
  | { readonly type: 'go'; readonly figures: readonly number[]; readonly to: Point }
  | { readonly type: 'gait'; readonly figures: readonly number[]; readonly gait: Gait }
  | { readonly type: 'end'; readonly figures: readonly number[] }
  | { readonly type: 'deed'; readonly figure: number; readonly order: Command }
  | { readonly type: 'mind'; readonly figure: number }
  | { readonly type: 'minds' }
  | { readonly type: 'ruling'; readonly ruling: TableRuling };

export function playOf(intent: Intent): Play {
  switch (intent.type) {
    case 'go': {
      const { figures, to } = intent;
      return (match) => (figures.length > 1 ? goTogether(match, figures, to) : goTo(match, figures[0], to));
    }
    case 'gait':
      return (match) => chooseGait(match, intent.figures, intent.gait);
    case 'end':
      return (match) => endMoves(match, intent.figures);
    case 'deed':
      return (match) => doDeed(match, intent.figure, intent.order);
    case 'mind':
      return (match) => match.leaveToMind(intent.figure);
    case 'minds':
      return leaveTheRest;
    case 'ruling':
      return (match) => match.rule(intent.ruling);
  }
}
