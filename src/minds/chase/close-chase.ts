import { type Cell, NOWHERE } from '../../board/layout.ts';
import type { Command } from '../../knowledge/commands.ts';
import type { Knowledge, Sighting } from '../../knowledge/knowledge.ts';
import type { Fellow } from '../../knowledge/self.ts';
import { pointsFor } from '../../rules/movement.ts';
import { walkAlong } from '../mind.ts';
import { type Foresight, foresightFor, type Options, type Position } from './foresight.ts';

/** Chances closer than this are equal, and the plainer move is taken. */
const HAIR = 1e-6;

/** A clever figure's move in a close chase: one quarry, one or two pursuers, and all of them placed. */
export class CloseChase {
  private readonly options: Options;

  private constructor(
    private readonly known: Knowledge,
    private readonly foresight: Foresight,
    private readonly position: Position,
    private readonly mover: number,
    last: boolean,
    private readonly target?: number,
  ) {
    this.options = foresight.options(position, mover, last, foresight.horizon(position));
  }

  static forQuarry(known: Knowledge): CloseChase | null {
    const { self } = known;
    const pursuers = known.sightings.filter(({ gone, posture }) => !gone && posture === 'threatening');
    if (pursuers.length === 0 || pursuers.length > 2 || !pursuers.every((one) => known.isFresh(one)))
      return null;
    if (self.fellows().some((fellow) => !fellow.hidden)) return null;
    const position: Position = [self.at, pursuers[0].cell, pursuers[1]?.cell ?? NOWHERE];
    const foresight = foresee(known, position, [self.rate, ...pursuers.map(({ rate }) => rate)]);
    return foresight && new CloseChase(known, foresight, position, 0, false);
  }

  static forPursuer(known: Knowledge, quarry: Sighting, pack: readonly Fellow[]): CloseChase | null {
    const { self } = known;
    if (pack.length > 1 || known.sightings.some((other) => other !== quarry && known.isFresh(other)))
      return null;
    const pursuers = [self, ...pack].sort((a, b) => a.id - b.id);
    const position: Position = [quarry.cell, pursuers[0].at, pursuers[1]?.at ?? NOWHERE];
    const foresight = foresee(known, position, [quarry.rate, ...pursuers.map(({ rate }) => rate)]);
    const mover = 1 + pursuers.indexOf(self);
    return foresight && new CloseChase(known, foresight, position, mover, !pack[0]?.mayMove, quarry.enemy);
  }

  /** The gait if it has none yet, and then the walk. Null when there is no way to gain by thinking ahead. */
  command(): Command | null {
    const { self } = this.known;
    const { strides, risks } = this.options;
    const sign = this.mover === 0 ? -1 : 1;
    if (Math.max(...risks) - Math.min(...risks) < HAIR) return null;
    if (self.gait === null) {
      const [steady, rolled] = this.foresight.byGait(this.options, this.mover);
      const best = sign * (rolled - steady) > HAIR ? 'rolled' : 'steady';
      const gait = self.groping ? 'steady' : self.profile.gait === 'auto' ? best : self.profile.gait;
      return {
        type: 'gait',
        gait,
        reason: gait === best ? 'that gives the better odds' : 'it has no choice of gait',
      };
    }
    let best = 0;
    for (let i = 1; i < risks.length && strides[i].points <= pointsFor(self.halvesLeft); i++) {
      const gain = sign * (risks[i] - risks[best]);
      if (gain > HAIR || (gain > -HAIR && this.toGo(strides[i].cell) < this.toGo(strides[best].cell)))
        best = i;
    }
    const { cell } = strides[best];
    const [aim, reason] = this.mover === 0 ? this.whyFlee(cell) : this.whyPursue(cell);
    self.intent.aim = aim;
    self.intent.goal = cell;
    self.intent.target = this.target ?? -1;
    if (best === 0) return { type: 'end', reason: 'no step from here would better its odds' };
    return walkAlong(
      this.foresight.pathTo(this.position, this.mover, strides[best]),
      aim,
      reason,
      this.target,
    );
  }

  private toExit(cell: Cell): number {
    const { routes } = this.known;
    return Math.min(...routes.gatewaysNear(cell).map((gateway) => routes.toGateway(gateway).at(cell)));
  }

  private toGo(cell: Cell): number {
    return this.mover === 0 ? this.toExit(cell) : this.known.routes.beside(this.position[0]).at(cell);
  }

  private whyFlee(cell: Cell): ['exit' | 'flee', string] {
    if (this.known.routes.isExit(cell)) return ['exit', 'the exit is within reach'];
    return this.toExit(cell) < this.toExit(this.known.self.at)
      ? ['exit', 'that gives it the best chance of an exit']
      : ['flee', 'that is where the pursuers are least likely to corner it'];
  }

  private whyPursue(cell: Cell): ['chase' | 'head-off' | 'hold-exit', string] {
    if (this.toGo(cell) === 0) return ['chase', 'that one is within reach'];
    if (this.toExit(cell) <= 3) return ['hold-exit', 'the quarry must pass it to get out'];
    return this.toGo(cell) < this.toGo(this.known.self.at)
      ? ['chase', 'that leaves the quarry the least chance']
      : ['head-off', 'from there it covers the quarry’s ways out'];
  }
}

function foresee({ routes, rules }: Knowledge, position: Position, rates: number[]): Foresight | null {
  if (routes.mapless || rates.some((rate) => rate <= 0)) return null;
  const foresight = foresightFor(routes, rates, rules.passThrough);
  return foresight.horizon(position) > 0 ? foresight : null;
}
