import type { Entry, Pace, Stance } from '../rules/terms.ts';
import { either, listed, plural } from '../rules/wording.ts';
import type { CellsSpec, EffectsSpec, OrderSpec } from './lair-schema.ts';
import { figuresCalled, pointsOf } from './naming.ts';
import { cellName } from './problem.ts';
import type { GroupSpec } from './schema.ts';

/** A verb and the rest of its phrase, or for several and for one where adding "s" will not do. */
type Phrase = readonly [several: string, one: string];

function phrase(verb: string, rest = ''): Phrase {
  return [`${verb}${rest}`, `${verb}${/(ch|sh|ss|o)$/.test(verb) ? 'es' : 's'}${rest}`];
}

const PLANS: Record<Stance, Phrase> = {
  flee: phrase('run', ' away'),
  pursue: phrase('give', ' chase'),
  advance: phrase('press', ' on'),
  guard: phrase('stand', ' guard'),
  patrol: phrase('patrol'),
  fight: phrase('attack'),
};
const PACES: Record<Pace, Phrase> = { creep: phrase('creep'), walk: phrase('walk'), rush: phrase('rush') };
const ENTRIES: Record<Entry, string> = { cautious: 'cautiously', bold: 'boldly', wary: 'warily' };
const MOMENTS = {
  start: 'From the start',
  alarm: 'When the alarm is raised',
  contact: 'When the sides meet',
};
const CELLS_NAMED = 3;

export function cellsInWords(cells: CellsSpec): string {
  const names = pointsOf(cells).map(cellName);
  return names.length > CELLS_NAMED
    ? `any of ${names.length} cells from ${names[0]} to ${names.at(-1)}`
    : either(names);
}

function whenInWords(when: OrderSpec['when']): string {
  if (typeof when === 'string') return MOMENTS[when];
  if (when.round !== undefined) return `In round ${when.round}`;
  if (when.enters !== undefined) return `When an enemy enters ${cellsInWords(when.enters)}`;
  if (when.within !== undefined) return `When an enemy comes within ${when.within} feet`;
  return `After ${plural(when.losses ?? 0, 'loss', 'losses')}`;
}

function taskInWords(task: OrderSpec['do']): Phrase {
  if (typeof task === 'string') return task === 'hold' ? phrase('hold', ' fast') : phrase('keep', ' back');
  if (task.goTo) return phrase('go', ` to ${cellsInWords(task.goTo)}`);
  if (task.fallBack) return phrase('fall', ` back to ${cellsInWords(task.fallBack)}`);
  if (task.fetch) return phrase('fetch', ` ${task.fetch}`);
  if (task.pull) return phrase('pull', ` ${task.pull}`);
  if (task.plan) return PLANS[task.plan];
  if (task.pace) return PACES[task.pace];
  return task.entry ? phrase('round', ` corners ${ENTRIES[task.entry]}`) : phrase('do', ' nothing');
}

/** "When the alarm is raised, Runner fetches Chief", with no full stop. */
export function orderInWords(order: OrderSpec, group: GroupSpec): string {
  const { name, figures } = group;
  const who = order.who === undefined ? null : [order.who].flat();
  const specs = who ? figures.filter((figure) => who.includes(figure.name)) : figures;
  const several = (who ?? figures).length > 1 || specs.some(({ count = 1 }) => count > 1);
  const named = (each: string): string =>
    each !== name && figuresCalled(each, [group]).length > 1 ? `each ${each}` : each;
  const subject = who ? listed(who.map(named)) : several ? `all of ${name}` : figures[0].name;
  const singular = who ? who.length === 1 : !several;
  return `${whenInWords(order.when)}, ${subject} ${taskInWords(order.do)[singular ? 1 : 0]}`;
}

/** "1d6 damage, holds for 2 moves; 2 in 6 to escape". */
export function effectsInWords({
  damage,
  holds,
  sleeps,
  heals,
  noise,
  door,
  burns,
  douses,
  save,
}: EffectsSpec): string {
  const verb =
    door?.state === 'open'
      ? 'opens'
      : door?.state === 'locked'
        ? 'locks'
        : door?.state === 'stuck'
          ? 'jams'
          : 'shuts';
  const parts = [
    damage && `${damage} damage`,
    holds && `holds for ${plural(holds, 'move')}`,
    sleeps && 'puts to sleep',
    heals && `heals ${heals}`,
    burns && `burns for ${plural(burns, 'round')}`,
    douses && 'puts out lights',
    door && `${verb} the way at ${cellName(door.at)}`,
    noise && `a ${noise} noise`,
  ].filter(Boolean);
  return `${parts.join(', ') || 'does nothing'}${save ? `; ${save} in 6 to escape` : ''}`;
}
