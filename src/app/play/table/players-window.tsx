import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Board } from '../../../board/board.ts';
import { UNKNOWN, type View } from '../../../knowledge/view.ts';
import { narrate } from '../../../narration/narrate.ts';
import type { Region } from '../../../view/ink/draft.ts';
import type { Tabletop } from '../../../view/tabletop.ts';
import { BoardPane } from '../../board-pane.tsx';
import { FigureList } from '../../figure-list.tsx';
import { Log } from '../../log.tsx';
import { bare } from '../../shell.tsx';
import { type Bulletin, tuneIn } from './broadcast.ts';
import { HindsightCurve } from './hindsight.tsx';
import './players-window.css';

/** Room around the known ground, and how far from the party the camera bothers with it, in cells. */
const ROOM = 2;
const NEAR = 22;

function knownRegion(board: Board, { ground, figures }: View): Region {
  const party = figures.filter(({ side }) => side === 'party');
  const standing = party.filter(({ fate }) => !fate);
  const centres = (standing.length > 0 ? standing : party).map(({ at }) => at);
  const region = { left: board.width, top: board.height, right: 0, bottom: 0 };
  ground.forEach((level, cell) => {
    const [x, y] = board.pointOf(cell);
    if (level === UNKNOWN || centres.every((at) => Math.hypot(at[0] - x, at[1] - y) > NEAR)) return;
    region.left = Math.min(region.left, x - ROOM);
    region.top = Math.min(region.top, y - ROOM);
    region.right = Math.max(region.right, x + 1 + ROOM);
    region.bottom = Math.max(region.bottom, y + 1 + ROOM);
  });
  return region.right > 0 ? region : { left: 0, top: 0, right: board.width, bottom: board.height };
}

/** Whether one bulletin only adds to another. After an undo it does not. */
function follows(now: Bulletin, before: Bulletin): boolean {
  const last = before.events.length - 1;
  return (
    now.view.ground.length === before.view.ground.length &&
    JSON.stringify(now.events[last]) === JSON.stringify(before.events[last])
  );
}

function Scene({ bulletin }: { bulletin: Bulletin }): JSX.Element {
  const { layout, view, events, scenery, picture, hindsight } = bulletin;
  const board = useMemo(() => new Board(layout), [JSON.stringify(layout)]);
  const lines = useMemo(() => narrate(events), [events]);
  const [table, setTable] = useState<Tabletop | null>(null);
  const [card, setCard] = useState<string | null>(null);
  const shown = useRef<Bulletin | null>(null);
  // A board that has been made anew shows nothing yet.
  useLayoutEffect(() => {
    shown.current = null;
  }, [table]);
  useLayoutEffect(() => {
    if (!table) return;
    const before = shown.current;
    shown.current = bulletin;
    // The curve comes while the last moves may still be being acted out.
    if (before?.since === bulletin.since && before.pictureId === bulletin.pictureId) return;
    table.camera.frame(knownRegion(board, view));
    table.camera.fit();
    if (!before || !follows(bulletin, before)) return table.show(view);
    // The map has grown, so the last moment is set up again on it before the new ones are acted out.
    table.show({ ...before.view, doors: view.doors });
    void table.play(events.slice(before.events.length), view);
  }, [table, bulletin]);
  return (
    <div class="players-window">
      <BoardPane
        board={board}
        picture={picture}
        scenery={scenery}
        label="What the party knows of the map."
        onReady={setTable}
      />
      {hindsight && <HindsightCurve {...hindsight} />}
      <aside aria-label="The party and the log">
        <h1>{view.round > 0 ? `Round ${view.round}` : 'The start'}</h1>
        <FigureList view={{ ...view, ghosts: [] }} selected={card} onSelect={setCard} />
        <Log lines={lines} />
      </aside>
    </div>
  );
}

/** The window for the TV. It shows what the GM's window sends of one game, and asks again when reloaded. */
export function PlayersWindow({ id }: { id: string }): JSX.Element {
  const [bulletin, setBulletin] = useState<Bulletin | null>(null);
  useLayoutEffect(() => {
    bare.value = true;
    return () => {
      bare.value = false;
    };
  }, []);
  useEffect(() => tuneIn(id, setBulletin), [id]);
  useEffect(() => {
    document.title = 'Players · Hotfoot';
  });
  if (bulletin) return <Scene bulletin={bulletin} />;
  return (
    <div class="empty">
      <h1>Waiting for the GM</h1>
      <p>
        In another window of this browser, go to the game at the table and press “Open the players’ window”.
      </p>
    </div>
  );
}
