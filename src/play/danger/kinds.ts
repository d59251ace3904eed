import { TORCH_FEET } from '../../board/layout.ts';
import type { SignView } from '../../knowledge/view.ts';
import type { Match } from '../../record/match.ts';
import { type Orders, type Profile, voiceOf } from '../../rules/cast.ts';
import { stemOf } from '../../rules/wording.ts';
import type { Build } from './ground.ts';

type Sign = SignView['sign'];

/** What she can tell of an enemy from its kind. */
export interface EnemyKind extends Build {
  readonly name: string;
  readonly rate: number;
  /** It never rolls for its move. */
  readonly plods: boolean;
  /** The chance that it catches a faint noise. Null for the deaf. */
  readonly ears: number | null;
  readonly blind: boolean;
  /** In feet: its darkvision, or the reach of its own lantern. */
  readonly seesInTheDark: number;
  readonly blindsense: number;
  readonly tracks: boolean;
  /** The signs by which it is known when it is out of sight. */
  readonly signs: readonly Sign[];
  /** How it behaves, which only an announcement tells. */
  readonly habits: Habits | null;
}

interface Habits {
  readonly role: 'pack' | 'sentry' | 'sleeper';
  /** Some of its kind walk a round. */
  readonly patrols: boolean;
  /** It goes to look at things at half rate. */
  readonly strolls: boolean;
  /** It tells the others where she is. */
  readonly shouts: boolean;
}

function signsOf(profile: Profile): Sign[] {
  const { mutters, beast, clanks, light, gait, disposition } = profile;
  const signs: [Sign, boolean][] = [
    [voiceOf(profile), mutters],
    ['snoring', mutters && disposition === 'asleep'],
    ['glow', light > 0],
    // A voice comes after the footfall, and is taken for the same one.
    [clanks ? 'armour' : 'footsteps', !mutters],
    ['running', gait !== 'steady'],
    [beast ? 'howl' : 'shout', true],
  ];
  return signs.filter(([, gives]) => gives).map(([sign]) => sign);
}

export function kindOf(profile: Profile): EnemyKind {
  const { name, move, gait, beast, small, listen, deaf, blind, darkvision, light, blindsense, track } =
    profile;
  return {
    name: stemOf(name),
    rate: move,
    plods: gait === 'steady',
    hands: beast ? 'none' : 'bare',
    small,
    ears: deaf ? null : listen / 6,
    blind,
    seesInTheDark: Math.max(darkvision, light),
    blindsense,
    tracks: track > 0,
    signs: signsOf(profile),
    habits: null,
  };
}

function habitsOf({ disposition, beast }: Profile, { plan, leash, route, pace, wits }: Orders): Habits {
  return {
    role: disposition === 'asleep' ? 'sleeper' : leash === null && plan === 'pursue' ? 'pack' : 'sentry',
    patrols: route.length > 0,
    strolls: pace === 'creep',
    shouts: wits !== 'dim' && !beast,
  };
}

export function isAnnounced({ challenge }: Match['terms']): boolean {
  return challenge?.kind === 'endless' || challenge?.kind === 'daily';
}

/** The kinds on a floor of a delve or a daily dungeon, of which she is told. Their numbers and places are secret. */
export function announcedKinds({ terms, setup }: Pick<Match, 'terms' | 'setup'>): EnemyKind[] {
  const kinds = (isAnnounced(terms) ? setup.groups : [])
    .filter(({ side }) => side === 'foes')
    .flatMap((group) => group.members.map((each) => ({ ...kindOf(each), habits: habitsOf(each, group) })));
  // Those who walk a round come last in their kind, and so speak for it.
  return [...new Map(kinds.map((kind) => [kind.name, kind])).values()];
}

/** What made a sign that fits no kind that she knows is taken for her own match. */
export function strangerLike({ move }: Profile, sign: Sign): EnemyKind {
  return {
    name: 'Stranger',
    rate: move,
    plods: false,
    hands: 'bare',
    small: false,
    ears: 1 / 3,
    blind: false,
    seesInTheDark: sign === 'glow' ? TORCH_FEET : 0,
    blindsense: 0,
    tracks: false,
    signs: [sign],
    habits: null,
  };
}
