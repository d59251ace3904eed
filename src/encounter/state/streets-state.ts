import * as z from 'zod';
import { NOWHERE } from '../../board/layout.ts';
import { count, index, indexOrNone, moment } from '../../knowledge/fields.ts';
import { scentSchema } from '../../knowledge/streets.ts';

const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).readonly().default([]);

/** Where a figure stood, and when. */
const markSchema = z.tuple([index, count, count]).readonly();
export type Mark = readonly [cell: number, round: number, tick: number];

/** How far one group's trackers have got with one figure's trail. Its marks are named by their ticks. */
const quest = z
  .strictObject({
    group: index,
    quarry: index,
    /** They are done with the trail up to here. */
    solved: moment,
    /** The trick or break in it that has thrown them, or -1, and the last that they worked out. */
    foil: moment,
    passed: moment,
    /** They make no check until after this round. */
    baffled: moment.default(-1),
    /** The farthest that they have made out, in which round, and how many rounds old it was. */
    farthest: moment,
    round: moment,
    age: count,
  })
  .readonly();
export type Quest = z.infer<typeof quest>;

/** Trails, stirs in a crowd and what bystanders saw. It is replaced and never changed, so copies share it. */
export const streetsSchema = z
  .strictObject({
    /** By figure, oldest first. */
    trails: listOf(z.array(markSchema).readonly()),
    /** Each group's latest `track` check. */
    sniffs: listOf(z.strictObject({ group: index, round: count, success: z.boolean() })),
    quests: listOf(quest),
    scents: listOf(scentSchema),
    /** The last cell of crowd that each runner shoved through, and who has seen the stir. */
    stirs: listOf(z.strictObject({ figure: index, cell: index, seenBy: listOf(index) })),
    /** Where each bystander last saw each fugitive. */
    glimpses: listOf(z.strictObject({ bystander: index, figure: index, mark: markSchema })),
    asked: listOf(
      z.strictObject({ bystander: index, group: index, round: count, to: indexOrNone.default(NOWHERE) }),
    ),
  })
  .readonly();
export type StreetsState = z.infer<typeof streetsSchema>;

/** Every key is spelt out, since a trail grows at each step and a spread is slow. */
export function changedStreets(old: StreetsState, changes: Partial<StreetsState>): StreetsState {
  return {
    trails: changes.trails ?? old.trails,
    sniffs: changes.sniffs ?? old.sniffs,
    quests: changes.quests ?? old.quests,
    scents: changes.scents ?? old.scents,
    stirs: changes.stirs ?? old.stirs,
    glimpses: changes.glimpses ?? old.glimpses,
    asked: changes.asked ?? old.asked,
  };
}
