import { batch, computed, signal } from '@preact/signals';
import { type Point, samePoint } from '../../../board/layout.ts';
import { isKobold, type Piece, type Plan, STOCK, stockOf, type Ware } from '../../../play/lairs/pieces.ts';
import { furnish, refusal, type Site } from './site.ts';

export type Holding = Ware | 'Order';

/** A lair in the making. A finger, the mouse and the keyboard all come down to `choose`. */
export class Digging {
  readonly plan;
  readonly past = signal<readonly Plan[]>([]);
  readonly holding;
  /** The piece that is in her hand: the next cell chosen moves it, or is what its order points at. */
  readonly lifted = signal<Piece | null>(null);
  /** Where the last piece went, so that its view can stay on the board. */
  readonly touched = signal<Point | null>(null);
  readonly slip = signal('');
  readonly furnished = computed(() => furnish(this.site, this.plan.value));

  constructor(
    readonly site: Site,
    plan: Plan,
    private readonly keep: (plan: Plan) => void,
  ) {
    this.plan = signal(plan);
    this.holding = signal<Holding>(site.level.wares[0]);
    this.reachForStock();
  }

  left(of: Holding): number {
    return stockOf(this.site.level.budget, this.plan.value, of);
  }

  pieceAt(at: Point): Piece | undefined {
    return this.plan.value.find((piece) => samePoint(piece.at, at));
  }

  hold(holding: Holding): void {
    const lifted = this.lifted.value;
    batch(() => {
      this.holding.value = holding;
      this.slip.value = '';
      if (holding !== 'Order' || (lifted && !isKobold(lifted.ware))) this.lifted.value = null;
    });
  }

  letGo(): void {
    this.lifted.value = null;
    this.slip.value = '';
  }

  choose([x, y]: Point): void {
    const [lifted, holding, here] = [this.lifted.value, this.holding.value, this.pieceAt([x, y])];
    this.slip.value = '';
    if (holding === 'Order') {
      if (lifted) this.put({ ...lifted, order: [x, y] }, lifted);
      else if (here && isKobold(here.ware)) this.lift(here);
      else this.slip.value = 'First choose the kobold who gets the order.';
    } else if (here === lifted) this.letGo();
    else if (here) this.lift(here);
    else if (lifted) this.move(lifted, [x, y]);
    else this.put({ ware: holding, at: [x, y] });
  }

  move(piece: Piece, [x, y]: Point): void {
    const follow = (each: Piece): Piece => (this.isSentTo(piece, each) ? { ...each, order: [x, y] } : each);
    this.put({ ...follow(piece), at: [x, y] }, piece, follow);
  }

  takeBack(piece: Piece): void {
    const rest = this.plan.value.filter((each) => each !== piece);
    this.change(rest.map((each) => (this.isSentTo(piece, each) ? { ware: each.ware, at: each.at } : each)));
    this.holding.value = piece.ware;
  }

  cancelOrder(piece: Piece): void {
    this.put({ ware: piece.ware, at: piece.at }, piece);
  }

  change(plan: Plan): void {
    this.past.value = [...this.past.value, this.plan.value];
    this.show(plan);
  }

  undo(): void {
    const last = this.past.value.at(-1);
    if (!last) return;
    this.past.value = this.past.value.slice(0, -1);
    this.show(last);
  }

  /** What to do next, in a sentence or two. */
  hint(): string {
    const [lifted, holding] = [this.lifted.value, this.holding.value];
    if (holding === 'Order') {
      return lifted
        ? 'Now choose a friend to fetch, a lever to pull, a cell to fall back to, or itself to hold fast.'
        : 'Choose the kobold who gets the order.';
    }
    if (lifted) return `${lifted.ware}: choose a cell to move it to.`;
    if (this.left(holding) > 0) return `Choose a cell. ${holding}: ${STOCK[holding].does}`;
    return this.left('Order') > 0
      ? 'You still have an order to give.'
      : 'Choose a piece to move it, or let them in.';
  }

  private lift(piece: Piece): void {
    this.lifted.value = piece;
    this.touched.value = piece.at;
  }

  /** Whether an order points at a kobold, and not just at the cell that it stands on. */
  private isSentTo(target: Piece, { order }: Piece): boolean {
    return order !== undefined && isKobold(target.ware) && samePoint(order, target.at);
  }

  /** A piece keeps its place in the list, and so its name and its dice. */
  private put(piece: Piece, old?: Piece, alter = (each: Piece): Piece => each): void {
    const plan = this.plan.value;
    const why = refusal(
      this.site,
      plan.filter((each) => each !== old),
      piece,
    );
    if (why) this.slip.value = why;
    else {
      this.change(old ? plan.map((each) => (each === old ? piece : alter(each))) : [...plan, piece]);
      this.touched.value = piece.at;
    }
  }

  private show(plan: Plan): void {
    batch(() => {
      this.plan.value = plan;
      this.touched.value = null;
      this.letGo();
      this.reachForStock();
    });
    this.keep(plan);
  }

  /** When what she holds has run out, she takes up the next thing that has not. An order is taken up only by choice. */
  private reachForStock(): void {
    const { wares } = this.site.level;
    const held = wares.filter((ware) => ware === this.holding.value);
    this.holding.value = [...held, ...wares].find((ware) => this.left(ware) > 0) ?? held[0] ?? wares[0];
  }
}
