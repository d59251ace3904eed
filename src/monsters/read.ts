import type { Kind } from '../scenario/bestiary.ts';
import { InputError } from '../scenario/problem.ts';
import { blocksIn } from './blocks.ts';
import { isFifthEdition, readFifthEdition } from './fifth-edition.ts';
import { readFoundryActor } from './foundry-actor.ts';
import { readOldSchool } from './old-school.ts';
import { plainText } from './plain-text.ts';
import { isShadowdark, readShadowdark } from './shadowdark.ts';
import type { StatBlock } from './sheet.ts';

/** A whole book of monsters is about a megabyte of text, and a compendium of actors far more. */
const LONGEST_TEXT = 5_000_000;

function isJson(text: string): boolean {
  return /^\s*(?:\[\s*)?\{\s*["}]/.test(text);
}

/** One actor, a list of them, or one to a line as in Foundry's packs. */
function documentsIn(text: string): unknown[] {
  for (const documents of [[text], text.split('\n')]) {
    try {
      return documents.flatMap((each) => JSON.parse(each));
    } catch {}
  }
  return [];
}

/** Every stat block in a text, which may be none. */
export function statBlocksIn(text: string): StatBlock[] {
  if (isJson(text)) return documentsIn(text.trim()).flatMap((data) => readFoundryActor(data) ?? []);
  if (text.length > LONGEST_TEXT || text.includes('\0')) return [];
  return blocksIn(plainText(text)).map((block) => {
    if (isShadowdark(block)) return readShadowdark(block);
    const { hitDice, thac0, hitPoints } = block.entries;
    const old = (hitDice ?? thac0) !== undefined && !/passive Perception/i.test(block.text);
    // A bare "AC 13, HP 9, Speed 30 ft." is the shorthand of fifth edition.
    const modern =
      isFifthEdition(block) || (hitPoints !== undefined && /^\d+ ?f/.test(block.entries.speed ?? ''));
    return modern && !old ? readFifthEdition(block) : readOldSchool(block);
  });
}

function refusal(text: string): InputError {
  if (text.includes('\0'))
    return new InputError(
      'This is not text, or not in UTF-8.',
      'Copy the stat block out of it, or save it as UTF-8.',
    );
  if (isJson(text)) {
    return documentsIn(text.trim()).length > 0
      ? new InputError(
          'This JSON is no stat block, and no actor of Foundry’s dnd5e system.',
          'In Foundry, right-click the actor and choose Export Data.',
        )
      : new InputError(
          'This is not valid JSON.',
          'It may have been cut short or edited: export the actor again.',
        );
  }
  if (text.length > LONGEST_TEXT)
    return new InputError(`The text is over the limit of ${LONGEST_TEXT / 1e6} MB.`, 'Give a part of it.');
  return new InputError(
    'There is no stat block in this text.',
    'Copy the whole block, with its armour class, its hit points or hit dice, and its speed.',
  );
}

/** The same, but it throws an `InputError` if there is none. */
export function requireStatBlocks(text: string): StatBlock[] {
  const blocks = statBlocksIn(text);
  if (blocks.length === 0) throw refusal(text);
  return blocks;
}

export type Monster = Kind['figure'] & {
  /** What belongs to its group, in a scenario. */
  group: Pick<Kind['group'], 'wits' | 'nature' | 'morale'>;
  /** The keys, here or in `group`, that the block does not plainly state. */
  guessed: string[];
};

export function monsterOf({ kind: { figure, group }, findings }: StatBlock): Monster {
  const { wits, nature, morale } = group;
  const guessed = findings.filter((finding) => finding.guessed).map(({ key }) => key);
  return { ...figure, group: { wits, nature, morale }, guessed };
}

/** A figure's keys for each stat block or Foundry actor in a text. Throws an `InputError` if there is none. */
export function readMonsters(text: string): Monster[] {
  return requireStatBlocks(text).map(monsterOf);
}
