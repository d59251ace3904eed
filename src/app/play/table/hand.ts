import { signal } from '@preact/signals';
import { swings } from '../../../board/barriers.ts';
import type { Door, Point } from '../../../board/layout.ts';
import type { Figure } from '../../../encounter/figure.ts';
import type { Game } from '../../../play/game.ts';
import { nearestDoor } from '../../../play/nearest-door.ts';
import type { TableRuling } from '../../../record/steps.ts';
import type { Trap } from '../../../rules/lair.ts';
import type { Allegiance } from '../../../rules/terms.ts';
import { plural, stemOf } from '../../../rules/wording.ts';
import { BESTIARY } from '../../../scenario/bestiary.ts';
import type { FigureSpec } from '../../../scenario/schema.ts';
import type { Session } from '../session.ts';

export const TOOLS = {
  move: { label: 'Move', key: 'M', advice: '' },
  overrule: {
    label: 'Overrule',
    key: 'O',
    advice: 'Choose a figure that the AI has moved, to take its last move back.',
  },
  place: {
    label: 'Place',
    key: 'P',
    advice: 'Choose a figure, then the cell to put it in. It costs no points.',
  },
  add: {
    label: 'Add',
    key: 'I',
    advice: 'Choose a cell for the newcomer. It moves from the next half round.',
  },
  remove: { label: 'Remove', key: 'Delete', advice: 'Choose a figure to take off the board.' },
  door: { label: 'Door', key: 'D', advice: 'Choose a door, a portcullis or a trap to change.' },
} as const;
export type Tool = keyof typeof TOOLS;

interface Newcomer {
  readonly figure: Omit<FigureSpec, 'at'>;
  readonly group: number;
}

/** The scenario's own kinds, foes first, and then the bestiary's. Each joins a group that is there. */
function newcomersOf({ terms: { scenario } }: Game): Map<string, Newcomer> {
  const groups = scenario.groups ?? [];
  const firstOf = (side: Allegiance): number => groups.findIndex((group) => group.side === side);
  const own = groups.flatMap(({ figures }, group) =>
    figures.map(({ count, post, ...figure }) => ({ figure, group })),
  );
  const all = [
    ...own.filter(({ group }) => groups[group].side === 'foes'),
    ...own,
    ...BESTIARY.map(({ figure, group }) => ({ figure, group: firstOf(group.side) })),
  ];
  const kinds = new Map<string, Newcomer>();
  for (const each of all)
    if (each.group >= 0 && !kinds.has(stemOf(each.figure.name))) kinds.set(stemOf(each.figure.name), each);
  return kinds;
}

/** What the GM changes by hand, with whichever tool she holds. */
export class Hand {
  readonly tool = signal<Tool>('move');
  /** The figure that waits to be placed. */
  readonly held = signal<Figure | null>(null);
  readonly door = signal<Door | null>(null);
  readonly trap = signal<Trap | null>(null);
  readonly newcomers: Map<string, Newcomer>;
  kind: string;

  constructor(private readonly session: Session) {
    this.newcomers = newcomersOf(session.game);
    [this.kind] = this.newcomers.keys();
  }

  take(tool: Tool): void {
    this.tool.value = tool;
    this.held.value = null;
    this.session.remark.value = '';
  }

  rule(ruling: TableRuling): void {
    this.session.act({ type: 'ruling', ruling });
  }

  closeDialog(): void {
    this.door.value = null;
    this.trap.value = null;
  }

  /** Makes the ruling that was chosen in a dialog, and goes back to moving. */
  settle(ruling: TableRuling): void {
    this.closeDialog();
    this.take('move');
    this.rule(ruling);
  }

  readonly use = (at: Point): void => {
    const { session } = this;
    const { world } = session.game.encounter;
    const [tool, held, cell] = [this.tool.peek(), this.held.peek(), world.board.cellAt(at)];
    // A captor has left play, but its move can still be overruled.
    const captor =
      tool === 'overrule'
        ? world.figures.find((each) => each.at === cell && each.fate === 'captor')
        : undefined;
    const figure = (cell < 0 ? undefined : world.figureAt(cell)) ?? captor;
    if (tool === 'add') this.add(at);
    else if (tool === 'door') this.pickDoor(at);
    else if (held && !figure) {
      this.rule({ type: 'put', figure: held.id, cell });
      if (!session.remark.peek()) this.take('move');
    } else if (!figure) session.remark.value = 'Nobody is there.';
    else if (tool === 'place') this.held.value = figure;
    else if (tool === 'remove') this.rule({ type: 'remove', figure: figure.id });
    else this.overrule(figure.id);
  };

  overrule(id: number): void {
    const { session } = this;
    let later = 0;
    session.revise((game) => {
      later = game.overrule(id);
    });
    if (session.remark.peek()) return;
    session.choose(id);
    this.take('move');
    if (later > 0)
      session.remark.value = `${plural(later, 'later step')} rested on that move, and went back with it. Undo restores them.`;
  }

  private add([x, y]: Point): void {
    const newcomer = this.newcomers.get(this.kind);
    if (!newcomer) return;
    const names = this.session.game.match.figures
      .map(({ name }) => name)
      .filter((name) => stemOf(name) === this.kind);
    const last = Math.max(0, ...names.map((name) => Number(name.slice(this.kind.length)) || 1));
    const name = last === 0 ? this.kind : `${this.kind} ${last + 1}`;
    this.rule({ type: 'add', group: newcomer.group, figure: { ...newcomer.figure, name, at: [x, y] } });
  }

  private pickDoor([x, y]: Point): void {
    const { board, lair } = this.session.game.setup;
    const traps = lair.trapsAt.get(board.cellAt([x, y])) ?? [];
    const { spent } = this.session.game.encounter.world.state.lair;
    const doors = board.doors.filter((each) => swings(each) || each.secret);
    const door = nearestDoor(board, doors, [x + 0.5, y + 0.5], 1.5);
    const trap = traps.find(({ id }) => !spent.includes(id));
    this.trap.value = trap ?? null;
    this.door.value = trap ? null : (door ?? null);
    this.session.remark.value = door || trap ? '' : 'Nothing is there that opens, shuts or springs.';
  }
}
