import type { EventOf, GameEvent } from '../../knowledge/events.ts';
import type { Line } from '../log.ts';
import { narrate } from '../narrate.ts';
import { the } from '../phrases.ts';
import { allOf, checkOf, comesOf, type Half, type Incident, type Numbered, type Throw } from './incident.ts';
import type { Roster } from './roster.ts';

/** What each kind of event weighs. Those at 0 are told in the story's own words, or not at all. */
const WEIGHTS: Partial<Record<GameEvent['type'], number>> = {
  turn: 0,
  move: 0,
  waited: 0,
  check: 0,
  initiative: 0,
  attack: 0,
  caught: 0,
  contact: 0,
  escaped: 0,
  hid: 0,
  'gave-up': 0,
  ready: 1,
  binding: 1,
  held: 2,
  'lost-move': 2,
  sensed: 3,
  arming: 3,
  light: 3,
  disposition: 3,
  'searcher-left': 3.5,
  fire: 4,
  stumbled: 4.5,
  woke: 5.5,
  heaved: 6,
  lured: 6,
  dropped: 6,
  tempted: 6.5,
  pulled: 7.5,
  arrived: 7,
  wriggled: 9.5,
  end: 10,
};

/** A kind that is not listed weighs what the tone of its line suggests. */
function weightOf(event: Numbered, { tone }: Line, half: Half, roster: Roster): number {
  const has = (...types: GameEvent['type'][]): boolean => half.some(({ type }) => types.includes(type));
  const isCaught = (name: string | null): boolean =>
    allOf(half, 'caught').some(({ figure }) => figure === name);
  switch (event.type) {
    case 'called':
      return roster.fighting ? 1 : 2.5;
    case 'door':
      // The heave that follows tells it.
      if (event.change === 'held' && event.portcullis && has('heaved')) return 0;
      if (event.change === 'opened' || event.change === 'unlocked') return event.portcullis ? 5 : 1;
      return event.portcullis && event.change === 'shut' ? 7 : 6;
    case 'power': {
      const effect = allOf(half, 'affected').find(({ index }) => index > event.index);
      return effect?.healed ? 4 : 8;
    }
    case 'scent':
      return event.state === 'found' ? 5.5 : 7;
    case 'asked':
      return event.to ? 6.5 : 4.5;
    case 'trap':
      return event.sprung ? 8.5 : 6;
    case 'found':
      if (isCaught(event.target) || allOf(half, 'contact').some((contact) => comesOf(contact, event)))
        return 0;
      return roster.fighting ? (event.by === 'bump' ? 1 : 4) : has('contact') ? 5 : 7;
    case 'sighted':
      return has('contact', 'caught', 'escaped') || !roster.isSeen(event.target)
        ? 0
        : roster.fighting
          ? 2
          : 4.5;
    case 'lost-sight':
      return has('caught') || roster.isSeen(event.target) ? 0 : 4;
    case 'ambushing':
      return has('hid') ? 0 : 4;
    case 'order':
      return event.round > 0 ? 4.5 : 2;
    case 'affected':
      return event.holds || event.sleeps ? 7 : event.damage ? 5.5 : 3;
    case 'searched':
      return event.found === null ? 3.5 : isCaught(event.found) ? 0 : 7;
    case 'down':
      return event.mishap ? 9 : 0;
    case 'morale':
      return event.holds ? 2 : 8;
    case 'plan':
      return event.plan === 'flee' && allOf(half, 'morale').every(({ holds }) => holds) ? 6 : 0;
    default:
      return (
        WEIGHTS[event.type] ?? (tone === 'danger' || tone === 'ending' ? 6.5 : tone === 'secret' ? 0 : 4.5)
      );
  }
}

/** Every name in an event, whatever its kind. */
function namesIn(event: GameEvent): string[] {
  const fields: Record<string, unknown> = event;
  return ['figure', 'target', 'found', 'helpers', 'figures', ...(event.type === 'found' ? [] : ['by'])]
    .flatMap((key) => fields[key])
    .filter((name) => typeof name === 'string');
}

function dieOf(event: Numbered, half: Half): Throw | undefined {
  if (event.type === 'morale' && event.dice.length > 0)
    return { faces: event.dice, sides: 6, label: `morale ${event.morale}` };
  const before = half[event.index - half[0].index - 1];
  const isDecided = before?.type === 'check' && before.skill !== 'listen' && event.type !== 'end';
  return isDecided ? checkOf([before], event.index, () => true) : undefined;
}

/** Whoever set a trap off made its save, and came to no harm. */
function isDodged({ figure, index, sprung }: Numbered<EventOf<'trap'>>, half: Half): boolean {
  const fate = allOf(half, 'affected').find((each) => each.index > index && each.figure === figure);
  return sprung && fate?.save !== undefined && !fate.damage && !fate.holds && !fate.sleeps;
}

const DICE = / \((?:rolled \d+|[^()]*\d against \d[^()]*)\)/g;

/** The lines of the full log without their dice and reasons, by the event that each begins with. */
export function bareLines(events: readonly GameEvent[]): Map<number, Line> {
  const lines = narrate(events.map((event) => ('reason' in event ? { ...event, reason: undefined } : event)));
  return new Map(lines.map((line) => [line.event, { ...line, text: line.text.replace(DICE, '') }]));
}

/** All that the story has no words of its own for, kinds of event that it has never heard of included. */
export function borrowedIn(half: Half, roster: Roster, lines: ReadonlyMap<number, Line>): Incident[] {
  return half.flatMap((event): Incident[] => {
    const line = lines.get(event.index);
    const weight = line ? weightOf(event, line, half, roster) : 0;
    if (!line || weight === 0) return [];
    // A line gathers like deeds from the rest of its half.
    const names = half
      .filter(({ type, index }) => type === event.type && index >= event.index)
      .flatMap(namesIn);
    const figures = [...new Set(names)].filter((name) => line.text.includes(name.slice(0, 3)));
    const group = event.type === 'morale' || event.type === 'plan' ? event.group : undefined;
    const places =
      'at' in event ? [event.at] : event.type === 'fire' || event.type === 'doused' ? event.cells : undefined;
    const kind = event.type === 'wriggled' ? 'near-miss' : event.type;
    const text =
      event.type === 'trap' && isDodged(event, half)
        ? `${event.figure} sets off ${the(event.name)}, but comes to no harm!`
        : line.text;
    return [{ ...line, text, kind, weight, figures, group, places, die: dieOf(event, half) }];
  });
}
