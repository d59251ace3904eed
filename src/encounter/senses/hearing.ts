import type { Cell } from '../../board/layout.ts';
import { voiceOf } from '../../rules/cast.ts';
import { type Attention, type Audibility, audibility, LOUDNESS, type Noise } from '../../rules/noise.ts';
import type { Side } from '../../rules/terms.ts';
import { checkSkill } from '../checks.ts';
import type { Figure, Group } from '../figure.ts';
import { THRONG, type World } from '../world.ts';
import { settle } from './settle.ts';
import { type Sensed, sense, signOf } from './signs.ts';

function attentionOf(listener: Figure): Attention {
  if (listener.alertness === 'asleep') return 'asleep';
  return listener.unwary || listener.move.lastGait === 'rolled' ? 'distracted' : 'vigilant';
}

/** The woken spend their next move arming, unless they are beasts. */
export function wake(world: World, sleeper: Figure, by: Figure | null): void {
  sleeper.conditions.slumber = 0;
  sleeper.state.alertness = sleeper.profile.beast ? 'ready' : 'arming';
  world.log?.add({ type: 'woke', figure: sleeper.name, by: by?.name ?? null });
  world.stir(sleeper);
}

function hear(world: World, listener: Figure, sign: Sensed, at: Cell): void {
  const wasUnwary = listener.unwary;
  sense(world, listener, sign, at);
  if (listener.alertness === 'asleep') wake(world, listener, null);
  else if (wasUnwary) world.stir(listener);
}

/** A group has one `listen` check a round, and it stands for every doubtful noise of that round. */
function strainToHear(world: World, group: Group, listeners: readonly Figure[]): boolean {
  const { listening } = group.state;
  listening.round = world.round;
  listening.success = checkSkill(world, 'listen', listeners, 'hear a noise');
  return listening.success;
}

function isAffray(noise: Noise): boolean {
  return noise === 'fighting' || noise === 'outcry' || noise === 'din';
}

function isCry(noise: Noise): boolean {
  return noise === 'shout' || noise === 'howl';
}

/** Allies pay no heed to each other's noise, but a shout or a fight rouses those who were not on watch. */
function heeds({ rules }: World, listener: Figure, maker: Figure, noise: Noise): boolean {
  if (listener.fate !== null || listener.profile.deaf || listener.conditions.slumber > 0) return false;
  if (listener.side !== maker.side)
    return maker.seenBy === 0 || noise === 'lure' || noise === 'din' || !listener.sees(maker);
  if (isAffray(noise)) return !listener.alarmed || (!listener.engaged && rules.surprise === 'by-figure');
  return isCry(noise) && listener.alertness === 'asleep';
}

/**
 * Sound goes as far one way as the other, so it is measured from whichever end is on the smaller
 * side: those few soundscapes then serve every noise of the half round. For a throng, the maker's one is quicker.
 */
function carries(world: World, maker: Figure, at: Cell, listener: Figure, feet: number): boolean {
  if (!world.board.within(at, listener.at, feet)) return false;
  const fromMaker = at === maker.at && maker.enemies.length >= Math.min(THRONG, listener.enemies.length);
  return world.soundCarries(fromMaker ? at : listener.at, fromMaker ? listener.at : at, feet);
}

/** It measures only the ranges that make a difference. */
function hearingOf(world: World, maker: Figure, at: Cell, listener: Figure, loud: boolean): Audibility {
  const attention = attentionOf(listener);
  const close = audibility(loud, attention, 'close');
  const far = audibility(loud, attention, 'far');
  const { earshotFeet, closeFeet } = world.rules;
  if (close !== far && carries(world, maker, at, listener, Math.min(closeFeet, earshotFeet))) return close;
  return far !== 'unheard' && carries(world, maker, at, listener, earshotFeet) ? far : 'unheard';
}

/** As the crow flies, which no sound beats. */
function isClose({ board, rules }: World, { at }: Figure, here: Cell, orHere: Cell): boolean {
  return board.within(at, here, rules.closeFeet) || board.within(at, orHere, rules.closeFeet);
}

/** `orFrom` is where a move began: one who has run out of earshot is heard there instead. */
export function makeNoise(
  world: World,
  maker: Figure,
  noise: Noise,
  at: Cell = maker.at,
  orFrom: Cell = at,
): void {
  const loud = LOUDNESS[noise] === 'loud';
  const rousing = isAffray(noise) || (isCry(noise) && world.approaching);
  const drowned = !loud && world.board.crowded;
  // Nobody listens for one that it sees.
  settle(world);
  world.state.tick++;
  const sign = signOf(world, noise, at);
  world.log?.add({ type: 'noise', figure: maker.name, noise, loud, at: world.point(at) });
  for (const group of world.groups) {
    if (group.orders.side === maker.side ? !rousing : group.orders.side === 'neutral') continue;
    const strained = group.state.listening.round === world.round;
    const failed = strained && !group.state.listening.success;
    if (failed && !loud) continue;
    let doubtful: Figure[] | undefined;
    for (const listener of group.members) {
      if (!heeds(world, listener, maker, noise)) continue;
      if (drowned && (world.inCrowd(at) || world.inCrowd(listener.at))) continue;
      if (failed && attentionOf(listener) !== 'vigilant' && !isClose(world, listener, at, orFrom)) continue;
      const heard = hearingOf(world, maker, at, listener, loud);
      if (heard === 'heard' || (heard === 'check' && strained && group.state.listening.success))
        hear(world, listener, sign, at);
      else if (heard === 'check' && !strained) {
        doubtful ??= [];
        doubtful.push(listener);
      } else if (heard === 'unheard' && loud && orFrom !== at) {
        if (hearingOf(world, maker, orFrom, listener, loud) === 'heard')
          hear(world, listener, signOf(world, noise, orFrom), orFrom);
      }
    }
    if (doubtful && strainToHear(world, group, doubtful))
      for (const listener of doubtful) hear(world, listener, sign, at);
  }
  settle(world);
}

/** The noise of a finished move. Creepers wait for the end of the half, when they share one check. */
export function soundOfMove(world: World, figure: Figure): void {
  const { clanks } = figure.profile;
  if (figure.move.gait === 'creep' || figure.move.gait === 'sneak') {
    const { state } = figure.group;
    state.creepers = [...state.creepers, figure.id];
    if (clanks) makeNoise(world, figure, 'clinking');
    return;
  }
  const noise = clanks ? 'armour' : figure.move.gait === 'rolled' ? 'running' : 'footsteps';
  makeNoise(world, figure, noise, figure.at, figure.move.start);
}

/** Those of a side who mutter are heard where they stand. Running has made noise enough. */
export function mutter(world: World, side: Side): void {
  for (const figure of world.inPlay[side]) {
    const { profile, move } = figure;
    if (!profile.mutters || figure.concealment.hiding || move.lastGait === 'rolled') continue;
    makeNoise(world, figure, figure.alertness === 'asleep' ? 'snoring' : voiceOf(profile));
  }
}

export function settleSneaking(world: World, group: Group): void {
  if (group.state.creepers.length === 0) return;
  const creepers = group.state.creepers.map((id) => world.figures[id]).filter(({ fate }) => fate === null);
  group.state.creepers = [];
  if (creepers.length === 0 || checkSkill(world, 'sneak', creepers, 'move unheard')) return;
  for (const creeper of creepers) makeNoise(world, creeper, 'scuttling');
}
