import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { targetsOf } from '../../play/aiming.ts';
import { peekedCells } from '../../play/danger/clues.ts';
import { errandCells } from '../../play/lair-deeds.ts';
import type { Preview } from '../../play/preview.ts';
import { type Zones, zonesOf } from '../../play/zones.ts';
import { sideOf } from '../../rules/terms.ts';
import { sceneryOf } from '../../view/ink/draft.ts';
import type { Marker, Overlay, Tint } from '../../view/overlay.ts';
import { BoardPane } from '../board-pane.tsx';
import { useFlags } from './flags.ts';
import { hatchingOf } from './hatching.ts';
import { useBurst } from './move-bar.tsx';
import type { Steering } from './steering.ts';
import { WayOdds } from './way-odds.tsx';

const SURE = '#2f9e6b';
const GAMBLE = '#f08a1c';
const THROW = '#3f7fe0';
const HARM = '#d92b1a';
const GLIMPSED = '#fff3cf';

function tintsOf({ sure, gambles, harmful }: Zones): Tint[] {
  return [
    { cells: sure, colour: SURE, alpha: 0.27 },
    { cells: harmful, colour: HARM, alpha: 0.35 },
    ...gambles.map(({ cell, chance }) => ({ cells: [cell], colour: GAMBLE, alpha: 0.06 + 0.34 * chance })),
  ];
}

interface PlayBoardProps {
  readonly steering: Steering;
  readonly preview: Preview | null;
  /** Hides the reach, while the GM's tools are in hand. */
  readonly plain?: boolean;
  readonly selected?: string | null;
}

export function PlayBoard({ steering, preview, plain, selected }: PlayBoardProps): JSX.Element {
  const { session } = steering;
  const { setup, terms } = session.game;
  const turn = session.showing.value || plain ? null : session.turn.value;
  const [table, aim, aiming, view] = [
    session.table.value,
    session.aim.value,
    session.aiming.value,
    session.view.value,
  ];
  // An ending or a sheet takes room from the board, and must not push the figures off it.
  useEffect(() => {
    const observer = new ResizeObserver(() => session.follow());
    if (table) observer.observe(table.canvas);
    return () => observer.disconnect();
  }, [table]);
  const zones = useMemo(() => turn && zonesOf(turn), [turn]);
  const burst = useBurst(session);
  const targets = useMemo(
    () => turn && aiming && targetsOf(session.game.match, turn, aiming),
    [turn, aiming],
  );
  const tints = useMemo(() => {
    if (!turn || !zones) return [];
    const peeked = peekedCells(session.game.encounter.events(sideOf(turn.figure)));
    if (!targets) return [{ cells: peeked, colour: GLIMPSED, alpha: 0.25 }, ...tintsOf(zones)];
    return [
      { cells: targets, colour: THROW, alpha: 0.4 },
      { cells: burst?.cells ?? [], colour: HARM, alpha: 0.55 },
    ];
  }, [zones, targets, burst]);
  const inkings = useMemo(() => (turn && zones && !aiming ? hatchingOf(turn, zones) : []), [zones, aiming]);
  const flags = useFlags(session);
  const overlay = useMemo((): Overlay => {
    const errands = (turn ? errandCells(turn.figure) : []).map(
      (cell): Marker => ({ at: setup.board.pointOf(cell), shape: 'square', colour: THROW }),
    );
    const movers = session.together.value ? turn?.movers : turn?.movers.slice(0, 1);

    const shown = turn && !aiming ? preview : null;
    const gambles = (shown?.beyond.length ?? 0) > 1;
    return {
      tints,
      inkings,
      markers: [...flags, ...errands],
      selected: selected ? [selected] : movers?.map(({ name }) => name),
      cursor: turn || plain ? aim : null,
      paths: shown
        ? [
            { points: shown.sure, colour: '#b9f2cf', arrow: !gambles },
            { points: shown.beyond, dashed: true, arrow: true },
          ]
        : [],
    };
  }, [tints, inkings, preview, aim, view, plain, selected, session.together.value]);
  return (
    <BoardPane
      board={setup.board}
      picture={terms.scenario.map.picture}
      scenery={sceneryOf(terms.scenario.map.sightFeet)}
      label={`The map in round ${view.round}. The arrow keys move a cursor over it, and Enter goes there.`}
      overlay={overlay}
      onPointer={steering.point}
      onReady={(ready) => session.sitAt(ready)}
    >
      {table && turn && !aiming && <WayOdds table={table} turn={turn} preview={preview} lair={view.lair} />}
    </BoardPane>
  );
}
