import { rollTotal } from '../../dice/expression.ts';
import { type Effects, FIRE, SLUMBER_ROUNDS } from '../../rules/lair.ts';
import { breakCover } from '../concealment.ts';
import { fall } from '../fight/falling.ts';
import type { Figure } from '../figure.ts';
import { wake } from '../senses/hearing.ts';
import type { World } from '../world.ts';

export function wound(world: World, figure: Figure, damage: number, by: Figure | string): void {
  figure.state.hp -= damage;
  world.state.lull = 0;
  if (figure.state.hp <= 0) fall(world, figure, by);
  else if (figure.alertness === 'asleep') wake(world, figure, null);
}

function disable(figure: Figure, { holds, sleeps }: Effects): void {
  const { conditions } = figure;
  conditions.held = Math.max(conditions.held, holds);
  conditions.snared ||= holds > 0;
  if (sleeps) {
    figure.state.alertness = 'asleep';
    conditions.slumber = SLUMBER_ROUNDS;
    conditions.armed = false;
  }
  figure.concealment.ambushing = false;
  figure.move.open = false;
}

/** What befalls one figure. Its save is against all harm at once, a new fire's included. */
export function affect(world: World, figure: Figure, effects: Effects, by: Figure | string): void {
  const { hasBlows } = world.policy;
  const { state } = figure;
  const { holds, sleeps, save: chance } = effects;
  const burnt = hasBlows && effects.burns > 0;
  const harms = burnt || holds > 0 || sleeps || (hasBlows && effects.damage !== null);
  const healed =
    hasBlows && effects.heals
      ? Math.min(state.fullHp - state.hp, Math.max(1, rollTotal(figure.dice('healing'), effects.heals)))
      : 0;
  if (!harms && healed === 0) return;
  state.hp += healed;
  if (burnt) figure.conditions.burntRound = world.round;
  const canDodge = chance > 0 && harms && figure.alertness !== 'asleep';
  const save = canDodge ? { die: figure.dice('save').roll(6), chance } : undefined;
  const told = {
    type: 'affected',
    figure: figure.name,
    at: world.point(figure.at),
    save,
    healed: healed || undefined,
  } as const;
  world.stir(figure);
  if (!harms || (save && save.die <= chance)) {
    world.log?.add(told);
    return;
  }
  const harm = figure.dice('harm');
  const dealt = hasBlows && effects.damage ? Math.max(1, rollTotal(harm, effects.damage)) : 0;
  const damage = dealt + (burnt ? rollTotal(harm, FIRE.damage) : 0);
  world.log?.add({
    ...told,
    damage: damage || undefined,
    holds: holds || undefined,
    sleeps: sleeps || undefined,
    burnt: burnt || undefined,
  });
  breakCover(world, figure);
  if (damage > 0) wound(world, figure, damage, by);
  if (figure.fate === null && (holds > 0 || sleeps)) disable(figure, effects);
}
