import type { Point } from '../../board/layout.ts';
import { Luck } from '../../maps/luck.ts';
import type { Kit } from '../../record/terms.ts';
import { plural } from '../../rules/wording.ts';
import type { FigureSpec } from '../../scenario/schema.ts';
import type { FloorKind } from './floors.ts';

export const FIRST_KIT: Kit = { purse: 0, lures: 1, spikes: 1, wriggles: 1, worn: [] };

const OFFERED = 3;

export interface Ware {
  readonly name: string;
  readonly does: string;
  /** In sacks. */
  readonly price: number;
  /** It is of use only on this kind of floor, and is not offered once that is behind her. */
  readonly against?: FloorKind;
  /** What it adds to her kit. A ware without any is worn, and is offered only until she has it. */
  readonly adds?: { readonly lures?: number; readonly spikes?: number };
}

const WARES = {
  lures: {
    name: 'Three lures',
    does: 'Each draws a sentry off for three rounds',
    price: 1,
    adds: { lures: 3 },
  },
  spikes: {
    name: 'Three spikes',
    does: 'Each holds a door until it is forced',
    price: 1,
    adds: { spikes: 3 },
  },
  cloak: { name: 'A grey cloak', does: 'You always hide well', price: 1 },
  slippers: { name: 'Felt soles', does: 'Your creeping is never heard', price: 1, against: 'listeners' },
  lens: { name: 'A jeweller’s lens', does: 'At a walk you miss no snare', price: 1, against: 'snares' },
  boots: { name: 'Swift boots', does: 'Your rate is 1 higher', price: 2 },
  feather: { name: 'A roc’s feather', does: 'Your rate is 2 higher', price: 4 },
} satisfies Record<string, Ware>;
export type WareId = keyof typeof WARES;

export function wareOf(id: WareId): Ware {
  return WARES[id];
}

/** What the pedlar has on the stairs down to a floor. At least one costs a single sack. */
export function offersAt(delve: string, depth: number, { worn }: Kit, ahead: readonly FloorKind[]): WareId[] {
  const ids = new Luck(`${delve}-${depth}`, 'pedlar').shuffled(Object.keys(WARES) as WareId[]);
  const isOfUse = ({ against }: Ware): boolean => !against || ahead.includes(against);
  const fresh = ids.filter((id) => !worn.includes(id) && isOfUse(WARES[id]));
  const cheap = fresh.filter((id) => WARES[id].price === 1).slice(0, 1);
  return [...new Set([...cheap, ...fresh])].slice(0, OFFERED).sort((a, b) => WARES[a].price - WARES[b].price);
}

export function withWare(kit: Kit, id: WareId): Kit {
  const { price, adds } = wareOf(id);
  return {
    ...kit,
    purse: kit.purse - price,
    lures: kit.lures + (adds?.lures ?? 0),
    spikes: kit.spikes + (adds?.spikes ?? 0),
    worn: adds ? kit.worn : [...kit.worn, id],
  };
}

export function kitWords({ lures, spikes, wriggles }: Kit): string[] {
  return [
    plural(lures, 'lure'),
    plural(spikes, 'spike'),
    wriggles > 0 ? 'One wriggle left' : 'No wriggle left',
  ];
}

export function wornNames({ worn }: Kit): string[] {
  return Object.entries(WARES).flatMap(([id, { name }]) => (worn.includes(id) ? [name] : []));
}

export function thiefWith({ lures, spikes, wriggles, worn }: Kit, at: Point): FigureSpec {
  const bonus = (id: WareId, points: number): number => (worn.includes(id) ? points : 0);
  return {
    name: 'Thief',
    at: [...at],
    move: 9 + bonus('boots', 1) + bonus('feather', 2),
    listen: 6,
    sneak: 5 + bonus('slippers', 1),
    spot: 5 + bonus('lens', 1),
    hide: 4 + bonus('cloak', 2),
    force: 3,
    darkvision: 60,
    lures,
    spikes,
    wriggles,
  };
}
