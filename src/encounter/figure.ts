import { type Cell, type Door, type DoorState, NOWHERE } from '../board/layout.ts';
import type { Outlook } from '../board/lines.ts';
import type { Soundscape } from '../board/sound.ts';
import type { Stream } from '../dice/dice.ts';
import type { Aim } from '../knowledge/commands.ts';
import { blankIntent } from '../knowledge/intent.ts';
import { Knowledge, type Sighting } from '../knowledge/knowledge.ts';
import type { Alertness, Self } from '../knowledge/self.ts';
import type { Load, Orders, Profile } from '../rules/cast.ts';
import { gropingRate, halvesIn } from '../rules/movement.ts';
import {
  type Disposition,
  type Fate,
  type Gait,
  type LightState,
  otherSide,
  type Side,
  type Stance,
} from '../rules/terms.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { Group } from './group.ts';
import { seesCell } from './light.ts';
import { Streams } from './streams.ts';
import type { World } from './world.ts';

/** Copying a blank is much quicker than filling a new array. */
const NO_SIGHTINGS: readonly (Sighting | undefined)[] = Array.from({ length: LIMITS.figures });
const NO_LINES: readonly boolean[] = NO_SIGHTINGS.map(() => false);

/** The truth about one figure. Its mind is handed only the `Self` in it. */
export class Figure implements Self {
  readonly name: string;
  readonly side: Side;
  readonly orders: Orders;
  readonly known: Knowledge;
  readonly intent = blankIntent();
  /** `known.sightings` again, by the enemy's number. */
  readonly sightingOf: (Sighting | undefined)[];
  /** By the enemy's number, whether the two had a line when they last looked. */
  readonly lineTo: boolean[];
  /** How many enemies it sees, and how many see it. */
  seeing = 0;
  seenBy = 0;
  /** The lines from the cell where it last came to rest. */
  outlook: Outlook;
  /** Those in play on its own side, itself included, and on the other. */
  readonly allies: Figure[];
  readonly enemies: Figure[];

  at: Cell;
  /** The direction of its last step, or -1. */
  facing = -1;
  stance: Stance;
  fate: Fate | null = null;
  disposition: Disposition = 'vigilant';
  alertness: Alertness = 'ready';
  /** It has spent its move arming, and is ready when the next begins. */
  armed = false;
  ambushing = false;
  /** The enemies that have had a line to it since it took its post. */
  exposedTo: Figure[] = [];
  hidden = false;
  wellHidden = false;
  /** The groups that have had their one check against its hiding spot. */
  passedBy: Group[] = [];
  searcher = false;
  gaveUp = false;
  arrived = false;
  /** It has had a move since it took to its heels. */
  hasFled = false;
  surprised = false;
  /** It has been caught, and must spend its next move fighting. */
  atBay = false;
  /** The round in which it burst into a room. */
  boldRound = -1;
  /** Moves that it will lose over dropped loot or food. */
  heldUp = 0;

  light: LightState;
  /** Its cell is lit. */
  lit = true;
  glowRound = -1;
  load: Load | null;
  spikes: number;
  obstacles: number;
  lures: number;
  hp = 0;
  fullHp = 0;
  fatigue = 0;
  rolledInARow = 0;

  mayMove = false;
  /** How far it is from its goal, which sets the order of moves. */
  toGo = 0;
  gait: Gait | null = null;
  /** The gait of its last move, if that took it anywhere. */
  lastGait: Gait | null = null;
  points = 0;
  spent = 0;
  moveStart: Cell = NOWHERE;
  stepped = false;
  /** An enemy has come into view during this walk. */
  startled = false;
  aim: Aim | null = null;
  reason: string | null = null;

  private readonly streams = new Streams();
  private sound: Soundscape | null = null;
  private soundDoors = 0;

  constructor(
    private readonly world: World,
    readonly id: number,
    readonly profile: Profile,
    readonly group: Group,
    figures: number,
  ) {
    this.name = profile.name;
    this.orders = group.orders;
    this.side = group.orders.side;
    this.allies = world.inPlay[this.side];
    this.enemies = world.inPlay[otherSide(this.side)];
    this.stance = group.orders.plan;
    this.at = profile.start;
    this.light = profile.light > 0 ? 'lit' : 'doused';
    this.load = profile.load;
    this.spikes = profile.spikes;
    this.obstacles = profile.obstacles;
    this.lures = profile.lures;
    this.sightingOf = NO_SIGHTINGS.slice(0, figures);
    this.lineTo = NO_LINES.slice(0, figures);
    this.outlook = world.board.lines.from(profile.start);
    this.known = new Knowledge(this, world.board, world.rules, group.allies, group.routes);
    this.known.secrets = group.secrets;
  }

  get round(): number {
    return this.world.round;
  }

  get rate(): number {
    const rate = Math.max(0, this.profile.move - (this.load?.points ?? 0) - this.fatigue);
    return this.groping ? gropingRate(rate) : rate;
  }

  /** What an enemy takes its rate to be: a load shows, and tiredness does not. */
  get seemingRate(): number {
    return this.profile.move - (this.load?.points ?? 0);
  }

  get groping(): boolean {
    const { blind, blindsense, darkvision } = this.profile;
    return blindsense === 0 && (blind || (!this.lit && darkvision === 0));
  }

  get halvesLeft(): number {
    return halvesIn(this.gait === null ? this.rate : this.points) - this.spent;
  }

  get alarmed(): boolean {
    return this.known.newsRound >= 0;
  }

  /** It misses what the vigilant would not. */
  get unwary(): boolean {
    return this.alertness === 'asleep' || (this.alertness === 'distracted' && !this.alarmed);
  }

  get whim(): Stream {
    return this.dice('whim');
  }

  dice(purpose: string): Stream {
    return this.streams.of(this.world.dice, this.name, purpose);
  }

  sees(enemy: Figure): boolean {
    return this.sightingOf[enemy.id]?.inSight === true;
  }

  fellows(): Figure[] {
    return this.profile.deaf ? [] : this.alliesWithin(this.world.rules.earshotFeet);
  }

  /** How a noise from its cell carries. It is kept until the figure or a door moves. */
  soundscape(): Soundscape {
    const { world } = this;
    if (this.sound?.source !== this.at || this.soundDoors !== world.doorChanges) {
      this.sound = world.atlas.acoustics.from(this.at, world.doors, world.shutDoors);
      this.soundDoors = world.doorChanges;
    }
    return this.sound;
  }

  /** By the way that sound goes. */
  alliesWithin(feet: number): Figure[] {
    const sound = this.soundscape();
    const { allies } = this;
    const near: Figure[] = [];
    for (let i = 0; i < allies.length; i++) {
      if (allies[i] !== this && sound.halfFeetTo(allies[i].at) <= 2 * feet) near.push(allies[i]);
    }
    return near;
  }

  allyAt(cell: Cell): boolean {
    const other = this.world.figureAt(cell);
    return other !== undefined && other.enemies === this.enemies && other !== this;
  }

  seesCell(cell: Cell): boolean {
    return seesCell(this.world, this, cell);
  }

  doorState(door: Door): DoorState {
    return this.world.doors[door.id];
  }

  groupHasSearched(spot: Cell): boolean {
    return this.group.searched.includes(spot);
  }

  isDueToStayBehind(): boolean {
    return (
      this.group.canSpareSearcher() &&
      !this.group.members.some((other) => other !== this && other.mayMove && other.inPack)
    );
  }

  get inPack(): boolean {
    return this.fate === null && this.stance === 'pursue' && !this.searcher && !this.gaveUp;
  }
}
