import type { EventOf } from '../knowledge/events.ts';
import type { Log } from './log.ts';
import { heading } from './phrases.ts';

const SCENTS: Record<EventOf<'scent'>['state'], string> = {
  found: 'picks up the scent',
  doubled: 'is thrown where the trail doubles back',
  baited: 'loses the scent in the smell of food',
  water: 'loses the scent at the water’s edge',
  crowd: 'loses the scent in the crowd',
  ends: 'comes to the end of the trail, and finds nobody',
};

export function tellOfStreets(log: Log, event: EventOf<'scent' | 'asked'>): void {
  const { figure, at } = event;
  if (event.type === 'scent') log.say('sense', `${figure} ${SCENTS[event.state]}.`, figure);
  else {
    const answer = event.to ? `points ${heading(at, event.to) || 'at the very spot'}` : 'shrugs';
    log.say('sense', `${figure} asks the way, and ${event.target} ${answer}.`, figure);
  }
}
