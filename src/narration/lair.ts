import type { GameEvent } from '../knowledge/events.ts';
import type { LAIR_EVENTS } from '../knowledge/lair-events.ts';
import { plural } from '../rules/wording.ts';
import type { EventOf, Log } from './log.ts';
import { because, listed, says, the } from './phrases.ts';

type LairEvent = EventOf<(typeof LAIR_EVENTS)[number]['_output']['type']> & GameEvent;

export function trapText({ figure, name, sprung }: EventOf<'trap'>): string {
  return sprung ? `${figure} sets off ${the(name)}!` : `${figure} spots ${the(name)} in time.`;
}

function affectedText({ figure, save, damage, healed, holds, sleeps, burnt }: EventOf<'affected'>): string {
  const roll = save ? ` (${save.die} against ${save.chance} in 6)` : '';
  const fates = [
    healed && `is healed for ${healed}`,
    damage && (burnt ? `is burnt for ${damage}` : `takes ${damage}`),
    holds && `is held for ${plural(holds, 'move')}`,
    sleeps && 'falls asleep',
  ].filter((fate) => typeof fate === 'string');
  return `${figure} ${fates.length > 0 ? listed(fates) : 'escapes harm'}${roll}.`;
}

export function tellOfLair(log: Log, event: LairEvent): void {
  switch (event.type) {
    case 'trap':
      log.say(
        'danger',
        `${event.figure} ${event.sprung ? 'sets off' : 'spots'} ${the(event.name)}${event.sprung ? '!' : ' in time.'}`,
        event.figure,
      );
      break;
    case 'pulled': {
      const lever = `${event.figure} ${event.back ? 'throws back' : 'pulls'} the lever for ${the(event.name)}`;
      log.say('danger', because(lever, event.reason, [event.figure]), event.figure);
      break;
    }
    case 'power':
      log.say(
        'danger',
        because(`${event.figure} uses ${the(event.name)}`, event.reason, [event.figure]),
        event.figure,
      );
      break;
    case 'affected':
      log.say(
        event.damage || event.holds || event.sleeps ? 'danger' : 'roll',
        affectedText(event),
        event.figure,
      );
      break;
    case 'fire':
      log.say(event.burning ? 'danger' : 'sense', event.burning ? 'Flames leap up!' : 'The fire dies down.');
      break;
    case 'doused':
      log.say('danger', event.cells.length > 1 ? 'The lights go out.' : 'A light goes out.');
      break;
    case 'held':
      log.join('held', 'deed', event.figure, event.figure, (all) => `${says(all, '[is|are] held fast')}.`);
      break;
    case 'freed':
      log.say('deed', `${event.figure} frees ${event.target}.`, event.figure);
      break;
    case 'order':
      // Those who hear of it later are seen to act on it.
      if (log.isNews(`order\n${event.group}\n${event.words}`))
        log.say('deed', `An order fires: ${event.words}.`);
      break;
    case 'arrived':
      log.join('arrived', 'danger', event.figure, event.figure, (all) => `${says(all, 'arrive[s]')}.`);
      break;
  }
}
