import type { Chance } from './chance.ts';

const PLACES = {
  rooms: ['Vaults', 'Halls', 'Crypts', 'Cellars', 'Undercroft', 'Catacombs', 'Cloisters', 'Galleries'],
  caves: ['Caverns', 'Grottoes', 'Hollows', 'Warrens', 'Deeps', 'Burrows', 'Delvings', 'Dens'],
};
const MOODS = ['Drowned', 'Whispering', 'Ashen', 'Crooked', 'Forgotten', 'Weeping', 'Mouldering', 'Hungry'];
const TRAITS = ['Pale', 'Sleepless', 'Blind', 'Last', 'Laughing', 'Copper', 'Nameless', 'Barefoot'];
const OWNERS = ['Abbot', 'Queen', 'Miser', 'Toad', 'Bellringer', 'Oracle', 'Wyrm', 'Ferryman', 'Moth'];

export function placeName(kind: keyof typeof PLACES, chance: Chance): string {
  const place = chance.pick(PLACES[kind]);
  const owner = chance.pick(OWNERS);
  return chance.percent(50)
    ? `${place} of the ${chance.pick(TRAITS)} ${owner}`
    : `The ${owner}'s ${chance.pick(MOODS)} ${place}`;
}
