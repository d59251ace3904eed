import type { Aim } from '../../knowledge/commands.ts';
import { GAIT_VERBS } from '../moves.ts';
import { heading } from '../phrases.ts';
import { allOf, type Half, type Incident, when } from './incident.ts';
import type { Roster } from './roster.ts';

/** GO is the verb of the gait and WAY the heading. Any other aim is told by those alone. */
const PURPOSES: Partial<Record<Aim, string>> = {
  chase: 'give[s] chase',
  'head-off': 'cut[s] round to get ahead',
  'hold-exit': 'make[s] for the exit, to hold it',
  trail: 'follow[s] the trail WAY',
  split: 'split[s] up',
  guess: 'guess[es], and go[es] WAY',
  search: 'hunt[s] for a hiding spot to search',
  exit: 'GO WAY toward the exit',
  flee: 'flee[s] WAY',
  hide: 'make[s] for cover',
  explore: 'GO WAY, looking for a way out',
  scout: 'scout[s] ahead',
  investigate: 'go[es] to look',
  wake: 'go[es] to wake the others',
  fetch: 'run[s] for help',
  post: 'take[s] up position',
  engage: 'close[s] in',
  'keep-away': 'back[s] away',
  'fall-back': 'fall[s] back',
  lever: 'make[s] for the lever',
  rescue: 'go[es] to help',
  scent: 'follow[s] the scent WAY',
  cast: 'cast[s] about for the scent',
  comb: 'push[es] through the crowd',
  ask: 'go[es] to ask the way',
  mingle: 'slip[s] into the thick of the crowd',
};

const TRICKS: Partial<Record<Aim, string>> = {
  wade: 'take[s] to the water, to break the trail',
  'double-back': 'double[s] back, to muddle the trail',
};

/** A trick is news in itself, though it may take only the first steps of a move. */
export function tricksIn(half: Half, roster: Roster): Incident[] {
  return Object.entries(TRICKS).flatMap(([aim, predicate]): Incident[] => {
    const legs = allOf(half, 'move').filter((leg) => leg.aim === aim && leg.path.length > 1);
    const last = legs.at(-1);
    if (!last) return [];
    const figures = [...new Set(legs.map(({ figure }) => figure))];
    const text = `${roster.says(figures, predicate)}.`;
    return [{ ...when(last), kind: 'trick', tone: 'deed', weight: 6.9, text, figures }];
  });
}

/** Tells where the figures are going: one line for each purpose, which matters most when it is new. */
export class Goings {
  private readonly aims = new Map<string, Aim | undefined>();

  of(half: Half, roster: Roster): Incident[] {
    const legs = allOf(half, 'move').filter(({ path }) => path.length > 1);
    const lastAims = new Map(legs.map(({ figure, aim }) => [figure, aim]));
    const starts = new Map(legs.toReversed().map(({ figure, path }) => [figure, path[0]]));
    const incidents = [...new Set(lastAims.values())].flatMap((aim): Incident[] => {
      const own = legs.filter((leg) => leg.aim === aim && lastAims.get(leg.figure) === aim);
      const figures = [...new Set(own.map(({ figure }) => figure))];
      const ways = new Set(
        figures.map((name) => heading(starts.get(name) ?? [0, 0], roster.places.get(name) ?? [0, 0])),
      );
      const [way] = ways.size === 1 ? ways : [''];
      // Those who all take one way have not split.
      const purpose =
        aim === 'split' && way
          ? 'tr[ies|y] the way WAY'
          : aim === 'split' && figures.length === 1
            ? 'casts about'
            : aim && PURPOSES[aim];
      const gait = own[0].gait ?? allOf(half, 'gait').find(({ figure }) => figure === figures[0])?.gait;
      const predicate = (purpose ?? 'GO WAY')
        .replace('GO', GAIT_VERBS[gait ?? 'steady'])
        .replace(' WAY', way ? ` ${way}` : purpose?.includes('the ') ? '' : ' on');
      const isNew = figures.some((name) => !this.aims.has(name) || this.aims.get(name) !== aim);

      const weight =
        (roster.fighting && aim !== 'exit' ? 1 : 2) + (isNew ? 1 : 0) + figures.length / lastAims.size;
      return [
        {
          ...when(own[0]),
          kind: 'move',
          tone: 'move',
          weight,
          text: `${roster.says(figures, predicate)}.`,
          figures,
        },
      ];
    });
    for (const [figure, aim] of lastAims) this.aims.set(figure, aim);
    return incidents;
  }

  /** Whether anyone who is not of the moving side was last running away. */
  isChased(roster: Roster): boolean {
    return [...this.aims].some(
      ([name, aim]) =>
        roster.sideOf(name) !== roster.turn && ['exit', 'flee', 'hide', 'explore'].includes(aim ?? ''),
    );
  }
}
