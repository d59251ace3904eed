import type { Board } from '../../src/board/board.ts';
import type { Cell } from '../../src/board/layout.ts';
import type { Command } from '../../src/knowledge/commands.ts';
import type { FigureView, View } from '../../src/knowledge/view.ts';
import { type Danger, dangerOf } from '../../src/play/danger/danger.ts';
import { type Deed, deedsOf } from '../../src/play/deeds.ts';
import { outlookOf, reachOf } from '../../src/play/outlook.ts';
import type { Reach } from '../../src/play/reach.ts';
import type { Match } from '../../src/record/match.ts';
import type { Gait } from '../../src/rules/terms.ts';

/** All that a scripted player is given: what the app draws for a person. In a delve she has a sketch of the board. */
export interface Screen {
  readonly board: Board;
  readonly view: View;
  readonly me: FigureView;
  readonly reach: Reach;
  /** Those in the bar that she could do now. */
  readonly deeds: readonly Deed[];
  readonly danger: () => Danger;
  readonly hasGait: boolean;
}

/** One click: a cell, with a gait for a move that has none yet, or something in the bar. */
export type Click = { readonly to: Cell; readonly gait?: Gait } | { readonly gait: Gait } | Command;

export const END: Click = { type: 'end' };

export type Player = (screen: Screen) => Click;

export function screenOf(match: Match): Screen {
  const [figure] = match.movers;
  const outlook = outlookOf(match, figure.side);
  const reach = reachOf(match, figure, outlook);
  const deeds = deedsOf(match, figure, outlook.view);
  let danger: Danger | undefined;
  return {
    board: outlook.board,
    view: outlook.view,
    me: outlook.view.figures.find(({ name }) => name === figure.name) as FigureView,
    reach,
    deeds: deeds.filter(({ refusal }) => refusal === null),
    danger: () => {
      danger ??= dangerOf(match, figure, outlook, figure.move.gait, reach);
      return danger;
    },
    hasGait: figure.move.gait !== null,
  };
}

export function deed({ deeds }: Screen, label: string): Command | undefined {
  return deeds.find((each) => each.label.startsWith(label))?.order;
}

export function enemiesOn({ view, me }: Screen): FigureView[] {
  return view.figures.filter(({ side, fate }) => side !== me.side && side !== 'neutral' && !fate);
}
