import type { Board } from '../../board/board.ts';
import type { Point } from '../../board/layout.ts';
import type { EventOf, GameEvent } from '../../knowledge/events.ts';
import type { Line } from '../log.ts';

/** The map that a story is set on. */
export interface Setting {
  readonly board: Board;
  /** The map's `sightFeet`, where that is a word. */
  readonly scenery?: string | number;
}

/** The dice that decided something. */
export interface Throw {
  readonly figure?: string;
  readonly faces: readonly number[];
  readonly sides: 6 | 20;
  readonly label: string;
}

/** Something that a referee might tell. Its `event` is the one at which it comes about. */
export interface Incident extends Line {
  /** `near-miss`, or the type of its event. */
  readonly kind: string;
  /** From 1, which hardly matters, to 10. */
  readonly weight: number;
  /** Whoever it speaks of, by name or as a group. */
  readonly figures: readonly string[];
  readonly group?: string;
  /** Where it happens, if the figures alone would not show that. */
  readonly places?: readonly Point[];
  /** The step of a move at which it comes about. */
  readonly step?: number;
  readonly die?: Throw;
  /** Each of the catches or near misses that this one line stands for. */
  readonly parts?: readonly Incident[];
}

/** What weighs this much is always told. */
export const MUST_TELL = 7;

/** An event, with its place in the account. */
export type Numbered<Event = GameEvent> = Event & { readonly index: number };

/** The events of one side's half of a round, or of the start. */
export type Half = readonly Numbered[];

export function allOf<Type extends GameEvent['type']>(half: Half, type: Type): Numbered<EventOf<Type>>[] {
  return half.filter((event): event is Numbered<EventOf<Type>> => event.type === type);
}

/** The part of an incident that says when it is. */
export function when({ round, index }: Numbered): Pick<Incident, 'round' | 'event'> {
  return { round, event: index };
}

/** The meeting is no more than the spotting of one who hid. */
export function comesOf(contact: EventOf<'contact'>, { by, figure, target }: EventOf<'found'>): boolean {
  return (
    by === 'spot' && contact.meeting === 'closed-in' && contact.figure === figure && contact.target === target
  );
}

export function stepsBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
}

/** The dice that a figure ran on in this half. */
export function runOf(half: Half, figure: string): Throw | undefined {
  const roll = allOf(half, 'gait').find((gait) => gait.figure === figure && gait.dice.length > 0);
  return roll && { figure, faces: roll.dice, sides: 6, label: `runs ${roll.points}` };
}

/** Of the last check before `index` that passes a test, the best die that went the way of the result. */
export function checkOf(
  half: Half,
  index: number,
  test: (check: EventOf<'check'>) => boolean,
): Throw | undefined {
  const check = allOf(half, 'check').findLast((each) => each.index <= index && test(each));
  if (!check) return undefined;
  const telling = check.rolls.filter(({ die, skill }) => die <= skill === check.success);
  const { figure, die, skill } = (telling.length > 0 ? telling : check.rolls).reduce((a, b) =>
    b.die - b.skill < a.die - a.skill ? b : a,
  );
  return { figure, faces: [die], sides: 6, label: `needs ${skill > 1 ? `1–${skill}` : skill}` };
}
