import type { Outcome } from '../../../encounter/outcome.ts';
import { seedOfRun } from '../../../lab/batch.ts';
import { type Crew, shareOut } from '../../../lab/crew.ts';
import { type Share, shareOf } from '../../../lab/interval.ts';
import { isHeld, meritOf, NIGHTS_EACH, NIGHTS_SEED, starsFor } from '../../../play/lairs/nights.ts';
import type { Plan } from '../../../play/lairs/pieces.ts';
import type { Scenario } from '../../../scenario/schema.ts';
import { furnish, type Site, visitedBy } from './site.ts';

export interface Night {
  readonly company: string;
  readonly scenario: Scenario;
  readonly seed: string;
  readonly outcome: Outcome;
  readonly held: boolean;
}

/** How a lair did against every party that may come. */
export interface Trial {
  readonly plan: Plan;
  readonly nights: number;
  readonly held: Share;
  readonly stars: number;
  readonly companies: readonly { readonly company: string; readonly held: Share }[];
  readonly best: Night;
  readonly worst: Night;
}

function heldOf(nights: readonly Night[]): Share {
  return shareOf(nights.filter(({ held }) => held).length, nights.length);
}

export async function tryLair(
  site: Site,
  plan: Plan,
  crew: Crew,
  show: (share: number) => void,
  each: number = NIGHTS_EACH,
): Promise<Trial> {
  const { level } = site;
  const { lair } = furnish(site, plan);
  const nights: Night[] = [];
  for (const visit of level.visits) {
    const [{ company }, scenario] = [visit, visitedBy(level, lair, visit)];
    await shareOut(
      crew,
      // Each party has dice of its own, so that all the nights are independent.
      { seed: `${NIGHTS_SEED} ${company}`, from: 0, to: each },
      (stretch) => crew.play('outcomes', scenario, stretch),
      (outcomes, { seed, from }) => {
        nights.push(
          ...outcomes.map((outcome, i) => ({
            company,
            scenario,
            seed: seedOfRun(seed, from + i),
            outcome,
            held: isHeld(outcome, level.hoard),
          })),
        );
        show(nights.length / (each * level.visits.length));
      },
    );
  }
  const held = heldOf(nights);
  const ranked = nights.toSorted((a, b) => meritOf(b.outcome, b.held) - meritOf(a.outcome, a.held));
  return {
    plan,
    nights: nights.length,
    held,
    stars: starsFor(held.chance, level.marks),
    companies: level.visits.map(({ company }) => ({
      company,
      held: heldOf(nights.filter((night) => night.company === company)),
    })),
    best: ranked[0],
    worst: ranked[ranked.length - 1],
  };
}
