import { Luck } from '../../maps/luck.ts';
import type { Match } from '../../record/match.ts';
import type { DelveFloor, Kit, Terms } from '../../record/terms.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { sacksIn } from '../sacks.ts';
import { FLOORS, type FloorKind, prowler } from './floors.ts';
import { FIRST_KIT, offersAt, thiefWith, type WareId, wareOf, withWare } from './kit.ts';
import { Site } from './site.ts';

export const DEEPEST = 8;
/** From this depth the packs are larger or quicker, and a prowler is about. */
const MENACING = 4;
const ROUNDS = 40;

/** The kinds that come between the first floor and the last, in an order of the delve's own. */
export const MIDDLE_KINDS = (Object.keys(FLOORS) as FloorKind[]).filter(
  (kind) => kind !== 'cellars' && kind !== 'gate',
);

export function kindAt(delve: string, depth: number): FloorKind {
  if (depth === 1) return 'cellars';
  return depth >= DEEPEST ? 'gate' : new Luck(delve, 'kinds').shuffled(MIDDLE_KINDS)[depth - 2];
}

/** A floor's map and dice follow from its seed, whatever she brings to it. */
export function floorTerms(kind: FloorKind, seed: string, depth: number, kit: Kit): Terms {
  const { title, threat, counter, stock } = FLOORS[kind];
  const site = new Site(new Luck(seed, 'delving'));
  const menace = depth < MENACING ? 0 : 1;
  const { groups, map, rules, thief, loot = site.sacks() } = stock(site, menace);
  if (menace > 0) groups.push(...prowler(site));
  const figures = [{ ...thiefWith(kit, site.thief), ...thief }];
  const scenario: Scenario = {
    hotfoot: 1,
    name: title,
    notes: `${threat} ${counter}${menace > 0 ? ' A prowler walks a round, too.' : ''}`,
    map: { rows: site.grid.toRows(), ...map },
    // Sentries never give up, so only the flag wins a floor. Sound carries far, so that she can plan her way by it.
    rules: { maxRounds: ROUNDS, roundsWithoutGain: ROUNDS, earshotFeet: 240, doorFeet: 10, ...rules },
    groups: [{ name: 'You', side: 'party', plan: 'flee', knowsMap: true, figures }, ...groups],
  };
  return { scenario, seed, seat: 'party', loot, challenge: null };
}

function termsAt(floor: DelveFloor): Terms {
  const { delve, depth, kit = FIRST_KIT } = floor;
  return { ...floorTerms(kindAt(delve, depth), `${delve}-${depth}`, depth, kit), challenge: floor };
}

export function delveTerms(delve: string): Terms {
  return termsAt({ kind: 'endless', delve, depth: 1, banked: 0, kit: FIRST_KIT });
}

/** What she has now. The sacks that she bears go into her purse, which is lost if she has had to wriggle free. */
export function kitIn({ figures, terms }: Match): Kit {
  const [{ kit, profile }] = figures.filter(({ side }) => side === 'party');
  const brought = terms.challenge?.kind === 'endless' ? terms.challenge.kit : FIRST_KIT;
  const { purse, worn } = brought ?? FIRST_KIT;
  return {
    purse: sacksIn(kit) + (kit.wriggles < profile.wriggles ? 0 : purse),
    lures: kit.lures,
    spikes: kit.spikes,
    wriggles: kit.wriggles,
    worn,
  };
}

export function isLastFloor({ challenge }: Terms): boolean {
  return challenge?.kind === 'endless' && challenge.depth >= DEEPEST;
}

/** How a whole delve went. Null while it goes on, and for any other game. */
export function epitaphOf(match: Match, won: boolean): string | null {
  const { challenge } = match.terms;
  if (challenge?.kind !== 'endless' || (won && !isLastFloor(match.terms))) return null;
  if (!won) return `The delve ends at depth ${challenge.depth}.`;
  const how =
    kitIn(match).wriggles > 0 || !challenge.kit ? 'with no hand laid on you' : 'though they had you once';
  return `Through all ${DEEPEST} floors and out by the last gate, ${how}.`;
}

/** The floor below one that has been won, with the pedlar still to meet. Null at the end of the delve. */
export function floorBelow(match: Match, score: number): Terms | null {
  const { challenge } = match.terms;
  if (challenge?.kind !== 'endless' || isLastFloor(match.terms)) return null;
  const { depth, banked } = challenge;
  return termsAt({
    ...challenge,
    depth: depth + 1,
    banked: banked + score,
    // One who comes from the endless dungeon has not had her wriggle yet.
    kit: challenge.kit ? kitIn(match) : { ...kitIn(match), wriggles: FIRST_KIT.wriggles },
    onStairs: true,
  });
}

export function offersOn({ delve, depth, kit = FIRST_KIT }: DelveFloor): WareId[] {
  const ahead = Array.from({ length: DEEPEST - depth + 1 }, (_, i) => kindAt(delve, depth + i));
  return offersAt(delve, depth, kit, ahead);
}

/** She leaves the stairs, with a ware that is on offer and that she can afford, or with none. */
export function leaveStairs(floor: DelveFloor, bought: WareId | null): Terms {
  const { onStairs, kit = FIRST_KIT, ...rest } = floor;
  const buys = bought && onStairs && offersOn(floor).includes(bought) && wareOf(bought).price <= kit.purse;
  return termsAt({ ...rest, kit: buys ? withWare(kit, bought) : kit });
}
