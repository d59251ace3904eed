import type { EventOf, GameEvent } from '../knowledge/events.ts';
import { UNSEEN } from '../knowledge/view.ts';
import { DEEDS, DISPOSITIONS, DOORS, GATES, LIGHTS, PLANS } from './deeds.ts';
import { upshotIn } from './ending.ts';
import { tellOfLair } from './lair.ts';
import { type Line, Log, type Tone } from './log.ts';
import { Moves } from './moves.ts';
import { peekText } from './peeking.ts';
import { because, kindOf, named, says } from './phrases.ts';
import { resultText } from './result.ts';
import {
  attackText,
  checkText,
  contactText,
  freeRoundText,
  heavedText,
  initiativeText,
  moraleText,
} from './rolls.ts';
import { Sightings } from './sightings.ts';
import { tellOfStreets } from './streets.ts';

export type { Line } from './log.ts';

class Narrator {
  readonly log = new Log();
  private readonly moves = new Moves(this.log);
  private readonly sightings = new Sightings(this.log);
  private heaved = false;
  private contacted = false;

  constructor(private readonly events: readonly GameEvent[]) {}

  /** Everyone who does the same thing for the same reason in a turn shares the line. */
  private deed(
    tone: Tone,
    { figure, reason }: { figure: string; reason?: string },
    predicate: string,
    rest = '',
  ): void {
    const key = [predicate, rest, reason].join('\n');
    const news = this.log.isNews(`${kindOf(figure)}\n${reason}`) ? reason : undefined;
    this.log.join(key, tone, figure, figure, (all) => because(says(all, predicate, rest), news, all));
  }

  private turn(event: EventOf<'turn'>): void {
    this.log.close();
    this.moves.newTurn();
    this.sightings.newTurn();
    if (event.free) this.log.say('danger', freeRoundText(event));
  }

  private door({ figure, reason, change, portcullis }: EventOf<'door'>): void {
    // The heave has told it already.
    if (this.heaved && portcullis) return;
    const [done, seen] = DOORS[change].map((text) =>
      text.replaceAll('DOOR', portcullis ? 'portcullis' : 'door'),
    );
    const gate = portcullis ? GATES[change] : undefined;
    // The leaves of one gate move as one.
    if (figure === null && gate) this.log.join(gate, 'danger', null, change, () => gate);
    else if (figure === null) this.log.say('sense', `${seen}.`);
    // That a door was in the way needs no saying.
    else
      this.deed(
        'deed',
        { figure, reason: change === 'shut' || change === 'spiked' ? reason : undefined },
        done,
      );
  }

  /** A pack shouts at every corner, and a referee mentions it now and then. */
  private called({ figure, reason, loud, howl }: EventOf<'called'>): void {
    if (!this.log.isNews(`call\n${loud ? kindOf(figure) : ''}`)) return;
    if (loud) this.deed('deed', { figure, reason }, howl ? 'howl[s]' : 'shout[s]');
    else if (!this.sightings.met)
      this.deed('deed', { figure }, howl ? 'growl[s] a warning' : 'whisper[s] a warning');
  }

  private found({ figure, target, by }: EventOf<'found'>): void {
    // In the press of a melee, someone is always coming up against an enemy round a doorpost.
    const topic = this.sightings.fighting ? 'bump' : `bump\n${figure}\n${target}`;
    if (by === 'bump' && !this.log.isNews(topic)) return;
    // What the hider saw before this, it saw unseen.
    this.log.close('sighted');
    const bump = this.sightings.fighting ? 'come[s] up against' : 'blunder[s] into';
    const verb = { spot: 'spot[s]', bump, scent: 'sniff[s] out' }[by];
    this.log.join(`${verb}\n${target}`, 'danger', figure, figure, (all) => says(all, verb, ` ${target}!`));
  }

  private searched(event: EventOf<'searched'>): void {
    const { figure, found, crowd } = event;
    const place = crowd ? 'the crowd' : 'a hiding spot';
    if (found === null) this.deed('deed', event, `search[es] ${place} in vain`);
    else this.log.say('danger', `${figure} searches ${place} and finds ${found}!`, figure);
  }

  private attack(event: EventOf<'attack'>): void {
    const { figure, target, missile, damage } = event;
    const reason = this.log.isNews(`${kindOf(figure)}\n${event.reason}`) ? event.reason : undefined;
    this.sightings.blowRound = event.round;
    if (damage > 0) this.log.say('danger', attackText([event], reason), figure);
    else
      this.log.join(`miss\n${missile}\n${figure === UNSEEN}\n${target}`, 'roll', figure, event, (all) =>
        attackText(all, reason),
      );
  }

  /** Once the sides have met, somebody strains to hear something in every round. */
  private isClutter({ skill, success }: EventOf<'check'>): boolean {
    return skill === 'listen' && (this.sightings.fighting || (this.contacted && !success));
  }

  private gone(...figures: string[]): void {
    for (const figure of figures) this.sightings.forget(figure);
  }

  tell(event: GameEvent, index: number): void {
    const { log } = this;
    log.round = event.round;
    log.event = index;
    this.word(event);
    if (event.type !== 'noise') this.heaved = event.type === 'heaved';
  }

  private word(event: GameEvent): void {
    const { log } = this;
    switch (event.type) {
      case 'turn':
        this.turn(event);
        break;
      case 'gait':
        this.moves.gait(event);
        break;
      case 'move':
        this.moves.leg(event);
        break;
      case 'waited':
        this.moves.waited(event);
        break;
      case 'sighted':
        this.sightings.sighted(event);
        break;
      case 'lost-sight':
        this.sightings.lostSight(event);
        break;
      case 'sensed':
        this.sightings.sensed(event);
        break;
      case 'noise':
        // A noise is told where somebody hears it.
        break;
      case 'ambushing':
        // At the start, its disposition has said so already.
        if (event.round > 0) this.deed('deed', event, DEEDS.ambushing);
        break;
      case 'disposition':
        this.deed(
          'deed',
          event,
          DISPOSITIONS[event.disposition],
          event.die === null ? '' : ` (rolled ${event.die})`,
        );
        break;
      case 'check':
        if (!this.isClutter(event)) log.say(event.secret ? 'secret' : 'roll', checkText(event));
        break;
      case 'heaved':
        log.say('roll', heavedText(event), event.figure);
        break;
      case 'door':
        this.door(event);
        break;
      case 'called':
        this.called(event);
        break;
      case 'escaped':
        this.gone(event.figure);
        this.deed('ending', { figure: event.figure }, 'reach[es] the exit, and [is|are] away');
        break;
      case 'searched':
        this.searched(event);
        break;
      case 'peeked':
        log.say('sense', peekText(event), event.figure);
        break;
      case 'found':
        this.found(event);
        break;
      case 'dropped':
        this.deed('deed', event, `drop[s] the ${event.load}`);
        break;
      case 'tempted':
        this.deed('deed', event, `stop[s] for the ${event.load}`);
        break;
      case 'light':
        this.deed('deed', event, LIGHTS[event.state]);
        break;
      case 'tired':
        this.deed('deed', event, '[is|are] tiring', `, down to a rate of ${event.rate}`);
        break;
      case 'woke': {
        const { by } = event;
        if (by === null) this.deed('deed', event, 'wake[s] at the noise');
        else
          log.join(`woke\n${by}`, 'deed', event.figure, event.figure, (all) => `${by} wakes ${named(all)}.`);
        break;
      }
      case 'caught':
        if (!event.atBay) this.gone(event.figure);
        log.say('danger', `${event.by} catches ${event.atBay ? 'up with ' : ''}${event.figure}!`, event.by);
        break;
      case 'wriggled':
        log.say(
          'danger',
          `${event.by} grabs ${event.figure}, who wriggles free and leaves all behind!`,
          event.by,
        );
        break;
      case 'contact':
        this.contacted = true;
        log.close();
        log.say('danger', contactText(event));
        break;
      case 'initiative':
        log.say('roll', initiativeText(event));
        break;
      case 'plan':
        log.say('deed', `${event.group}: time ${PLANS[event.plan]}.`);
        break;
      case 'attack':
        this.attack(event);
        break;
      case 'down':
        this.gone(event.figure);
        log.say('danger', `${event.figure} is down!`, event.figure);
        break;
      case 'trap':
      case 'pulled':
        this.moves.halt(event.figure);
        tellOfLair(log, event);
        break;
      case 'power':
      case 'affected':
      case 'fire':
      case 'doused':
      case 'held':
      case 'freed':
      case 'order':
      case 'arrived':
        tellOfLair(log, event);
        break;
      case 'scent':
      case 'asked':
        tellOfStreets(log, event);
        break;
      case 'hid':
        this.deed('deed', event, event.crowd ? 'melt[s] into the crowd' : 'hide[s]');
        break;
      case 'morale':
        log.say(event.holds ? 'roll' : 'danger', moraleText(event));
        break;
      case 'end': {
        const upshot = upshotIn(this.events.slice(0, log.event + 1));
        if (upshot) log.say('ending', resultText(upshot));
        break;
      }
      default:
        this.deed('deed', event, DEEDS[event.type]);
    }
  }
}

/** A run in a referee's words, from the events of any point of view. Lines are in the order of their first events. */
export function narrate(events: readonly GameEvent[]): Line[] {
  const narrator = new Narrator(events);
  for (const [index, event] of events.entries()) narrator.tell(event, index);
  return narrator.log.lines();
}
