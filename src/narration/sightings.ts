import type { Bearing, EventOf } from '../knowledge/events.ts';
import type { Log } from './log.ts';
import { agreeing, kindOf, named, says } from './phrases.ts';

export const SIGNS: Record<EventOf<'sensed'>['sign'], string> = {
  glow: 'sees a glow',
  stir: 'sees a stir in the crowd',
  scent: 'catches a scent',
  running: 'hears running feet',
  armour: 'hears clanking armour',
  shout: 'hears a shout',
  revelry: 'hears loud revelry',
  forcing: 'hears a door being battered',
  fighting: 'hears fighting',
  outcry: 'hears an outcry',
  howl: 'hears a howl',
  lure: 'hears a clatter',
  footsteps: 'hears faint footsteps',
  clinking: 'hears a faint clink of armour',
  waking: 'hears faint muttering',
  arming: 'hears a faint scrape of weapons',
  din: 'hears a din',
  muttering: 'hears muttering',
  snoring: 'hears snoring',
  growling: 'hears growling',
  rattle: 'hears a faint rattle',
  scuttling: 'hears faint scuttling',
};

const BEARINGS: Record<Bearing, string> = {
  ahead: 'ahead',
  'ahead-right': 'ahead and to the right',
  right: 'to the right',
  'behind-right': 'behind and to the right',
  behind: 'behind',
  'behind-left': 'behind and to the left',
  left: 'to the left',
  'ahead-left': 'ahead and to the left',
};

type Sight = EventOf<'sighted' | 'lost-sight'>;

interface Glimpse {
  readonly figure: string;
  readonly target: string;
  readonly camp: boolean;
  /** Undone within the same turn, and so not worth a word. */
  fleeting: boolean;
}

function sentence(glimpses: readonly Glimpse[], verb: string): string {
  return `${says(
    glimpses.map(({ figure }) => figure),
    verb,
  )} ${named(glimpses.map(({ target }) => target))}`;
}

/** Sight is mostly mutual, so the other side's half is told only where it adds something. */
function wording(glimpses: readonly Glimpse[], verb: string, mutual: string): string {
  const lasting = glimpses.filter(({ fleeting }) => !fleeting);
  if (lasting.length === 0) return '';
  const ours = lasting.filter(({ camp }) => camp === lasting[0].camp);
  const theirs = lasting.filter(({ camp }) => camp !== lasting[0].camp);
  const told = sentence(ours, verb);
  if (theirs.length === 0) return `${told}.`;
  const seen = new Set(ours.map(({ target }) => target));
  return theirs.every(({ figure }) => seen.has(figure))
    ? `${told}${agreeing(
        ours.map(({ figure }) => figure),
        mutual,
      )}.`
    : `${told}. ${sentence(theirs, verb)}.`;
}

/**
 * Tells what is sensed. Sight changes for every pair of figures at every corner, but a referee
 * speaks only when the first of a kind comes into anyone's view, and when the last leaves it.
 */
export class Sightings {
  /** The last round in which a blow was struck. */
  blowRound = -Infinity;
  /** By the kind of the one who is seen, and then by both names: two crowds make very many pairs. */
  private readonly pairs = new Map<string, Map<string, Glimpse>>();
  /** By kind, the losses of sight in this turn. */
  private readonly lost = new Map<string, Glimpse>();
  private readonly gained = new Set<string>();
  /** Only which figures are on the same side is known, not which side that is. */
  private readonly camps = new Map<string, boolean>();

  private readonly seers = new Set<boolean>();

  constructor(private readonly log: Log) {}

  /** Whether each side has seen the other, so that a whisper no longer decides much. */
  get met(): boolean {
    return this.seers.size === 2;
  }

  newTurn(): void {
    this.lost.clear();
    this.gained.clear();
  }

  private campOf(figure: string, target: string): boolean {
    const camp = this.camps.get(kindOf(figure)) ?? !(this.camps.get(kindOf(target)) ?? false);
    this.camps.set(kindOf(figure), camp).set(kindOf(target), !camp);
    return camp;
  }

  private inView(kind: string): boolean {
    return this.pairsOn(kind).size > 0;
  }

  private pairsOn(kind: string): Map<string, Glimpse> {
    const pairs = this.pairs.get(kind) ?? new Map<string, Glimpse>();
    this.pairs.set(kind, pairs);
    return pairs;
  }

  /** Small signs would drown the telling of a fight. */
  get fighting(): boolean {
    return this.log.round - this.blowRound <= 1;
  }

  sighted({ figure, target }: Sight): void {
    const kind = kindOf(target);
    const glimpse = { figure, target, camp: this.campOf(figure, target), fleeting: false };
    const news = !this.inView(kind);
    const lost = this.lost.get(kind);
    this.pairsOn(kind).set(`${figure}\n${target}`, glimpse);
    this.seers.add(glimpse.camp);
    if (lost) {
      lost.fleeting = true;
      this.lost.delete(kind);
    } else if (news || (this.gained.has(kind) && this.log.isOpen('sighted'))) {
      this.gained.add(kind);
      this.log.join('sighted', 'sense', null, glimpse, (all) =>
        wording(all, 'see[s]', ', and [is|are] seen'),
      );
    }
  }

  lostSight({ figure, target }: Sight): void {
    const kind = kindOf(target);
    const seen = this.inView(kind);
    this.pairsOn(kind).delete(`${figure}\n${target}`);
    if (!seen || this.inView(kind)) return;
    const glimpse = { figure, target, camp: this.campOf(figure, target), fleeting: false };
    this.lost.set(kind, glimpse);
    this.gained.delete(kind);
    if (this.fighting) return;
    this.log.join('lost', 'sense', null, glimpse, (all) => wording(all, 'lose[s] sight of', ''));
  }

  /** A figure that has left play is not said to be lost from sight. */
  forget(name: string): void {
    for (const pairs of this.pairs.values()) {
      for (const [key, { figure, target }] of pairs)
        if (figure === name || target === name) pairs.delete(key);
    }
  }

  sensed({ figure, group, sign, loud, bearing }: EventOf<'sensed'>): void {
    const camp = this.camps.get(kindOf(figure));
    // An enemy in plain view is no mystery, however much noise it makes.
    const watching = [...this.pairs].some(
      ([kind, pairs]) => pairs.size > 0 && this.camps.get(kind) === !camp,
    );
    if ((loud || sign === 'glow') && camp !== undefined && watching) return;
    if (this.fighting && (sign !== 'fighting' || camp !== undefined)) return;
    if (!this.log.isNews(`${group}\n${sign}`)) return;
    this.log.say('sense', `${figure} ${SIGNS[sign]}, ${BEARINGS[bearing]}.`, figure);
  }
}
