import type { Allegiance } from '../rules/terms.ts';

/**
 * Each token picture: its name at game-icons.net, then the words that call for it. The first row
 * that matches wins, so kinds of creature come before trades. The build takes only these icons.
 */
export const TOKEN_ICONS: Readonly<Record<string, readonly [source: string, ...words: string[]]>> = {
  kobold: ['horned-reptile'],
  goblin: ['goblin-head', 'hobgoblin'],
  orc: ['orc-head', 'bugbear'],
  gnoll: ['hyena-head', 'hyena'],
  ogre: ['ogre'],
  troll: ['troll'],
  gargoyle: ['gargoyle'],
  minotaur: ['minotaur'],
  skeleton: ['death-skull', 'skull', 'lich', 'undead'],
  zombie: ['shambling-zombie', 'ghoul', 'mummy', 'wight'],
  ghost: ['floating-ghost', 'wraith', 'spectre', 'shade'],
  spider: ['long-legged-spider', 'spiderling'],
  wolf: ['wolf-head', 'wolves', 'worg', 'warg', 'werewolf'],
  hound: ['hound', 'dog', 'mastiff', 'bloodhound'],
  rat: ['rat'],
  bat: ['bat', 'stirge'],
  bear: ['bear-head', 'owlbear'],
  boar: ['boar'],
  snake: ['snake', 'serpent'],
  dragon: ['dragon-head', 'drake', 'wyrm'],
  lizard: ['lizardman', 'lizardfolk', 'troglodyte'],
  ooze: ['slime', 'jelly', 'pudding'],
  horse: ['horse-head', 'mule', 'pony', 'rider'],
  dwarf: ['dwarf-face', 'gnome'],
  elf: ['woman-elf-face'],
  wizard: ['pointy-hat', 'mage', 'magic', 'sorcerer', 'witch', 'warlock', 'shaman', 'apprentice'],
  cleric: ['holy-symbol', 'priest', 'priestess', 'acolyte', 'monk', 'druid', 'friar'],
  thief: ['hood', 'rogue', 'burglar', 'halfling', 'assassin', 'cutpurse', 'smuggler', 'spy', 'pickpocket'],
  archer: ['bow-arrow', 'ranger', 'scout', 'hunter', 'poacher', 'tracker'],
  fighter: ['visored-helm', 'knight', 'paladin', 'warrior', 'captain'],
  barbarian: ['viking-head', 'berserker'],
  bard: ['lyre', 'minstrel'],
  guard: ['barbute', 'guardsman', 'watch', 'watchman', 'sentry', 'soldier', 'sergeant', 'constable'],
  bandit: ['bandit', 'brigand', 'thug', 'robber', 'outlaw'],
  cultist: ['cultist'],
  torchbearer: ['torch', 'linkboy', 'porter', 'hireling'],
  bystander: ['person', 'shopper', 'stallholder', 'villager', 'beggar'],
  adventurer: ['broadsword'],
  monster: ['imp', 'demon', 'devil'],
};

const PATTERNS = Object.entries(TOKEN_ICONS).map(
  ([icon, words]) => [icon, new RegExp(`\\b(${[icon, ...words].join('|')})s?\\b`, 'i')] as const,
);

/** The icon that a name or a word calls for, if any. */
export function iconIn(text: string): string | undefined {
  return PATTERNS.find(([, pattern]) => pattern.test(text))?.[0];
}

/** What a token shows of a figure. */
export interface Likeness {
  readonly name: string;
  readonly icon: string | null;
  readonly side: Allegiance;
}

const USUAL_ICONS: Record<Allegiance, string> = {
  party: 'adventurer',
  foes: 'monster',
  neutral: 'bystander',
};

export function iconOf({ name, icon, side }: Likeness): string {
  return iconIn(icon ?? '') ?? iconIn(name) ?? USUAL_ICONS[side];
}

/** The 3 of "Kobold 3". */
export function numberOf(name: string): string | undefined {
  return /\s(\d{1,3})$/.exec(name)?.[1];
}
