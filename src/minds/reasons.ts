import type { Lead } from '../knowledge/lead.ts';

const SENSED: Record<NonNullable<Lead['sign']>, string> = {
  running: 'it heard running feet there',
  armour: 'it heard armour there',
  shout: 'it heard a shout there',
  revelry: 'it heard revelry there',
  forcing: 'it heard a door being forced',
  fighting: 'it heard fighting there',
  outcry: 'it heard an outcry there',
  howl: 'it heard a howl there',
  lure: 'it heard a clatter there',
  footsteps: 'it heard footsteps there',
  clinking: 'it heard armour clink there',
  waking: 'it heard whispers there',
  arming: 'it heard weapons being drawn',
  din: 'it heard a din there',
  muttering: 'it heard muttering there',
  snoring: 'it heard snoring there',
  growling: 'it heard growling there',
  rattle: 'it heard something rattle there',
  scuttling: 'it heard something scuttle there',
  stir: 'it saw a stir in the crowd there',
  scent: 'the trail led there',
  glow: 'it saw the glow of a light there',
};

/** Why a figure makes for a lead. */
export function reasonFor({ sign }: Lead): string {
  return sign ? SENSED[sign] : 'the enemy was last seen there';
}
