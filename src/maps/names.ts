import type { Luck } from './luck.ts';

const PLACES = {
  rooms: ['Vaults', 'Halls', 'Crypts', 'Cellars', 'Undercroft', 'Catacombs', 'Cloisters', 'Galleries'],
  caves: ['Caverns', 'Grottoes', 'Hollows', 'Warrens', 'Deeps', 'Burrows', 'Delvings', 'Dens'],
};
const MOODS = ['Drowned', 'Whispering', 'Ashen', 'Crooked', 'Forgotten', 'Weeping', 'Mouldering', 'Hungry'];
const TRAITS = ['Pale', 'Sleepless', 'Blind', 'Last', 'Laughing', 'Copper', 'Nameless', 'Barefoot'];
const OWNERS = ['Abbot', 'Queen', 'Miser', 'Toad', 'Bellringer', 'Oracle', 'Wyrm', 'Ferryman', 'Moth'];

export function placeName(kind: keyof typeof PLACES, luck: Luck): string {
  const place = luck.pick(PLACES[kind]);
  const owner = luck.pick(OWNERS);
  return luck.percent(50)
    ? `${place} of the ${luck.pick(TRAITS)} ${owner}`
    : `The ${owner}'s ${luck.pick(MOODS)} ${place}`;
}
