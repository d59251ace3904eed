import { otherSide, SIDES, type Side } from './terms.ts';

/** One of those at a meeting. */
export interface Present {
  readonly side: Side;
  readonly surprised: boolean;
}

function shareSurprised(meeting: readonly Present[], side: Side): number {
  const own = meeting.filter((each) => each.side === side);
  return own.filter(({ surprised }) => surprised).length / own.length;
}

/** A side gains surprise if half or more of its enemies are surprised, and a smaller share of its own. */
export function gainerByFigure(meeting: readonly Present[]): Side | null {
  const gains = (side: Side): boolean => {
    const theirs = shareSurprised(meeting, otherSide(side));
    return theirs >= 0.5 && shareSurprised(meeting, side) < theirs;
  };
  return SIDES.find(gains) ?? null;
}

/** The classic rule: one surprised figure gives the other side surprise, and the party's count first. */
export function gainerBySide(meeting: readonly Present[]): Side | null {
  const caughtOut = SIDES.find((side) => shareSurprised(meeting, side) > 0);
  return caughtOut ? otherSide(caughtOut) : null;
}
