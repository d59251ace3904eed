import { signal } from '@preact/signals';
import type { Point } from '../../../board/layout.ts';
import type { View } from '../../../knowledge/view.ts';
import type { Incident } from '../../../narration/story/incident.ts';
import type { Reel } from '../../../record/reel.ts';
import { likenessIn } from '../../../view/acting.ts';
import { prefersStillness } from '../../../view/clock.ts';
import type { Covered } from '../../../view/edge.ts';
import { EdgeArrows, type Sought } from '../../../view/edge-arrows.ts';
import { framingOf, type Lens } from '../../../view/framing.ts';
import { diceArt } from '../../../view/ink/pieces.ts';
import { ghostArt } from '../../../view/ink/tokens.ts';
import { FLAME } from '../../../view/palette.ts';
import { bubbleArt, Speech } from '../../../view/speech.ts';
import type { Tabletop } from '../../../view/tabletop.ts';
import { type Directing, following, type Playback, speed, type Take, underCard } from '../playback.ts';
import { rest } from '../slices.ts';
import { type Hold, type Plan, readingMs } from './plan.ts';
import { cutAfter, type Shot, STIRRING, shotOf } from './shots.ts';
import { closingOf, openingOf, placeOf, spokenOf, stagedIn, trackedIn, worthAnArrow } from './subjects.ts';

/** The points of view lie over the top of the board, and the caption and the tools over its foot. */
const COVERED: Covered = { top: 52, bottom: 48 };
/** A caption may run to two lines, or three on a phone. */
const CAPTIONED: Covered = { top: 52, bottom: 126 };
const GLIDE_MS = 550;

function withCard({ top, bottom }: Covered): Covered {
  const card = underCard.peek();
  return { top: Math.max(top, card?.top ?? 0), bottom: Math.max(bottom, card?.bottom ?? 0) };
}

/** Told of each shot as it begins. `at` runs something so many of the shot's milliseconds in, unless it is cut. */
export type Listener = (shot: Shot, take: Take, at: (time: number, act: () => void) => void) => void;

/** Carries out a plan on the board: the camera, the holds, the captions, the bubbles and the arrows. */
export class Director implements Directing {
  readonly caption = signal('');
  listener: Listener | null = null;
  private readonly arrows: EdgeArrows;
  private readonly speech: Speech;
  /** Each cut raises it, which stops whatever was under way. */
  private cuts = 0;
  /** The words on the screen have been read when this settles. */
  private reading: Promise<void> = Promise.resolve();
  private isReading = false;
  /** Lets go of the holds that a cut has kept from coming. */
  private onCut: (() => void)[] = [];
  private subjects: readonly Sought[] = [];
  private others: readonly Sought[] = [];

  constructor(
    readonly table: Tabletop,
    readonly playback: Playback,
    readonly reel: Reel,
    readonly plan: Plan,
    private readonly map: { readonly width: number; readonly height: number },
  ) {
    this.arrows = new EdgeArrows(table);
    this.speech = new Speech(table);
  }

  leave(): void {
    this.cut();
    this.arrows.lift();
    this.speech.lift();
  }

  cutAfter(moment: number): number {
    return cutAfter(this.plan, this.reel, moment);
  }

  cut(): void {
    this.cuts++;
    this.reading = Promise.resolve();
    this.table.clock.unhold();
    for (const done of this.onCut.splice(0)) done();
    this.hush();
  }

  /** A moment that is stepped or jumped to keeps its caption for as long as the board rests there. */
  rest(moment: number, view: View): void {
    const take = { before: view, after: view };
    const { reel } = this;
    const [hold] = this.plan.holds
      .filter(({ incident }) => reel.momentWith(incident.event) === moment)
      .sort((a, b) => b.incident.weight - a.incident.weight);
    this.others = worthAnArrow(view, this.playback.star);
    this.point(this.subjects);
    if (hold && moment < reel.last) this.tell(hold.incident, take);
    if (moment === 0 && following.peek()) this.table.camera.fit(CAPTIONED);
    if (moment === 0) this.open(view);
    else if (hold) this.frame(stagedIn(hold.incident, take), 'held');
    else this.frame(trackedIn(take, this.playback.star), 'tracking');
  }

  /** Puts the camera back on the chase, as when the user gives it back. */
  refocus(): void {
    const view = this.playback.view.peek();
    this.frame(trackedIn({ before: view, after: view }, this.playback.star), 'tracking');
  }

  /** Shows how the run ended, in the room that the ending's card has left. */
  close(): void {
    const { reel, playback } = this;
    this.point(this.subjects);
    this.frame(closingOf(playback.view.peek(), reel.recentAt(reel.last), playback.star), 'tracking');
  }

  async shoot(take: Take, act: (pace: number) => Promise<void>): Promise<void> {
    const { cuts, table } = this;
    const isLive = (): boolean => cuts === this.cuts;
    const shot = shotOf(this.plan, this.reel, take.from, take.to);
    const [hold] = shot.holds;
    const { aside, remark } = shot;
    if (take.from === 0 && this.playback.playing.peek()) this.read(isLive, () => this.open(take.before));
    // A caption that was left up while the board rested comes down.
    else if (!this.isReading) this.hush();
    if (hold || aside) await this.reading;
    if (!isLive()) return;
    const { star } = this.playback;
    this.others = worthAnArrow(take.after, star);
    this.point(this.subjects);
    const spoken = aside && !star ? stagedIn(aside.incident, take).slice(0, 2) : [];
    const moved = hold
      ? this.stage(hold, take)
      : this.frame([...spoken, ...trackedIn(take, star)], aside ? 'held' : 'tracking');
    // The camera gets a start on what it is to show.
    if (moved && hold) await rest(GLIDE_MS / 2 / speed.peek());
    if (!isLive()) return;
    const rate = shot.pace * speed.peek();
    const acted = act(shot.pace);
    const at = (time: number, then: () => void): void =>
      table.clock.after(time / rate, () => isLive() && then());
    const held = shot.holds.map(
      (each) =>
        new Promise<void>((done) => {
          this.onCut.push(done);
          table.clock.holdAfter(each.time / rate, () => done(this.hold(each, take, isLive)));
        }),
    );
    if (aside) at(aside.time, () => this.read(isLive, () => this.mention(aside.incident, take)));
    if (remark)
      at(remark.time, () => {
        if (!this.isReading) this.read(isLive, () => this.remark(remark.figure, remark.words));
      });
    this.listener?.(shot, take, at);
    await Promise.all([acted, ...held]);
    if (isLive()) this.onCut = [];
  }

  private async hold(hold: Hold, take: Take, isLive: () => boolean): Promise<void> {
    this.playback.keepUpTo(this.reel.momentWith(hold.incident.event));
    this.read(isLive, () => {
      this.stage(hold, take);
      this.tell(hold.incident, take);
      return hold.ms;
    });
    await this.reading;
    if (isLive()) this.table.clock.release();
  }

  /** Words take their turn. `show` puts them up, and says how long they take to read at normal speed. */
  private read(isLive: () => boolean, show: () => number): void {
    this.isReading = true;
    const turn: Promise<void> = this.reading.then(async () => {
      if (!isLive()) return;
      await rest(show() / speed.peek());
      if (isLive() && this.reading === turn) this.hush();
    });
    this.reading = turn;
  }

  private hush(): void {
    this.isReading = false;
    this.caption.value = '';
    this.speech.say(null);
    this.table.flourishes.hush(false);
    this.point([]);
  }

  private open(view: View): number {
    const opening = openingOf(view);
    if (!opening) return 0;
    this.caption.value = opening.text;
    this.point(opening.figures);
    return readingMs(opening.text);
  }

  private remark(figure: string, words: string): number {
    this.speech.say({ figure, art: bubbleArt(words) });
    this.point([figure]);
    return readingMs(words);
  }

  /** A caption with its die, over a board that stands still. */
  private tell(incident: Incident, take: Pick<Take, 'before' | 'after'>): void {
    const { die } = incident;
    const names = spokenOf(incident, take.after);
    this.mention(incident, take);
    this.table.flourishes.hush(true);
    const art = die && diceArt(die.faces, die.label, FLAME, die.sides);
    this.speech.say(art ? { figure: die.figure ?? names[0], art, mayDrop: true } : null);
    // One who was fading from a side's sight stays to be looked at.
    for (const name of names) this.table.cast.find(name)?.wear({});
  }

  private mention(incident: Incident, { before, after }: Pick<Take, 'before' | 'after'>): number {
    this.caption.value = incident.text;
    this.speech.say(null);
    this.table.flourishes.hush(false);
    this.point(
      spokenOf(incident, after).flatMap((name): Sought[] => {
        if (this.table.cast.find(name)?.visible) return [name];
        // One who has left, or is out of sight, is pointed to where this point of view last had it.
        const at = placeOf(name, after, before);
        return at ? [{ at, art: ghostArt(likenessIn(after, name)) }] : [];
      }),
    );
    return readingMs(incident.text);
  }

  private point(subjects: readonly Sought[]): void {
    this.subjects = subjects;
    this.arrows.covered = withCard(this.caption.peek() ? CAPTIONED : COVERED);
    // Under a caption, an arrow to anyone else would only distract.
    this.arrows.point([...subjects, ...(this.caption.peek() ? [] : this.others)]);
  }

  private stage({ incident, close }: Hold, take: Take): boolean {
    // A plain move means little without whoever it is fleeing or hunting.
    const around = incident.weight < STIRRING ? trackedIn(take, this.playback.star) : [];
    return this.frame(
      [...stagedIn(incident, take), ...around],
      close && !prefersStillness() ? 'close' : 'held',
    );
  }

  /** It says whether the camera had to move. */
  private frame(wanted: readonly Point[][], lens: Lens): boolean {
    const { camera } = this.table;
    if (!following.peek()) return false;
    const { screenWidth: width, screenHeight: height } = camera.viewport;
    // The action goes on while a caption is read.
    const isClear = lens === 'tracking' && !this.isReading && !this.caption.peek();
    const screen = { width, height, ...withCard(isClear ? COVERED : CAPTIONED) };
    const framing = framingOf(wanted, lens, screen, this.map, { centre: camera.centre, scale: camera.scale });
    if (framing) camera.glide(framing.centre, framing.scale, GLIDE_MS / speed.peek());
    return framing !== null;
  }
}
