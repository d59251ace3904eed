import * as z from 'zod';
import { DOOR_KINDS } from '../board/barriers.ts';
import { DOOR_STATES } from '../board/layout.ts';
import { SIZES } from '../rules/lair.ts';
import {
  ALLEGIANCES,
  AT_FORK,
  DISPOSITIONS,
  ENTRIES,
  GAIT_ORDERS,
  LOAD_KINDS,
  NATURES,
  PACES,
  SIDES,
  STANCES,
  WITS,
} from '../rules/terms.ts';
import { coordinate, dice, feet, name, point, skill, whole } from './fields.ts';
import { effects, lever, order, power, trap } from './lair-schema.ts';
import { LIMITS } from './limits.ts';

export const FORMAT = 1;

const door = z.strictObject({
  line: z.tuple([coordinate, coordinate, coordinate, coordinate]).describe('Its two ends: x1, y1, x2, y2.'),
  kind: z
    .enum(DOOR_KINDS)
    .optional()
    .describe(
      'A portcullis, window, slit, low wall or hedge stops steps, a crawlway all but the small, and a curtain sight.',
    ),
  state: z.enum(DOOR_STATES).optional().describe('How it starts.'),
  secret: z.boolean().optional().describe('Wall to those who do not know it.'),
  weight: whole(1, 10_000).optional().describe('The summed strength that lifts a portcullis.'),
  cover: whole(0, 20)
    .optional()
    .describe('What it adds to the armour class of one who is shot at from beyond it.'),
});

/** Only pixels, held in the file itself: an SVG could carry a script, and an address would call out. */
const PICTURE_PATTERN = /^data:image\/(?:png|jpeg|webp);base64,[A-Za-z0-9+/]+={0,2}$/;

const picture = z.strictObject({
  src: z.string().regex(PICTURE_PATTERN).describe('A data: URL of a PNG, JPEG or WebP picture, in base64.'),
  x: coordinate.describe('Its left edge, in cells.'),
  y: coordinate.describe('Its top edge, in cells.'),
  width: z.number().positive().max(4000).describe('Its width, in cells.'),
  height: z.number().positive().max(4000).describe('Its height, in cells.'),
});

const map = z.strictObject({
  cellFeet: z.literal([5, 10]).optional().describe('The width of a cell, in feet.'),
  light: z
    .enum(['lit', 'dark'])
    .optional()
    .describe('On a dark map only lights and darkvision show anything.'),
  sightFeet: z
    .union([feet, z.enum(['fog', 'city', 'woods'])])
    .optional()
    .describe('A flat limit on sight: feet, or fog (10), city (20) or woods (30).'),
  rows: z.string().describe('The map, one character for each cell.'),
  walls: z.array(z.array(coordinate).min(4)).optional().describe('Polylines: x1, y1, x2, y2, ...'),
  doors: z.array(door).optional().describe('Doors that lie on a line instead of filling a cell.'),
  lights: z
    .array(z.strictObject({ at: point, feet: feet.optional() }))
    .optional()
    .describe('Fixed lights.'),
  traps: z.array(trap).max(LIMITS.devices).optional().describe('They spring on their owner’s enemies.'),
  levers: z.array(lever).max(LIMITS.devices).optional().describe('Anyone with hands can pull one.'),
  picture: picture.optional().describe('Shown under the board. No rule reads it.'),
});

const rules = z
  .strictObject({
    diagonals: z.enum(['alternating', 'equal', 'none']).describe('What a diagonal step costs.'),
    passThrough: whole(0, 120).describe('Points to pass an ally; 0 makes it free.'),
    tiring: z.boolean().describe('Rolling for longer than its stamina slows a figure.'),
    stumbling: z.boolean().describe('Rough ground on a rolled move takes an agility check.'),
    contact: z.enum(['caught', 'fight']).describe('Whether reaching an enemy catches it or starts a fight.'),
    surprise: z
      .enum(['by-figure', 'by-side'])
      .describe('Whether only the surprised lose a move, or one of them costs its whole side a round.'),
    cover: z
      .boolean()
      .describe('Slits, windows, low walls, portcullises and hiding spots shield against missiles.'),
    attackMove: z.enum(['full', 'half']).describe('How much of its rate a figure may walk and still attack.'),
    bindRounds: z
      .union([whole(0, LIMITS.rounds), z.enum(['never'])])
      .describe('Moves that a captor spends binding its captive; with never, it leaves play.'),
    firstMove: z.enum(['auto', ...SIDES]).describe('Who moves first, until the sides meet.'),
    freeRound: z
      .enum(['none', ...SIDES])
      .describe('Who has a free round, when a scenario starts in a fight.'),
    firstInitiative: z
      .enum(['rolled', ...SIDES])
      .describe('Who moves first, when a scenario starts in a fight.'),
    maxRounds: whole(1, LIMITS.rounds).describe('Rounds before a run counts as unfinished.'),
    dimPatience: whole(1, LIMITS.rounds).describe('Rounds that dim pursuers go on without news.'),
    cunningPatience: whole(1, LIMITS.rounds).describe('Rounds that cunning pursuers go on without news.'),
    cleverPatience: whole(1, LIMITS.rounds).describe('Rounds that clever pursuers go on without news.'),
    roundsWithoutGain: whole(1, LIMITS.rounds).describe('Rounds that pursuers go on without gaining.'),
    packSize: whole(0, LIMITS.figures).describe('A pack stronger than this leaves searchers.'),
    searchChance: skill.describe('The chance in 6 that a search finds who is in a spot.'),
    temptation: skill.describe('The chance in 6 that dropped loot or food holds up a pursuer who wants it.'),
    scentRounds: whole(0, 200).describe('Rounds that a trail lasts.'),
    pointChance: skill.describe('The chance in 6 that a bystander who saw the quarry points the way.'),
    spotFeet: feet.describe('How near a group must pass to get its check against a hiding spot.'),
    contactFeet: feet.describe('Closing on a guard seen within this range is contact.'),
    cornerCells: whole(1, 20).describe('A line that first opens within so many cells springs an ambush.'),
    lureFeet: feet.describe('How far a lure can be thrown.'),
    earshotFeet: whole(0, 600).describe('How far noise and shouts carry, by path.'),
    closeFeet: feet.describe('The range at which the distracted and the sleeping notice more.'),
    doorFeet: whole(0, 600).describe('What a shut door adds to the path of a sound.'),
  })
  .partial();

const load = z.strictObject({
  points: whole(0, LIMITS.rate).describe('What it takes off the rate.'),
  kind: z.enum(LOAD_KINDS).optional().describe('Loot tempts the greedy, and food the hungry.'),
});

const figure = z.strictObject({
  name: name.describe('Unique in the scenario.'),
  at: point.describe('The cell where it starts.'),
  ...z
    .object({
      kind: name.describe('A kind in the bestiary, whose numbers it has where it states none.'),
      count: whole(1, LIMITS.figures).describe('Makes so many, numbered, in the nearest free cells.'),
      icon: z.string().max(60).describe('The picture on its token; guessed from the name if left out.'),
      move: whole(0, LIMITS.rate).describe('Its movement rate, in points a round.'),
      gait: z.enum(GAIT_ORDERS).describe('Whether it takes the sure rate or rolls, in a chase.'),
      listen: skill.describe('Its chance in 6 to hear a faint noise.'),
      spot: skill.describe('Its chance in 6 to notice what is hidden.'),
      sneak: skill.describe('Its chance in 6 to creep unheard.'),
      hide: skill.describe('Its chance in 6 to hide well.'),
      force: skill.describe('Its chance in 6 to force a door.'),
      pick: skill.describe('Its chance in 6 to pick a lock.'),
      track: skill.describe('Its chance in 6 to follow a trail for a round.'),
      agility: skill.describe('Its chance in 6 to keep its feet on rough ground.'),
      strength: whole(0, 1000).describe('What it adds to lifting a portcullis.'),
      stamina: whole(0, LIMITS.rounds).describe('Rolled rounds in a row before it tires.'),
      darkvision: feet.describe('How far it sees in the dark, in feet.'),
      blindsense: feet.describe('It finds every figure within so many feet.'),
      light: whole(0, 600).describe('The reach of the light that it carries, in feet.'),
      clanks: z.boolean().describe('Its armour is loud.'),
      mutters: z.boolean().describe('It gives itself away each round, by muttering or snoring.'),
      blind: z.boolean().describe('It sees nothing.'),
      deaf: z.boolean().describe('It hears nothing.'),
      invisible: z.boolean().describe('Nobody sees it.'),
      beast: z.boolean().describe('It needs no arming, works no doors, and howls for a shout.'),
      greedy: z.boolean().describe('Dropped loot may hold it up.'),
      hungry: z.boolean().describe('Dropped food may hold it up.'),
      load: z
        .union([whole(0, LIMITS.rate), load])
        .describe('What it carries and can drop; a number is loot.'),
      spikes: whole(0, 99).describe('Spikes for doors.'),
      obstacles: whole(0, 99).describe('Obstacles to scatter.'),
      lures: whole(0, 99).describe('Lures to throw.'),
      wriggles: whole(0, 9).describe('Catches that it can slip, each at the cost of all that it carries.'),
      disposition: z.enum(DISPOSITIONS).describe('Pins what a guard is doing, instead of rolling.'),
      post: point.describe('Where a guard lies in wait.'),
      hp: dice.describe('Hit points: a number or dice.'),
      armourClass: whole(0, 40).describe('Ascending armour class.'),
      attack: whole(-20, 40).describe('Its bonus to hit.'),
      damage: dice.describe('Damage in melee: a number or dice.'),
      missile: z
        .strictObject({ range: feet.describe('In feet.'), damage: dice.optional() })
        .describe('A ranged attack; its damage is that of melee if left out.'),
      size: z.enum(SIZES).describe('Only the small pass a crawlway.'),
      attacks: whole(1, 6).describe('Its attacks in a round.'),
      onHit: effects.describe('What a hit does besides its damage.'),
      powers: z.array(power).max(LIMITS.powers).describe('Each is used in place of its attacks.'),
    })
    .partial().shape,
});

const stance = z.enum(STANCES);

const plansByOpening = z
  .strictObject({
    surprising: stance.describe('What it does if its side gains surprise.'),
    surprised: stance.describe('What it does if the other side gains surprise.'),
    even: stance.describe('What it does if neither does.'),
  })
  .partial();

const group = z.strictObject({
  name: name.describe('Unique in the scenario.'),
  side: z.enum(ALLEGIANCES).describe('Its side. The neutral are bystanders.'),
  ...z
    .object({
      plan: stance.describe('What it sets out to do.'),
      // biome-ignore lint/suspicious/noThenProperty: the file's name for it, and never a function.
      then: z
        .union([stance, plansByOpening])
        .describe('What it does after contact: one plan, or one for each opening.'),
      wits: z.enum(WITS).describe('How well it thinks.'),
      knowsMap: z.boolean().describe('It knows the layout without seeing it.'),
      knowsSecrets: z.boolean().describe('It knows the secret doors.'),
      holdsKeys: z.boolean().describe('Locked doors open for it.'),
      together: z.boolean().describe('Fleeing, it keeps to one way and its slowest rate.'),
      lastSeen: point.describe('Where pursuers start looking if nobody is in sight.'),
      atFork: z.enum(AT_FORK).describe('What pursuers do at a fork, whatever their wits.'),
      searchers: z.boolean().describe('Whether a large pack leaves searchers, whatever its wits.'),
      patience: whole(0, LIMITS.rounds).describe('Rounds that pursuers go on without news.'),
      leash: feet.describe('Pursuers keep their posts or route, and go only after what comes so near.'),
      route: z.array(point).max(1000).describe('The waypoints of an advance or patrol.'),
      pace: z.enum(PACES).describe('How fast it advances or patrols.'),
      entry: z.enum(ENTRIES).describe('How it rounds a corner.'),
      halt: whole(0, 100).describe('Rounds that an advance halts at the first sign of an enemy.'),
      cover: z.boolean().describe('An advance covers its lights at the first sign.'),
      scout: name.describe('The figure who creeps ahead to look while the advance halts.'),
      slipBy: z.boolean().describe('An advance waits for a clear way, and leaves the unwary alone.'),
      nature: z.enum(NATURES).describe('The table that guards roll their dispositions on.'),
      trigger: z.union([point, z.array(point)]).describe('A cell, or cells, for which an ambush waits.'),
      springFeet: feet.describe('An ambush waits until an enemy comes so near.'),
      beast: z.boolean().describe('Its figures are beasts, as a predator’s are unless this says otherwise.'),
      morale: whole(2, 12).describe('It keeps fighting on 2d6 at or under this.'),
      retreatAt: z
        .number()
        .min(0)
        .max(1)
        .describe('The share of losses at which it flees, instead of morale.'),
      arrives: whole(1, LIMITS.rounds).describe('It is off the board until this round.'),
      orders: z.array(order).max(LIMITS.devices).describe('Standing orders. Each fires once.'),
    })
    .partial().shape,
  figures: z.array(figure).min(1).describe('Its figures, in marching order.'),
});

export const scenarioSchema = z.strictObject({
  hotfoot: z.literal(FORMAT).describe('The version of the format.'),
  name: name.optional().describe('Its title.'),
  notes: z.string().max(100_000).optional().describe('What it is about.'),
  map,
  rules: rules.optional(),
  groups: z.array(group).optional(),
});

/** A scenario as its file says it: a key that was left out stays out. */
export type Scenario = z.infer<typeof scenarioSchema>;
export type MapSpec = Scenario['map'];
export type GroupSpec = z.infer<typeof group>;
export type FigureSpec = z.infer<typeof figure>;
export type DoorSpec = z.infer<typeof door>;
export type PictureSpec = z.infer<typeof picture>;
