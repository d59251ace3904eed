import type { Field } from '../../../src/board/field.ts';
import type { Cell } from '../../../src/board/layout.ts';
import type { Knowledge } from '../../../src/knowledge/knowledge.ts';
import { moveAreaOf } from '../../../src/minds/fight/move-area.ts';
import { bestShot } from '../../../src/minds/fight/skirmish.ts';
import { targetsOf } from '../../../src/minds/fight/targets.ts';
import { attackFromHere } from '../../../src/minds/lair/acts.ts';
import { after, enemies, gaits, LONG, type Option, stops, WAIT } from './chase-options.ts';
import type { Ploy } from './ploys.ts';

const STRIKE: Ploy['deeds'] = (known) => [attackFromHere(known)];
/** In half points. Farther off than this is no safer. */
const OUT_OF_REACH = 40;

function strike(target: number): Ploy['deeds'] {
  return (known) => [{ type: 'attack', target }, attackFromHere(known)];
}

function farFromEnemies(known: Knowledge): Field | null {
  const { routes, self } = known;
  const fields = enemies(known).map(({ cell }) => routes.beside(cell));
  if (fields.length === 0) return null;
  const room = (cell: Cell): number => Math.min(...fields.map((field) => field.upTo(cell, OUT_OF_REACH)));
  const cells = self.spent > 0 ? [self.at] : moveAreaOf(known).cells;
  return routes.to(cells.reduce((best, cell) => (room(cell) > room(best) ? cell : best)));
}

function placeToShoot(known: Knowledge): Field | null {
  const { routes, self } = known;
  const targets = self.profile.missile ? targetsOf(known, self.fellows()) : [];
  const shot = targets.length > 0 ? bestShot(known, targets) : null;
  return shot && routes.to(shot.path.at(-1) ?? self.at);
}

const STAND: Option = { name: 'stand and strike', deeds: STRIKE };
const BACK_OFF: Option = { name: 'back off', way: farFromEnemies, deeds: STRIKE };
const SKIRMISH: Option = { name: 'skirmish', way: placeToShoot, deeds: STRIKE };
const SPARE_THE_HURT: Option = {
  name: 'spare the hurt',
  way: (known) =>
    2 * known.self.hp > known.self.fullHp + 1 ? null : (placeToShoot(known) ?? farFromEnemies(known)),
  deeds: STRIKE,
};

function toAttack(known: Knowledge): Option[] {
  const marks = enemies(known).map(({ enemy }) => enemy);
  if (marks.length === 0) return [WAIT, { ...WAIT, all: true, rounds: 1 }];
  const closings = marks.map(
    (enemy): Option => ({ name: 'close with another', ...after(enemy), aim: 'engage', deeds: strike(enemy) }),
  );
  const charge: Option = { ...closings[0], name: 'charge', gait: 'rolled' };
  return [
    STAND,
    ...marks.map((enemy) => ({ name: 'strike another', deeds: strike(enemy) })),
    ...closings,
    charge,
    BACK_OFF,
    SKIRMISH,
    ...[STAND, BACK_OFF, charge, ...closings.slice(0, 2)].map((each) => ({ ...each, all: true })),
    ...[STAND, SKIRMISH, SPARE_THE_HURT].map((each) => ({
      ...each,
      name: `${each.name} from now on`,
      all: true,
      rounds: LONG,
    })),
  ];
}

export function toFight(known: Knowledge, places: number): Option[] {
  return known.self.gait === null ? [...toAttack(known), ...stops(known, places, 'steady', STRIKE)] : [];
}

export function toGuard(known: Knowledge, places: number): Option[] {
  if (known.self.gait !== null) return [];
  const lie: Ploy['deeds'] = ({ self }) => (self.ambushing ? [] : [{ type: 'ambush' }]);
  const [mark] = enemies(known);
  const openings: Option[] = mark
    ? [
        { name: 'spring', deeds: () => [{ type: 'spring', target: mark.enemy }] },
        { name: 'open fire', deeds: STRIKE },
        { name: 'charge', ...after(mark.enemy), aim: 'engage', deeds: STRIKE },
        BACK_OFF,
      ]
    : [];
  const lieHere: Option = { name: 'lie in wait here', deeds: lie, rounds: 1 };
  return [
    ...openings,
    lieHere,
    { ...lieHere, all: true },
    { ...WAIT, all: true },
    ...stops(known, places, 'sneak', lie),
  ];
}

export function toAdvance(known: Knowledge, places: number): Option[] {
  if (known.self.gait !== null) return [];
  const paces = gaits(['rolled', 'creep']);
  return [...paces, ...paces.map((pace) => ({ ...pace, all: true, rounds: 3 })), ...toFight(known, places)];
}
