import type { Scenario } from '../scenario/schema.ts';
import type { Aim, Question } from './aims.ts';
import { type Stretch, seedOfRun } from './batch.ts';
import { Pairing } from './compare.ts';
import { type Crew, marksOf } from './crew.ts';
import type { Difference } from './difference.ts';
import { zFor } from './interval.ts';
import { type Chance, chanceOf } from './odds.ts';
import type { Inventory, Thing } from './things.ts';

export interface Worth extends Omit<Thing, 'without'> {
  /** The paired runs behind it. It is fewer than was asked for only in a batch that was stopped. */
  readonly runs: number;
  /** The aim's chance with the thing less its chance without. The intervals of all the rows hold together. */
  readonly worth: Difference;
  /** A seed on which the aim is met in only one of the two runs, and in which. Null if no pair differed. */
  readonly example: { readonly seed: string; readonly met: 'with' | 'without' } | null;
}

/** What `hotfoot matters --json` prints. */
export interface Matters {
  readonly aim: Aim;
  readonly seed: string;
  /** Those of the scenario as it stands. */
  readonly runs: number;
  readonly asItStands: Chance;
  /** Those whose worth is sure come first, and the greatest first, whichever way it goes. */
  readonly rows: readonly Worth[];
  readonly leftOut: Inventory['leftOut'];
}

const FIRST_HEAT = 50;
const LONGEST_HEAT = 5000;

/** Every thing has one heat before any has the next, so that the ranking is whole early on. */
function heatsOf({ seed, runs }: Question): Stretch[] {
  const heats: Stretch[] = [];
  for (let from = 0; from < runs; from = heats[heats.length - 1].to)
    heats.push({ seed, from, to: Math.min(runs, from + Math.max(FIRST_HEAT, Math.min(from, LONGEST_HEAT))) });
  return heats;
}

function rank({ worth: a }: Worth, { worth: b }: Worth): number {
  return (
    Number(a.mayBeChance) - Number(b.mayBeChance) ||
    Math.abs(b.change) - Math.abs(a.change) ||
    b.gained + b.lost - a.gained - a.lost
  );
}

/** Takes each thing away in turn, on the same seeds. `show` is offered the ranking so far, as each row grows. */
export async function whatMatters(
  crew: Crew,
  scenario: Scenario,
  { things, leftOut }: Inventory,
  question: Question,
  show?: (share: number, soFar: () => Matters) => void,
): Promise<Matters> {
  const { aim, seed, runs } = question;
  const heats = heatsOf(question);
  const standing = new Pairing(aim);
  const pairings = things.map(() => new Pairing(aim));
  const worthOf = ({ without, ...thing }: Thing, pairing: Pairing): Worth => {
    // Each row is a chance for luck to pass for an effect, and so is each early look at it.
    const worth = pairing.difference(zFor(things.length * (pairing.runs < runs ? heats.length : 1)));
    const [met, first] =
      worth.change < 0 ? (['without', pairing.firstLost] as const) : (['with', pairing.firstGained] as const);
    const example = first === Infinity ? null : { seed: seedOfRun(seed, first), met };
    return { ...thing, runs: pairing.runs, worth, example };
  };
  const soFar = (): Matters => ({
    aim,
    seed,
    runs: standing.runs,
    asItStands: chanceOf(standing.count > 0 ? standing : null, standing.runs, seed),
    rows: things.flatMap((thing, i) => (pairings[i].runs > 0 ? worthOf(thing, pairings[i]) : [])).sort(rank),
    leftOut,
  });
  for (const heat of heats) {
    const whole = await marksOf(crew, scenario, heat, aim);
    standing.add(whole, whole);
    for (const [i, { without }] of things.entries()) {
      pairings[i].add(await marksOf(crew, without, heat, aim), whole);
      show?.((heat.from + ((heat.to - heat.from) * (i + 1)) / things.length) / runs, soFar);
    }
  }
  return soFar();
}
