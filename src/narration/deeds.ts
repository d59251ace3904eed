import type { DoorChange } from '../knowledge/events.ts';
import type { Disposition, LightState, Plan } from '../rules/terms.ts';

// The words for what figures do. `agreeing` explains the brackets.

export const DEEDS = {
  ambushing: 'lie[s] in wait',
  scattered: 'scatter[s] an obstacle',
  stumbled: 'stumble[s] on the rough ground',
  lured: 'throw[s] a lure',
  'searcher-left': 'stay[s] behind to search',
  'gave-up': 'give[s] up',
  rejoined: 'take[s] up the chase again',
  arming: 'scramble[s] for weapons',
  ready: '[is|are] ready',
  binding: '[is|are] busy with [a captive|their captives]',
  'lost-move': '[is|are] surprised, and lose[s] [a|their] move',
} as const;

export const DISPOSITIONS: Record<Disposition, string> = {
  ambushing: 'lie[s] in ambush',
  vigilant: 'keep[s] watch',
  distracted: '[is|are] distracted',
  noisy: '[is|are] making a din',
  asleep: '[is|are] asleep',
};

export const LIGHTS: Record<LightState, string> = {
  lit: 'uncover[s] [a light|their lights]',
  covered: 'cover[s] [a light|their lights]',
  doused: 'douse[s] [a light|their lights]',
};

/** What a figure does to a door, and how the same looks when nobody is seen to do it. */
export const DOORS: Record<DoorChange, readonly [done: string, seen: string]> = {
  opened: ['open[s] [a DOOR|DOORs]', 'A DOOR opens'],
  unlocked: ['unlock[s] a DOOR', 'A DOOR opens'],
  shut: ['slam[s] the DOOR', 'A DOOR slams'],
  spiked: ['spike[s] the DOOR', 'A DOOR is spiked fast'],
  forced: ['burst[s] the DOOR open', 'A DOOR bursts open'],
  cracked: ['crack[s] the lock, but the DOOR holds', 'A lock cracks'],
  picked: ['pick[s] the lock', 'A lock clicks open'],
  lifted: ['lift[s] the DOOR', 'A DOOR rises'],
  held: ['find[s] that the DOOR will not give', 'A DOOR rattles, and holds'],
  found: ['find[s] a secret DOOR', 'A secret DOOR shows in the wall'],
};

export const GATES: Partial<Record<DoorChange, string>> = {
  shut: 'A portcullis crashes down!',
  opened: 'A portcullis grinds up.',
};

export const PLANS: Record<Plan | 'fight', string> = {
  flee: 'to run',
  pursue: 'to give chase',
  advance: 'to press on',
  guard: 'to stand guard',
  patrol: 'to patrol',
  fight: 'to fight',
};
