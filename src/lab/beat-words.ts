import { sum } from '../dice/dice.ts';
import type { World } from '../encounter/world.ts';
import type { Command } from '../knowledge/commands.ts';
import type { GameEvent } from '../knowledge/events.ts';
import { named } from '../narration/phrases.ts';
import { capitalised } from '../rules/wording.ts';

function whose(name: string): string {
  return name.endsWith('s') ? `${name}'` : `${name}'s`;
}

function rollWords(event: GameEvent): string | null {
  switch (event.type) {
    case 'gait':
      return event.dice.length > 0 ? `${whose(event.figure)} roll of ${event.points} to run` : null;
    case 'check': {
      const [first, second] = event.rolls;
      const about = event.skill === 'force' ? 'at the door' : `to ${event.about}`;
      if (!second) return `${whose(first.figure)} ${first.die} ${about}`;
      const rollers = named([...new Set(event.rolls.map(({ figure }) => figure))]);
      return `the ${event.success ? 'good' : 'failed'} roll by ${rollers} ${about}`;
    }
    case 'attack':
      return `${whose(event.figure)} ${event.die} ${event.damage > 0 ? `to hit ${event.target} for ${event.damage}` : `to miss ${event.target}`}`;
    case 'morale':
      return event.dice.length > 0 ? `${whose(event.group)} ${sum(event.dice)} for morale` : null;
    case 'initiative':
      return `initiative to the ${event.winner}`;
    case 'affected':
      if (event.damage) return `${event.damage} damage to ${event.figure}`;
      return event.save ? `${whose(event.figure)} ${event.save.die} to save` : null;
    case 'disposition':
      return event.die === null ? null : 'the roll for who is on watch';
    default:
      return null;
  }
}

/** The dice of one command. Only hit points are rolled with no event. */
export function diceWords(events: readonly GameEvent[]): string {
  const rolls = [...new Set(events.flatMap((event) => rollWords(event) ?? []))];
  const told = rolls.length > 2 ? [rolls[0], rolls[rolls.length - 1]] : rolls;
  return capitalised(told.join(', and ') || 'the roll for hit points');
}

const DEEDS: Partial<Record<Command['type'], string>> = {
  end: 'stop there',
  open: 'open the door',
  shut: 'shut the door',
  spike: 'spike the door',
  force: 'force the door',
  pick: 'pick the lock',
  lift: 'lift the portcullis',
  light: 'change the light',
  lure: 'throw a lure',
  pull: 'pull the lever',
  power: 'use a power',
  drop: 'drop a load',
  take: 'take the loot',
  scatter: 'leave an obstacle',
  ambush: 'lie in wait',
  spring: 'spring the ambush',
  free: 'free an ally',
  wake: 'wake an ally',
};
const GAITS = { creep: 'creep', sneak: 'sneak', steady: 'keep a steady pace', rolled: 'roll for speed' };

export function choiceWords(
  { figures, board }: World,
  figure: number,
  order: Command,
  byHand: boolean,
): string {
  const owner = whose(figures[figure].name);
  if (!byHand) return `${owner} guess${order.type === 'walk' ? ' at the way' : ''}`;
  if (order.type === 'walk')
    return `${owner} move to ${board.pointOf(order.path.at(-1) ?? figures[figure].at).join(', ')}`;
  if (order.type === 'attack') return `${owner} choice to attack ${figures[order.target].name}`;
  const deed = order.type === 'gait' ? GAITS[order.gait] : DEEDS[order.type];
  return `${owner} choice to ${deed ?? order.type.replace('-', ' ')}`;
}
