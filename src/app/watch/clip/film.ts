import { Container } from 'pixi.js';
import { newPen, type Pen } from '../../../view/ink/pen.ts';
import { FLAME, IVORY, NIGHT, SANS } from '../../../view/palette.ts';
import type { Tabletop } from '../../../view/tabletop.ts';

/** H.264 plays wherever a clip may be posted, but not every browser can write it. */
const MP4 = { silent: 'video/mp4;codecs=avc1', sounding: 'video/mp4;codecs=avc1,mp4a.40.2' };
const LONGEST_SIDE = 1280;
const FRAME_MS = 1000 / 30;

export interface Titles {
  readonly title: string;
  readonly caption: () => string;
}

function wrapped(pen: Pen, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function drawTitles(pen: Pen, { title, caption }: Titles): void {
  const { width, height } = pen.canvas;
  const size = Math.round(Math.min(width / 20, height / 19));
  const plate = (text: string, middle: number, top: number, tall: number, colour: string): void => {
    const wide = Math.min(width - size, pen.measureText(text).width);
    pen.fillStyle = `${NIGHT}e6`;
    pen.fillRect(middle - wide / 2 - size / 3, top, wide + (2 * size) / 3, tall);
    pen.fillStyle = colour;
    pen.fillText(text, middle, top + tall / 2, wide);
  };
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.font = `600 ${0.6 * size}px ${SANS}`;
  plate(title, width / 2, size / 3, size, FLAME);
  pen.font = `600 ${size}px ${SANS}`;
  const lines = caption() ? wrapped(pen, caption(), width - 2 * size) : [];
  const tall = Math.round(1.3 * size);
  for (const [i, text] of lines.entries())
    plate(text, width / 2, height - size - (lines.length - i) * tall, tall, IVORY);
}

/** Films the board as it is shown, with its captions burnt in. */
export class Film {
  private readonly pen: Pen;
  /** The board as it was last drawn. A WebGL canvas can be read only just after that. */
  private readonly still: Pen;
  private readonly recorder: MediaRecorder;
  private readonly parts: Blob[] = [];
  private readonly lift: () => void;
  private readonly timer: number;

  constructor(table: Tabletop, titles: Titles, sound: MediaStream | null) {
    const { canvas } = table;
    const shrink = Math.min(1, LONGEST_SIDE / Math.max(canvas.width, canvas.height));
    // Video codecs want even sides.
    const [width, height] = [canvas.width, canvas.height].map((side) => 2 * Math.round((side * shrink) / 2));
    [this.pen, this.still] = [newPen(width, height), newPen(width, height)];
    const stream = this.pen.canvas.captureStream();
    for (const track of sound?.getAudioTracks() ?? []) stream.addTrack(track);
    const mimeType = [sound ? MP4.sounding : MP4.silent, 'video/webm'].find((format) =>
      MediaRecorder.isTypeSupported(format),
    );
    this.recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: 2_000_000 });
    this.recorder.ondataavailable = ({ data }) => this.parts.push(data);
    const copy = (): void => {
      // The board may change its shape meanwhile, as when the ending comes up on a phone.
      const fit = Math.min(width / canvas.width, height / canvas.height);
      const [wide, tall] = [canvas.width * fit, canvas.height * fit];
      this.still.fillStyle = NIGHT;
      this.still.fillRect(0, 0, width, height);
      this.still.drawImage(canvas, (width - wide) / 2, (height - tall) / 2, wide, tall);
    };
    let isDrawn = false;
    this.lift = table.pin(new Container(), () =>
      queueMicrotask(() => {
        copy();
        if (!isDrawn) this.recorder.start();
        isDrawn = true;
      }),
    );
    table.redraw();
    this.timer = window.setInterval(() => {
      if (!isDrawn) return;
      this.pen.drawImage(this.still.canvas, 0, 0);
      drawTitles(this.pen, titles);
    }, FRAME_MS);
  }

  /** Stops filming, and gives the video. It is empty if the browser recorded nothing. */
  finish(): Promise<Blob> {
    const { recorder, parts } = this;
    clearInterval(this.timer);
    this.lift();
    return new Promise((done) => {
      recorder.onstop = () => done(new Blob(parts, { type: parts[0]?.type }));
      if (recorder.state === 'inactive') done(new Blob());
      else recorder.stop();
      for (const track of recorder.stream.getTracks()) track.stop();
    });
  }
}
