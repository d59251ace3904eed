import { Container } from 'pixi.js';
import type { Point } from '../board/layout.ts';
import type { FigureView, View } from '../knowledge/view.ts';
import type { Likeness } from './icon-names.ts';
import { tokenArt } from './ink/tokens.ts';
import { markerArt } from './overlay.ts';
import type { Torch } from './shade.ts';
import { type Press, Stamp } from './stamp.ts';

type Look = Likeness & Partial<FigureView>;

/** Farther down than any place on a map can put a token. */
const LOWEST = 10_000;

function isOut({ fate }: Look): boolean {
  return fate === 'caught' || fate === 'captor' || fate === 'down' || fate === 'exit';
}

export class Token extends Container {
  readonly face: Stamp;
  readonly halo: Stamp;

  constructor(
    press: Press,
    public look: Look,
  ) {
    super();
    this.halo = this.addChild(new Stamp(press, markerArt('ring'), 'token'));
    this.face = this.addChild(new Stamp(press, tokenArt(look), 'token'));
  }

  /** The cell that it stands on, fractional while it glides. */
  get at(): Point {
    return [this.x - 0.5, this.y - 0.5];
  }

  set at([x, y]: Point) {
    this.position.set(x + 0.5, y + 0.5);
    // In a crowd each token lies over those below and to its right, so that its number shows.
    this.zIndex = -(x + y) - (isOut(this.look) ? LOWEST : 0);
  }

  /** Healing is less than nothing. */
  hurt(damage: number): void {
    const { card, wounded } = this.look;
    const hp = card?.hp ? { ...card.hp, left: card.hp.left - damage } : null;
    this.wear({ wounded: wounded || damage > 0, card: card && { ...card, hp } });
  }

  wear(change: Partial<Look>): void {
    this.look = { ...this.look, ...change };
    const { fate, badge } = this.look;
    this.face.show(tokenArt(this.look));
    this.visible = fate !== 'exit';
    this.alpha = isOut(this.look) ? 0.6 : badge === 'hidden' ? 0.75 : 1;
  }
}

/** The tokens on the board, by the names of their figures. */
export class Cast extends Container {
  private readonly tokens = new Map<string, Token>();
  private selected: readonly string[] = [];

  constructor(private readonly press: Press) {
    super({ sortableChildren: true });
  }

  find(name: string | null): Token | undefined {
    return name === null ? undefined : this.tokens.get(name);
  }

  enter(look: Look, at: Point): Token {
    const token = this.tokens.get(look.name) ?? this.addChild(new Token(this.press, look));
    this.tokens.set(look.name, token);
    token.wear(look);
    token.at = at;
    token.halo.visible = this.selected.includes(look.name);
    return token;
  }

  show(view: View): void {
    const present = new Set(view.figures.map((figure) => figure.name));
    for (const [name, token] of this.tokens) {
      if (present.has(name)) continue;
      this.tokens.delete(name);
      token.destroy({ children: true });
    }
    for (const figure of view.figures) this.enter(figure, figure.at);
  }

  select(names: readonly string[]): void {
    this.selected = names;
    for (const [name, token] of this.tokens) token.halo.visible = names.includes(name);
  }

  torches(cellFeet: number): Torch[] {
    return [...this.tokens.values()].flatMap(({ look, x, y }) => {
      const { light } = look;
      if (!light || light.state === 'doused' || isOut(look)) return [];
      return [{ at: [x, y], reach: (light.state === 'lit' ? light.feet / cellFeet : 0) + 1 }];
    });
  }
}
