import { isLost } from '../rules/result.ts';
import { type Fate, type Result, SIDES, type Side } from '../rules/terms.ts';
import { capitalised } from '../rules/wording.ts';
import { agreeing, collective, named, says } from './phrases.ts';

/** What the words for a result depend on. */
export interface Scene {
  /** The names of the foes' figures. */
  readonly foes: readonly string[];
  /** The names of the party's, if a party of one is to be named. */
  readonly party?: readonly string[];
  readonly fights: boolean;
  /** The side whose account it is, which cannot speak for enemies that it never met. */
  readonly knownTo?: Side;
}

/** A run's end, as much of it as the teller knows. */
export interface Upshot extends Omit<Scene, 'foes' | 'party'> {
  readonly result: Result;
  readonly figures: readonly { readonly name: string; readonly side: Side; readonly fate: Fate }[];
}

/** A result in a few words, for a heading or the row of a table. No other file words one. */
export function resultWords(result: Result, { foes, party, fights, knownTo }: Scene): string {
  const all = party?.length === 1 ? party[0] : 'The whole party';
  const they = (predicate: string): string =>
    foes.length === 1
      ? says(foes, predicate)
      : `${capitalised(collective(foes) ?? 'the foes')} ${agreeing(foes, predicate)}`;
  const lost = fights ? 'down' : 'caught';
  switch (result) {
    case 'escaped':
      return knownTo === 'foes' ? 'The foes stop nobody' : `${all} gets away`;
    case 'some-caught':
      return fights ? 'The party retreats with losses' : 'Not all of the party get away';
    case 'all-caught':
    case 'party-down':
      return knownTo === 'foes' ? `Every enemy that the foes met is ${lost}` : `${all} is ${lost}`;
    case 'foes-down':
      return knownTo === 'party' ? `Every foe that the party met is ${lost}` : they(`[is|are all] ${lost}`);
    case 'foes-escaped':
      return they('get[s] away');
    case 'foes-routed':
      return they('[is|are] routed');
    case 'slipped-past':
      return 'The party slips past';
    case 'unfinished':
      return 'Time runs out';
    case 'no-chase':
      if (knownTo) return `Nobody flees, as far as the ${knownTo} can tell`;
      return fights ? 'Neither side flees or is wiped out' : 'It never comes to a chase';
  }
}

function hasLeft({ fate }: Upshot['figures'][number]): boolean {
  return fate === 'exit' || fate === 'eluded';
}

/** Where the fates of one run say more than its result, or make its usual words false. */
function closerWords({ result, figures, fights, knownTo }: Upshot): string | null {
  const party = figures.filter(({ side }) => side === 'party');
  const foes = figures.filter(({ side }) => side === 'foes');
  const standing = party.filter((figure) => !isLost(figure));
  const through = standing.length > 0 && standing.every(({ fate }) => fate === 'exit');
  if (result === 'no-chase' && fights && knownTo !== 'foes' && through && figures.some(isLost))
    return 'The party fights its way out';
  // A side cannot tell what became of enemies out of its sight.
  if (knownTo === 'party' || foes.every((foe) => isLost(foe) || hasLeft(foe))) return null;
  const some = `of ${collective(foes.map(({ name }) => name)) ?? 'the foes'}`;
  if (result === 'foes-escaped') return `Some ${some} get away`;
  if (result !== 'foes-routed') return null;
  return foes.some(hasLeft) ? `Some ${some} are routed` : `The party overcomes some ${some}`;
}

export function headlineOf(upshot: Upshot): string {
  const { result, figures, fights, knownTo } = upshot;
  if (result === 'no-chase' && knownTo && figures.every(({ side }) => side === knownTo))
    return knownTo === 'party' ? 'The party meets nobody' : 'The foes meet nobody';
  const [party, foes] = SIDES.map((side) =>
    figures.filter((each) => each.side === side).map(({ name }) => name),
  );
  return closerWords(upshot) ?? resultWords(result, { party, foes, fights, knownTo });
}

const NO_COST = 'the party lost nobody';
const FATES: Partial<Record<Fate, string>> = {
  down: 'fell',
  caught: '[was|were] caught',
  exit: 'got out',
  eluded: '[is|are] at large',
};

function clausesOf(figures: Upshot['figures']): string[] {
  return Object.entries(FATES).flatMap(([fate, predicate]) => {
    const names = figures.filter((figure) => figure.fate === fate).map(({ name }) => name);
    return names.length > 0 ? `${named(names)} ${agreeing(names, predicate)}` : [];
  });
}

/** What it cost the party, and what became of the rest. */
function costAndRest(upshot: Upshot): [cost: string[], rest: string[]] {
  const { result, figures, fights, knownTo } = upshot;
  const party = figures.filter(({ side }) => side === 'party');
  const foes = figures.filter(({ side }) => side === 'foes');
  const free = fights && knownTo !== 'foes' && result !== 'escaped' && foes.some(isLost);
  const cost = clausesOf(party.filter(isLost));
  const rest = [
    ...clausesOf(party.filter((figure) => !isLost(figure))),
    ...(result === 'foes-down' && knownTo !== 'party' ? [] : clausesOf(foes)),
  ];
  return [cost.length === 0 && free ? [NO_COST] : cost, rest];
}

function sentencesOf(...sentences: readonly string[][]): string {
  return sentences.flatMap((clauses) => (clauses.length > 0 ? `${clauses.join('; ')}.` : [])).join(' ');
}

/** Whether the headline names a party of one, and says all that there is to say of its fate. */
function headlineSaysAll({ result, figures, knownTo }: Upshot): boolean {
  const party = figures.filter(({ side }) => side === 'party');
  if (party.length !== 1 || knownTo === 'foes') return false;
  if (result === 'escaped') return party[0].fate === 'exit';
  return (result === 'all-caught' || result === 'party-down') && isLost(party[0]);
}

/** Whether the headline tells what became of every one of the party, so that naming them would say it twice. */
function isWipedOut({ result, figures, fights, knownTo }: Upshot): boolean {
  return (
    (result === 'all-caught' || result === 'party-down') &&
    knownTo !== 'foes' &&
    figures.every(({ side, fate }) => side !== 'party' || fate === (fights ? 'down' : 'caught'))
  );
}

export function resultText(upshot: Upshot): string {
  const [cost, rest] = costAndRest(upshot);
  if (headlineSaysAll(upshot))
    return cost.length > 0 ? sentencesOf(cost, rest) : sentencesOf([headlineOf(upshot)], rest.slice(1));
  return sentencesOf([headlineOf(upshot), ...(isWipedOut(upshot) ? [] : cost)], rest);
}

/** The same for under a heading, which has given the result already. */
export function costText(upshot: Upshot): string {
  const [cost, rest] = costAndRest(upshot);
  // The party's one clause comes first.
  if (headlineSaysAll(upshot)) return sentencesOf([...cost, ...rest].slice(1));
  return sentencesOf(cost[0] === NO_COST ? [capitalised(NO_COST)] : cost, rest);
}
