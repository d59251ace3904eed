import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { narrate } from '../../../narration/narrate.ts';
import type { Game } from '../../../play/game.ts';
import { CarryOnButton } from '../../abstract/carry-on.tsx';
import { changeAddress, hashOf } from '../../address.ts';
import { FigureList } from '../../figure-list.tsx';
import { titleOf } from '../../keeping/drafts.ts';
import { useKeys } from '../../keys.tsx';
import { Log } from '../../log.tsx';
import { complain } from '../../notices.tsx';
import { Workspace } from '../../workspace.tsx';
import { Choice } from '../choice.tsx';
import { Aftermath } from '../ending.tsx';
import { LeavingButtons, ShareReplay } from '../game-buttons.tsx';
import { GameSeed } from '../game-seed.tsx';
import { MoveBar, usePreview } from '../move-bar.tsx';
import { Orders } from '../orders.tsx';
import { PlayBoard } from '../play-board.tsx';
import type { Steering } from '../steering.ts';
import { Broadcast } from './broadcast.ts';
import { DicePrompt } from './dice-prompt.tsx';
import { Hand, TOOLS } from './hand.ts';
import { TableHindsight } from './hindsight.tsx';
import { OddsFromHere } from './odds-from-here.tsx';
import { Rolls } from './rolls.tsx';
import { DoorDialog, TableTools, TrapDialog } from './table-tools.tsx';
import './table.css';

/** Every game uses one name, so that a window already on the TV stays there and takes up the new game. */
function openPlayersWindow(game: string): void {
  const url = new URL(hashOf({ mode: 'play', screen: 'players', game }), location.href);
  if (!window.open(url, 'hotfoot-players', 'popup,width=1280,height=720'))
    complain('The browser blocked the players’ window. Allow pop-ups for this page, and try again.');
}

function CarryOn({ game }: { game: Game }): JSX.Element {
  return <CarryOnButton {...game.aftermath()} view={game.encounter.view('referee')} byRuling />;
}

export function Table({ steering }: { steering: Steering }): JSX.Element {
  const { session } = steering;
  const { game } = session;
  const hand = useMemo(() => new Hand(session), [session]);
  const [card, setCard] = useState<string | null>(null);
  const [view, events, turn] = [session.view.value, session.events.value, session.turn.value];
  const [tool, door, question] = [hand.tool.value, hand.door.value, session.question.value];
  const lines = useMemo(() => narrate(events), [events]);
  const preview = usePreview(session);
  steering.tool = tool === 'move' ? null : hand.use;
  const broadcast = useMemo(() => new Broadcast(session.open), [session]);
  useLayoutEffect(() => {
    const stop = effect(() => {
      session.changes.value;
      broadcast.send();
    });
    return () => {
      stop();
      broadcast.close();
    };
  }, [session]);
  useKeys('At the table', [
    { keys: ['Space'], does: 'Let the AI move the rest of the side', run: () => steering.leaveSideToMinds() },
    { keys: ['a'], does: 'Let the AI move this figure', run: () => steering.leaveToMind() },
    ...steering.keys(),
  ]);
  const select = (name: string | null): void => {
    const figure = game.match.figures.find((each) => each.name === name);
    setCard(name);
    if (!figure) return;
    if (steering.tool && tool !== 'add' && tool !== 'door') hand.use(game.setup.board.pointOf(figure.at));
    else if (figure.mayMove) session.choose(figure.id);
  };
  // Once somebody has left the map, the way to carry on is brought to hand.
  const offTheMap = view.figures.some(({ fate }) => fate === 'exit');
  const panel = (
    <div class="stack">
      <h2>{titleOf(game.terms.scenario)}</h2>
      <Choice label="Open the players’ window" run={() => openPlayersWindow(session.open.id)} />
      {turn && !offTheMap && <CarryOn game={game} />}
      <Rolls session={session} />
      {turn && <OddsFromHere session={session} />}
      <FigureList view={view} selected={card} onSelect={select} />
      <Orders session={session} />
      <GameSeed terms={game.terms} />
      <div class="row">
        <LeavingButtons game={game} />
      </div>
    </div>
  );
  const held = hand.held.value;
  const bar = turn ? (
    <MoveBar
      steering={steering}
      preview={preview}
      advice={held ? `Choose the cell for ${held.name}.` : TOOLS[tool].advice || undefined}
    >
      <Choice
        class="primary minds"
        label={`AI moves the ${turn.figure.side}`}
        hotkey="Space"
        run={() => steering.leaveSideToMinds()}
      />
      <Choice class="minds" label="AI moves this one" hotkey="A" run={() => steering.leaveToMind()} />
      {offTheMap && <CarryOn game={game} />}
    </MoveBar>
  ) : (
    <Aftermath>
      <h2>The chase is over</h2>
      <p>{lines.findLast(({ tone }) => tone === 'ending')?.text}</p>
      <TableHindsight key={session.changes.value} game={game} broadcast={broadcast} />
      <p class="warning" role="status">
        {session.remark.value}
      </p>
      <div class="row">
        <button type="button" onClick={() => changeAddress({ watch: 'referee' })}>
          Watch the replay
        </button>
        <CarryOn game={game} />
        <ShareReplay />
      </div>
    </Aftermath>
  );
  return (
    <Workspace
      class="play table"
      left={{ title: 'Table', content: panel }}
      right={{ title: 'Log', content: <Log lines={lines} /> }}
      below={bar}
    >
      <TableTools hand={hand} session={session} />
      <PlayBoard steering={steering} preview={preview} plain={tool !== 'move'} selected={held?.name} />
      {door && <DoorDialog hand={hand} door={door} game={game} />}
      {hand.trap.value && <TrapDialog hand={hand} trap={hand.trap.value} game={game} />}
      {question && <DicePrompt session={session} thrown={question} />}
    </Workspace>
  );
}
